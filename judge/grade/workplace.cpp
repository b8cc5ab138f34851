#include "grade/workplace.hpp"

#include <fmt/core.h>

namespace judge::grade {
namespace {

constexpr const char* stub_output = "output-path.txt";
constexpr std::uint64_t largest_output_in_memory = 32 << 20;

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

void lay_out_workplace(process::Command& command, const NamedFiles& io, const ReadyCase& ready,
                       const Blob& input) {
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
    execution.ruling.verdict = Verdict::wrong_answer;
    execution.ruling.message = fmt::format("it did not write the file {}", io.write);
    execution.ruling.hint = fmt::format("this problem reads {} and writes {}",
                                        io.read.empty() ? "standard input" : io.read, io.write);
  }
}

}  // namespace judge::grade
