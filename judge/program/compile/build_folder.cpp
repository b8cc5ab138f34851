#include "program/compile/build_folder.hpp"

#include <fmt/format.h>

#include <csignal>

#include "base/text.hpp"
#include "program/flags.hpp"
#include "program/origins.hpp"

namespace judge::program {
namespace {

constexpr std::size_t longest_log = 32 << 10;

void throw_if_machine_failed(const process::Result& result, const std::string& log, const std::string& tool) {
  if (result.ending == process::Ending::not_started) throw Error(result.start_failure);
  for (const char* fault : {"No space left on device", "Disk quota exceeded"}) {
    if (log.find(fault) == std::string::npos) continue;
    throw Error(fmt::format("{} could not write its output: {}", tool, fault),
                "free some space, or set JUDGE_CACHE_DIR to a folder on another disk");
  }
  if (result.ending != process::Ending::exited && result.signal != SIGKILL) return;
  // The judge's own limit ends a compiler in another way, so these come of the machine's.
  const auto says = [&](const char* words) { return log.find(words) != std::string::npos; };
  if (result.signal == SIGKILL || says("fatal error: Killed signal") || says("virtual memory exhausted") ||
      says("Could not reserve enough space") || says("insufficient memory for the Java Runtime")) {
    throw Error(fmt::format("{} ran out of memory on this machine", tool),
                "close other programs, or compile fewer at once with -j 1");
  }
}

}  // namespace

Hash BuildContext::hash() const {
  Hasher hasher;
  hasher.add(language.name).add(toolchain.identity).add(debug ? 1 : 0).add(originals.native());
  for (const auto& [name, text] : language.files) hasher.add(name).add(text);
  for (const Words& words : {flags, language.static_flags, language.compile, language.compile_environment,
                             compiler_environment(language.family)}) {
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
  if (!context_.originals.empty())
    argv = fill(argv, {{"copies", {fs::weakly_canonical(sources())}}, {"originals", {context_.originals}}});
  process::Command command{
      .argv = std::move(argv),
      .environment = {"HOME=" + scratch().string(), "TMPDIR=" + scratch().string(), "CCACHE_DISABLE=1"},
      .folder = sources(),
      .large_output = true,
      .merge_errors = true};
  for (const Words& more : {compiler_environment(context_.language.family), context_.toolchain.environment,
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

  const process::Result result = context_.runner.run(command, {.cpu_time = cpu_time,
                                                               .wall_time = cpu_time * 3 / 2,
                                                               .memory = ByteSize::mebibytes(3072),
                                                               .output = ByteSize::mebibytes(512),
                                                               .processes = 128});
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

fs::path kept_folder(const Cache& cache, std::string_view kind, const Hash& key) {
  if (std::optional<fs::path> found = cache.find_folder(kind, key)) return *found;
  return cache.store_folder(kind, key, cache.stage());
}

std::string as_argument(const std::string& name) {
  return name.starts_with('-') || name.starts_with('@') || name.starts_with('+') ? "./" + name : name;
}

}  // namespace judge::program
