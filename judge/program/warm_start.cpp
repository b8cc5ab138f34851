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

/// Empty if the user's settings for the language keep it from compiling.
fs::path csharp_server(process::Runner& runner, const Cache& cache, const Builder& builder,
                       const Program& program) {
  std::error_code error;
  const fs::path runtime = fs::canonical(program.unsized_command.argv.front(), error);
  const Hash key = Hasher().add(runtime.native()).add(process::csharp_server_source()).finish();
  if (std::optional<fs::path> folder = cache.find_folder("server", key)) return std::move(*folder);

  TempFolder staged = cache.stage();
  const fs::path source = staged.path() / "server.cs";
  write_file(source, process::csharp_server_source());
  if (const Build build = builder.build(runner, {.path = source, .language = program.language});
      build.program) {
    for (const fs::directory_entry& entry : fs::directory_iterator(build.program->folder, error)) {
      if (entry.path().filename().native().starts_with("program."))
        write_file(staged.path() / entry.path().filename(), read_file(entry.path()));
    }
  }
  return cache.store_folder("server", key, std::move(staged));
}

}  // namespace

void allow_warm_start(process::Runner& runner, const Cache& cache, const Builder& builder,
                      const Program& program, process::Command& command) {
  const std::vector<std::string>& argv = program.unsized_command.argv;
  const fs::path runtime = argv.front();
  command.warm_start = program.unsized_command.warm_start;
  if (program.family == Family::javascript && runtime.stem().native().starts_with("node") &&
      (argv.back().ends_with(".js") || argv.back().ends_with(".cjs"))) {
    command.warm_start = process::WarmStart::node;
  } else if (runtime.filename() == "java" && std::ranges::count(argv, "-cp") == 1) {
    command.warm_start = process::WarmStart::jvm;
    command.server = jvm_server(runner, cache, runtime);
  } else if (program.family == Family::csharp) {
    command.warm_start = process::WarmStart::csharp;
    command.server = csharp_server(runner, cache, builder, program);
  }
}

}  // namespace judge::program
