#include "program/compile/build_folder.hpp"

#include <fmt/format.h>

#include <cstdlib>

#include "base/text.hpp"
#include "program/origins.hpp"

namespace judge::program {
namespace {

constexpr std::size_t longest_log = 32 << 10;
constexpr process::Limits compiler_limits{.cpu_time = std::chrono::seconds(120),
                                          .wall_time = std::chrono::seconds(180),
                                          .memory = ByteSize::mebibytes(3072),
                                          .output = ByteSize::mebibytes(512),
                                          .processes = 128};

Words inherited(std::initializer_list<const char*> names) {
  Words variables;
  for (const char* name : names) {
    if (const char* value = std::getenv(name)) variables.push_back(fmt::format("{}={}", name, value));
  }
  return variables;
}

Words search_paths() {
  return inherited({"CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH", "LD_LIBRARY_PATH"});
}

void throw_if_machine_failed(const process::Result& result, const std::string& log, const std::string& tool) {
  if (result.ending == process::Ending::not_started) throw Error(result.start_failure);
  for (const char* fault : {"No space left on device", "Disk quota exceeded"}) {
    if (log.find(fault) == std::string::npos) continue;
    throw Error(fmt::format("{} could not write its output: {}", tool, fault),
                "free some space, or set JUDGE_CACHE_DIR to a folder on another disk");
  }
}

}  // namespace

Hash BuildContext::hash() const {
  Hasher hasher;
  hasher.add(language.name).add(toolchain.identity).add(debug ? 1 : 0);
  for (const Words& words :
       {flags, language.static_flags, language.compile, language.compile_environment, search_paths()}) {
    hasher.add(words.size());
    for (const std::string& word : words) hasher.add(word);
  }
  return hasher.finish();
}

BuildFolder::BuildFolder(const BuildContext& context) : context_(context), staged_(context.cache.stage()) {
  std::error_code error;
  if (!fs::create_directory(sources(), error) || !fs::create_directory(scratch(), error)) {
    throw Error(fmt::format("cannot write in {}: {}", path().string(), error.message()));
  }
}

fs::path BuildFolder::sources() const { return path() / copies_folder; }

StepResult BuildFolder::run(Words argv, const Words& environment) const {
  const std::string tool = fs::path(argv.front()).filename().string();
  process::Command command{
      .argv = std::move(argv),
      .environment = {"HOME=" + scratch().string(), "TMPDIR=" + scratch().string(), "CCACHE_DISABLE=1"},
      .folder = sources(),
      .large_output = true,
      .merge_errors = true};
  for (const Words& more : {inherited({"PATH", "JAVA_HOME"}), search_paths(), context_.toolchain.environment,
                            context_.language.compile_environment, environment}) {
    append(command.environment, more);
  }
  if (context_.sandbox) {
    // Checking a script can run some of it, as with Perl's BEGIN, so it sees no more than a run would.
    command.confinement = {.readable = context_.toolchain.readable,
                           .writable = also_writable,
                           .reads_anything = !context_.language.is_script()};
    command.confinement->writable.push_back(path());
  }

  const process::Result result = context_.runner.run(command, compiler_limits);
  std::string log = clip(result.output.view().bytes(), longest_log);
  if (result.succeeded()) return {true, std::move(log)};
  throw_if_machine_failed(result, log, tool);
  if (result.ending != process::Ending::exited || trim(log).empty()) {
    log += fmt::format("{} failed: {}\n", tool, describe_ending(result));
  }
  if (context_.sandbox && log.find("Permission denied") != std::string::npos) {
    log += fmt::format("hint: {} may write only to its build folder; --no-sandbox lifts that\n", tool);
  }
  return {false, std::move(log)};
}

TempFolder BuildFolder::finish() {
  remove_tree(scratch());
  return std::move(staged_);
}

std::string as_argument(const std::string& name) {
  return name.starts_with('-') || name.starts_with('@') || name.starts_with('+') ? "./" + name : name;
}

}  // namespace judge::program
