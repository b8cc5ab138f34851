#include "grade/solution_io.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/files.hpp"
#include "base/text.hpp"
#include "program/tokens.hpp"

namespace judge::grade {
namespace {

constexpr const char* stub_output = "output-path.txt";
constexpr std::uint64_t largest_output_in_memory = 32 << 20;

/// The first of a source's strings that ends in one of these. A bare ending is joined to the first word that
/// is passed alone to a function or assigned, as in setIO("sum").
std::string file_named_in(const std::vector<program::Token>& tokens,
                          std::initializer_list<std::string_view> endings) {
  std::string name;
  std::string stem;
  for (std::size_t at = 1; at + 1 < tokens.size(); ++at) {
    if (tokens[at].kind != program::Token::Kind::literal || tokens[at].text.size() < 4) continue;
    const std::string text(tokens[at].text.substr(1, tokens[at].text.size() - 2));
    if (!is_plain_file_name(text) || text.find_first_of(" %\\") != std::string::npos) continue;
    const auto has_ending = [&](std::string_view ending) { return to_lower(text).ends_with(ending); };
    if (name.empty() && std::ranges::any_of(endings, has_ending)) name = text;
    const bool stands_alone = (tokens[at - 1].is("(") && tokens[at + 1].is(")")) || tokens[at - 1].is("=");
    if (stem.empty() && stands_alone && text.find('.') == std::string::npos) stem = text;
  }
  return !name.starts_with('.') ? name : stem.empty() ? "" : stem + name;
}

}  // namespace

void set_up_io(process::Command& command, const NamedFiles& io, const ReadyCase& ready, const Blob& input) {
  if (ready.test != nullptr) {
    const std::vector<std::string>& arguments = ready.test->solution_arguments;
    command.argv.insert(command.argv.end(), arguments.begin(), arguments.end());
  }
  for (const auto& [name, bytes] : ready.extra_files) command.files[name] = bytes;
  (io.read.empty() ? command.input : command.files[io.read]) = input;

  const std::string written = io.write.empty() ? stub_output : io.write;
  command.environment.push_back("OUTPUT_PATH=" + written);
  command.collect.push_back(written);
  command.large_output = ready.answer && ready.answer->size() > largest_output_in_memory;
}

void fetch_output(Execution& execution, const NamedFiles& io) {
  const process::Result& result = execution.result;
  const auto written = result.files.find(io.write.empty() ? stub_output : io.write);
  const bool has_file = written != result.files.end();
  if (io.write.empty()) {
    execution.output = has_file && written->second.size() > 0 ? written->second : result.output;
  } else if (has_file) {
    execution.output = written->second;
  } else if (execution.ended_well()) {
    execution.outcome.verdict = Verdict::wrong_answer;
    execution.outcome.message = fmt::format("it did not write the file {}", io.write);
    execution.outcome.hint = fmt::format("this problem reads {} and writes {}",
                                         io.read.empty() ? "standard input" : io.read, io.write);
  }
}

void suggest_named_files(CaseOutcome& outcome, const BuiltSolution& built, const Execution& execution,
                         const NamedFiles& io) {
  constexpr std::uintmax_t largest_source = 256 << 10;
  std::error_code unreadable;
  if (built.driver || fs::file_size(built.solution.source.path, unreadable) > largest_source) return;
  const std::string text = read_file(built.solution.source.path);
  if (!io.read.empty() || !io.write.empty()) {
    const auto is_ignored = [&](const fs::path& name) {
      return !name.empty() && text.find(name.native()) == std::string::npos &&
             text.find(name.extension().native() + '"') == std::string::npos;
    };
    if (!is_ignored(io.read) && !is_ignored(io.write)) return;
    outcome.hint = fmt::format(
        "this problem reads {} and writes {}; to judge on the standard streams, remove its `io` or pass --io "
        ",",
        io.read.empty() ? "standard input" : io.read, io.write.empty() ? "standard output" : io.write);
    return;
  }

  // Behind such a guard the files are for the author's own runs.
  if (text.find("ONLINE_JUDGE") != std::string::npos || text.find("LOCAL") != std::string::npos) return;
  const std::vector<program::Token> tokens = program::tokenize(text, built.build.program->family);
  const std::string written = file_named_in(tokens, {".out", "output.txt"});
  const std::string read = file_named_in(tokens, {".in", "input.txt"});
  const bool is_silent = execution.output.size() == 0;
  if (!written.empty() && is_silent) {
    outcome.hint = fmt::format("it printed nothing; if the problem has it write {}, say so with --io {},{}",
                               written, read, written);
  } else if (!read.empty() && (is_silent || text.find("freopen(\"" + read) != std::string::npos)) {
    outcome.hint = fmt::format("if the problem has it read {0}, say so with --io {0},{1}", read, written);
  }
}

}  // namespace judge::grade
