#include <fmt/format.h>

#include "base/text.hpp"
#include "functions/driver_language.hpp"

namespace judge::functions {
namespace {

constexpr std::string_view perl_runtime =
#include "functions/embedded/driver.pl.inc"
    ;

bool perl_reads_input(const SourceFile& file) {
  const TokenList& tokens = file.tokens;
  return tokens.contain({"<", ">"}) || tokens.contain({"<", "ARGV", ">"}) ||
         tokens.contain_any_of({"STDIN", "stdin", "readline", "getc"});
}

bool perl_runs_alone(const SourceFile& file) {
  return perl_reads_input(file) || file.prints_with({"print", "printf", "say"});
}

bool dereferences_at(const TokenList& tokens, std::size_t index) {
  const Lexeme& next = tokens[index + 1];
  if (tokens[index].is_any_of({"@", "#"})) return next.text == "{" || next.text.starts_with('$');
  return tokens[index].text.starts_with("$$") || tokens.match_at(index, {"-", ">"}) ||
         tokens.match_at(index, {"]", "["});
}

/// As in `sub f(@ints)` or `my ($k, @ints) = @_`, where nothing in the sub could open a reference.
bool takes_flat_list(const Call& call) {
  const auto& parameters = call.signature.parameters;
  if (call.signature.is_class || parameters.empty() || parameters.back().type.depth != 1 ||
      call.signature.changed)
    return false;
  const TokenList& tokens = call.file.tokens;
  bool names_array = false;
  int depth = 0;
  for (std::size_t index = call.definition.token; index < tokens.size(); ++index) {
    if (dereferences_at(tokens, index)) return false;
    if (tokens[index].text == "{") ++depth;
    if (tokens[index].text == "}" && --depth == 0) break;
    const std::size_t after = tokens[index + 2].text == ")" ? index + 3 : index + 2;
    if (tokens[index].text == "@" && (depth == 0 || tokens.match_at(after, {"=", "@", "_"})))
      names_array = true;
  }
  return names_array;
}

std::string perl_callee(const Call& call, bool is_method) {
  const Definition& function = call.definition;
  const std::string package = function.scopes.empty() ? "main" : join(function.scopes, "::");
  if (call.signature.is_class) return fmt::format("$JudgeDriver::object = {}->new", package);
  if (is_method) return "$JudgeDriver::object->" + function.name;
  return function.takes_self
             ? fmt::format("({0}->can('new') ? {0}->new : '{0}')->{1}", package, function.name)
             : fmt::format("&{}::{}", package, function.name);
}

DriverFiles write_perl(const Calls& calls) {
  const Call& call = calls.front();
  std::string rows;
  for (const Call& each : calls) {
    rows +=
        fmt::format(", [sub {{ {}({}) }}, {}]", perl_callee(each, &each != &call),
                    takes_flat_list(each) ? "@_[0 .. $#_ - 1], @{$_[-1]}" : "@_", each.types_as_literals());
  }
  const std::string name = call.file.path.filename();

  // An END block runs after the file's own statements, even if they exit for want of arguments.
  std::string text = "#line 1 \"judge_driver\"\n" + std::string(perl_runtime);
  text += fmt::format("END {{ JudgeDriver::run({:d}{}) }}\n", call.signature.is_class, rows);
  text += fmt::format("#line 1 \"{}\"\n", replace_all(printable(name), "\"", "'")) + call.file.text;
  return {{{name, text}}, {}};
}

}  // namespace

const DriverLanguage perl_driver{"perl",           ".pl",           program::Family::perl,
                                 perl_reads_input, perl_runs_alone, write_perl};

}  // namespace judge::functions
