#include "program/warm_start.hpp"

#include <algorithm>

#include "process/warm.hpp"

namespace judge::program {
namespace {

/// Without its classes if this `java` comes with no compiler.
fs::path jvm_server(process::Runner& runner, const Cache& cache, const fs::path& java) {
  std::error_code error;
  const Hash key =
      Hasher().add(fs::canonical(java, error).native()).add(process::jvm_server_source()).finish();
  if (std::optional<fs::path> folder = cache.find_folder("server", key)) return std::move(*folder);

  TempFolder staged = cache.stage();
  const std::string source = std::string(process::jvm_server_class) + ".java";
  runner.run(
      {.argv = {java, "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-m",
                "jdk.compiler/com.sun.tools.javac.Main", "-proc:none", "-XDstringConcat=inline", source},
       .folder = staged.path(),
       .files = {{source, Blob(std::string(process::jvm_server_source()))}}},
      {.cpu_time = std::chrono::seconds(60)});
  return cache.store_folder("server", key, std::move(staged));
}

}  // namespace

void allow_warm_start(process::Runner& runner, const Cache& cache, const Program& program,
                      process::Command& command) {
  const std::vector<std::string>& argv = program.unsized_command.argv;
  const fs::path runtime = argv.front();
  command.warm_start = program.unsized_command.warm_start;
  if (program.family == Family::javascript && runtime.stem().native().starts_with("node") &&
      (argv.back().ends_with(".js") || argv.back().ends_with(".cjs"))) {
    command.warm_start = process::WarmStart::node;
  } else if (runtime.filename() == "java" && std::ranges::count(argv, "-cp") == 1) {
    command.warm_start = process::WarmStart::jvm;
    command.jvm_server = jvm_server(runner, cache, runtime);
  }
}

}  // namespace judge::program
