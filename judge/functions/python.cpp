#include <fmt/format.h>

#include "base/text.hpp"
#include "functions/driver_language.hpp"

namespace judge::functions {
namespace {

constexpr std::string_view python_runtime =
#include "functions/embedded/judge_driver.py.inc"
    ;

/// `input` and `open` are also popular names for variables.
bool python_reads_at(const TokenList& tokens, std::size_t index) {
  if (tokens[index - 1].is_any_of({".", "def"})) return false;
  if (tokens.match_at(index, {"open", "("})) return !tokens[index + 4].is_any_of({"\"w\"", "'w'"});
  const bool is_aliased = tokens[index - 2].column == 0 && tokens[index - 1].text == "=";
  return tokens[index].text == "input" && (tokens[index + 1].text == "(" || is_aliased);
}

bool python_reads_input(const SourceFile& file) {
  const TokenList& tokens = file.tokens;
  for (std::size_t index = 0; index < tokens.size(); ++index) {
    if (python_reads_at(tokens, index)) return true;
  }
  return tokens.contain_any_of({"stdin", "fileinput"}) || tokens.contain({"read", "(", "0"});
}

bool python_runs_alone(const SourceFile& file) {
  return python_reads_input(file) || file.prints_with({"print", "stdout"});
}

DriverFiles write_python(const Calls& calls) {
  const Call& call = calls.front();
  const std::string name = call.file.path.filename();
  std::string rows;
  for (const Call& each : calls) {
    rows += fmt::format("({}, {}), ", string_literal(each.signature.is_class ? "" : each.definition.name),
                        each.types_as_literals());
  }
  const std::string start = fmt::format("\n\nrun({}, {}, [{}])\n", string_literal(name),
                                        string_literal(join(call.definition.scopes, "")), rows);
  return {{{name, call.file.text}, {"judge_driver.py", std::string(python_runtime) + start}},
          "judge_driver.py"};
}

}  // namespace

const DriverLanguage python_driver{
    "python", ".py", program::Family::python, python_reads_input, python_runs_alone, write_python};

}  // namespace judge::functions
