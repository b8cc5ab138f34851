#include <fmt/core.h>

#include "base/text.hpp"
#include "program/function/dialect.hpp"

namespace judge::program::function {
namespace {

constexpr std::string_view perl_runtime =
#include "program/embedded/function/driver.pl.inc"
    ;

bool perl_reads_input(const Survey& survey) {
  const TokenList& tokens = survey.tokens;
  return tokens.contain({"<", ">"}) || tokens.contain({"<", "ARGV", ">"}) ||
         tokens.contain_any_of({"STDIN", "stdin", "readline", "getc"});
}

bool perl_runs_alone(const Survey& survey) {
  return perl_reads_input(survey) || survey.prints_with({"print", "printf", "say"});
}

DriverFiles write_perl(const Call& call) {
  const Definition& function = call.definition;
  const std::string package = function.holders.empty() ? "main" : join(function.holders, "::");
  const std::string callee =
      function.takes_self ? fmt::format("({0}->can('new') ? {0}->new : '{0}')->{1}", package, function.name)
                          : fmt::format("&{}::{}", package, function.name);
  const std::string file = call.survey.path.filename();

  // An END block runs after the file's own statements, even if they exit for want of arguments.
  std::string text = "#line 1 \"judge_driver\"\n" + std::string(perl_runtime);
  text += fmt::format("END {{ JudgeDriver::run(sub {{ {}(@_) }}, {}) }}\n", callee, call.types_as_literals());
  text += fmt::format("#line 1 \"{}\"\n", replace_all(printable(file), "\"", "'")) + call.survey.text;
  return {{{file, text}}, {}};
}

}  // namespace

const Dialect perl_dialect{Family::perl, perl_reads_input, perl_runs_alone, write_perl};

}  // namespace judge::program::function
