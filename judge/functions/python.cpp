#include <fmt/format.h>

#include "base/text.hpp"
#include "functions/dialect.hpp"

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

bool python_reads_input(const Survey& survey) {
  const TokenList& tokens = survey.tokens;
  for (std::size_t index = 0; index < tokens.size(); ++index) {
    if (python_reads_at(tokens, index)) return true;
  }
  return tokens.contain_any_of({"stdin", "fileinput"}) || tokens.contain({"read", "(", "0"});
}

bool python_runs_alone(const Survey& survey) {
  return python_reads_input(survey) || survey.prints_with({"print", "stdout"});
}

DriverFiles write_python(const Call& call) {
  const std::string file = call.survey.path.filename();
  const std::string start = fmt::format("\n\nrun({}, {}, {}, {})\n", string_literal(file),
                                        string_literal(join(call.definition.holders, "")),
                                        string_literal(call.definition.name), call.types_as_literals());
  return {{{file, call.survey.text}, {"judge_driver.py", std::string(python_runtime) + start}},
          "judge_driver.py"};
}

}  // namespace

const Dialect python_dialect{program::Family::python, python_reads_input, python_runs_alone, write_python};

}  // namespace judge::functions
