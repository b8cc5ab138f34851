#include "grade/solution_io.hpp"

#include <fmt/format.h>

#include "base/files.hpp"

namespace judge::grade {
namespace {

constexpr const char* stub_output = "output-path.txt";
constexpr std::uint64_t largest_output_in_memory = 32 << 20;

/// The first string literal in the source that ends in one of these, without its quotes.
std::string file_named_in(std::string_view source, std::initializer_list<std::string_view> endings) {
  for (const std::string_view ending : endings) {
    for (const char mark : {'"', '\''}) {
      const std::size_t end = source.find(std::string(ending) + mark);
      const std::size_t start = end == std::string_view::npos ? end : source.rfind(mark, end);
      if (start == std::string_view::npos) continue;
      std::string name(source.substr(start + 1, end + ending.size() - start - 1));
      if (is_plain_file_name(name) && !name.starts_with('.')) return name;
    }
  }
  return {};
}

}  // namespace

process::Files extra_files_of(const ReadyCase& ready) {
  process::Files files;
  if (ready.test == nullptr || ready.test->extra_files.empty()) return files;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(ready.test->extra_files)) {
    if (!entry.is_regular_file()) continue;
    files[entry.path().lexically_relative(ready.test->extra_files).string()] = Blob::of_file(entry.path());
  }
  return files;
}

void set_up_io(process::Command& command, const NamedFiles& io, const ReadyCase& ready, const Blob& input) {
  if (ready.test != nullptr) {
    const std::vector<std::string>& arguments = ready.test->solution_arguments;
    command.argv.insert(command.argv.end(), arguments.begin(), arguments.end());
  }
  command.files.merge(extra_files_of(ready));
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

void suggest_named_files(CaseOutcome& outcome, const program::Source& source, const NamedFiles& io) {
  constexpr std::uintmax_t largest_source = 256 << 10;
  std::error_code unreadable;
  if (!io.read.empty() || !io.write.empty() || fs::file_size(source.path, unreadable) > largest_source)
    return;
  const std::string text = read_file(source.path);
  const std::string written = file_named_in(text, {".out", "output.txt"});
  // Behind such a guard the files are for the author's own runs.
  const bool is_guarded =
      text.find("ONLINE_JUDGE") != std::string::npos || text.find("LOCAL") != std::string::npos;
  if (written.empty() || is_guarded) return;
  outcome.hint = fmt::format("it printed nothing; if the problem has it write {}, say so with --io {},{}",
                             written, file_named_in(text, {".in", "input.txt"}), written);
}

}  // namespace judge::grade
