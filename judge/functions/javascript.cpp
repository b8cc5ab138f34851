#include <fmt/format.h>

#include "functions/dialect.hpp"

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

bool javascript_reads_input(const Survey& survey) {
  return survey.tokens.contain_any_of({"stdin", "readline", "readFileSync", "readFile", "readSync"});
}

bool javascript_runs_alone(const Survey& survey) {
  return javascript_reads_input(survey) || survey.prints_with({"console", "stdout"});
}

/// The driver starts on the user's first line, so that every line keeps its number.
std::string adapted_javascript(const Survey& survey) {
  const TokenList& tokens = survey.tokens;
  std::string text = survey.text;
  if (text.starts_with("#!")) text.replace(0, 2, "//");
  for (std::size_t index = 0; index < tokens.size(); ++index) {
    if (tokens[index].text != "export" || tokens[index].column > 0) continue;
    blank_out(text, tokens[index], tokens[tokens[index + 1].text == "default" ? index + 1 : index]);
  }
  const bool is_strict = tokens[0].is_any_of({"'use strict'", "\"use strict\""});
  return std::string(is_strict ? "'use strict'; " : "") + "const judgeRun = judgeDriver(); " + text;
}

DriverFiles write_javascript(const Call& call) {
  const Definition& function = call.definition;
  const std::string callee = function.holders.empty() ? function.name
                                                      : fmt::format("({0}.{1} ? {0} : new {0}()).{1}",
                                                                    function.holders.back(), function.name);

  std::string text = adapted_javascript(call.survey) + "\n;\n" + std::string(javascript_runtime);
  if (call.lacks(Kind::list_node)) text += javascript_list_node;
  if (call.lacks(Kind::tree_node)) text += javascript_tree_node;
  text += fmt::format("judgeRun((...judgeArguments) => {}(...judgeArguments), {});\n", callee,
                      call.types_as_literals());
  return {{{call.survey.path.filename(), text}}, {}};
}

}  // namespace

const Dialect javascript_dialect{program::Family::javascript, javascript_reads_input, javascript_runs_alone,
                                 write_javascript};

}  // namespace judge::functions
