#include <fmt/format.h>

#include "functions/driver_language.hpp"

namespace judge::functions {
namespace {

constexpr std::string_view javascript_runtime =
#include "functions/embedded/driver.js.inc"
    ;
constexpr std::string_view javascript_list_node =
#include "functions/embedded/list_node.js.inc"
    ;
constexpr std::string_view javascript_tree_node =
#include "functions/embedded/tree_node.js.inc"
    ;

bool javascript_reads_input(const SourceFile& file) {
  return file.tokens.contain_any_of({"stdin", "readline", "readFileSync", "readFile", "readSync"});
}

bool javascript_runs_alone(const SourceFile& file) {
  return javascript_reads_input(file) || file.prints_with({"console", "stdout"});
}

/// The driver starts on the user's first line, so that every line keeps its number.
std::string adapted_javascript(const SourceFile& file) {
  const TokenList& tokens = file.tokens;
  std::string text = file.text;
  if (text.starts_with("#!")) text.replace(0, 2, "//");
  for (std::size_t index = 0; index < tokens.size(); ++index) {
    if (tokens[index].text != "export" || tokens[index].column > 0) continue;
    blank_out(text, tokens[index], tokens[tokens[index + 1].text == "default" ? index + 1 : index]);
  }
  const bool is_strict = tokens[0].is_any_of({"'use strict'", "\"use strict\""});
  return std::string(is_strict ? "'use strict'; " : "") + "const judgeRun = judgeDriver(); " + text;
}

std::string javascript_callee(const Call& call, bool is_method) {
  const Definition& function = call.definition;
  if (call.signature.is_class) return "judgeObject = new " + function.name;
  if (is_method) return "judgeObject." + function.name;
  if (function.scopes.empty()) return function.name;
  return fmt::format("({0}.{1} ? {0} : new {0}()).{1}", function.scopes.back(), function.name);
}

DriverFiles write_javascript(const Calls& calls) {
  const Call& call = calls.front();
  std::string text = adapted_javascript(call.file) + "\n;\n" + std::string(javascript_runtime);
  if (call.lacks(Kind::list_node)) text += javascript_list_node;
  if (call.lacks(Kind::tree_node)) text += javascript_tree_node;
  text += fmt::format("let judgeObject;\njudgeRun({}, [\n", call.signature.is_class);
  for (const Call& each : calls) {
    text += fmt::format("  [(...judgeArguments) => {}(...judgeArguments), {}],\n",
                        javascript_callee(each, &each != &call), each.types_as_literals());
  }
  text += "]);\n";
  return {{{call.file.path.filename(), text}}, {}};
}

}  // namespace

const DriverLanguage javascript_driver{
    "javascript",          ".js",           program::Family::javascript, javascript_reads_input,
    javascript_runs_alone, write_javascript};

}  // namespace judge::functions
