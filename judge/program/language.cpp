#include "program/language.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace judge::program {
namespace {

Words operator+(Words left, const Words& right) {
  append(left, right);
  return left;
}

Language c_like(Language row) {
  row.family = Family::c;
  row.debug_flags = {"-Og",
                     "-g1",
                     "-fsanitize=address,undefined",
                     "-fno-sanitize-recover=all",
                     "-fno-omit-frame-pointer",
                     "-D_GLIBCXX_DEBUG"};
  row.quick_flags = {"-O1"};
  row.debugger_flags = {"-O0", "-g", "-fdebug-prefix-map={copies}={originals}"};
  row.static_flags = {"-static"};
  row.run = {"{output}"};
  row.debug_environment = sanitizer_environment();
  return row;
}

Language python_like(Language row) {
  row.family = Family::python;
  row.compile = {"{compiler}",
                 "{flags}",
                 "-S",
                 "-c",
#include "program/embedded/check_syntax.py.inc"
                 ,
                 "{sources}"};
  row.run = {"{compiler}", "-B", "{flags}", "{source}"};
  row.environment = {"ONLINE_JUDGE=1", "PYTHONHASHSEED=0", "PYTHONINTMAXSTRDIGITS=0"};
  return row;
}

Language node_like(Language row, const Words& preload) {
  row.family = Family::javascript;
  row.compiler = "node";
  row.package = "nodejs";
  row.compile = {"{compiler}", "{flags}", "--check", "{source}"};
  row.compile_environment = {"OPENSSL_CONF=/dev/null"};
  row.run = Words{"{compiler}", "--stack-size={stack_kib}", "--max-old-space-size={heap}"} + preload +
            Words{"{flags}", "{source}"};
  row.environment = {"ONLINE_JUDGE=1", "OPENSSL_CONF=/dev/null"};
  row.files["package.json"] = "{}";  // Or Node would take the kind of module from some folder above.
  return row;
}

// The SDK's compiler is started directly, since `dotnet build` takes seconds and wants the network.
Language csharp_on_dotnet() {
  std::string usings;
  for (const char* name : {"", ".Collections.Generic", ".IO", ".Linq", ".Threading", ".Threading.Tasks"})
    usings += std::string("global using System") + name + ";\n";
  return {.name = "csharp",
          .family = Family::csharp,
          .extensions = {".cs"},
          .compiler = "dotnet",
          .flags = {"-optimize", "-unsafe", "-define:ONLINE_JUDGE"},
          .compile = {"{compiler}", "{csc}", "-nologo", "-warn:0", "-debug:embedded", "{references}",
                      "{flags}", "-out:{output}.dll", "{folder}/usings.cs", "{sources}"},
          .run = {"{compiler}", "{output}.dll"},
          .environment = {"DOTNET_GCHeapHardLimit={heap_hex}", "DOTNET_gcConcurrent=0"},
          .files = {{"usings.cs", usings},
                    {"program.runtimeconfig.json",
                     R"({"runtimeOptions": {"rollForward": "LatestMajor",)"
                     R"( "framework": {"name": "Microsoft.NETCore.App", "version": "5.0.0"}}})"}},
          .fallback = "mono"};
}

// A small young generation leaves room for one array of nearly the whole heap.
Words java_machine() {
  return {"{java}",
          "-Xms{heap}m",
          "-Xmx{heap}m",
          "-Xmn{young_heap}m",
          "-Xss{stack_kib}k",
          "-XX:+IgnoreUnrecognizedVMOptions",
          "-XX:+UseSerialGC",
          "-XX:-UsePerfData",
          "-XX:+ExitOnOutOfMemoryError",
          "-XX:+DisplayVMOutputToStderr",
          "-Xlog:disable",
          "-Dfile.encoding=UTF-8",
          "-Duser.language=en",
          "-Duser.region=US",
          "-DONLINE_JUDGE=true"};
}

}  // namespace

bool Language::has_extension(const fs::path& file) const {
  const std::string extension = file.extension().string();
  return std::ranges::count(extensions, extension) + std::ranges::count(extensions, to_lower(extension)) > 0;
}

bool Language::is_script() const {
  return family == Family::python || family == Family::perl || family == Family::javascript;
}

// The leak check needs ptrace, which the sandbox denies.
Words sanitizer_environment() {
  return {"ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1:print_legend=0:quarantine_size_mb=64",
          "LSAN_OPTIONS=detect_leaks=0", "UBSAN_OPTIONS=print_stacktrace=1"};
}

// To keep code from being both writable and executable, .NET maps a file far above any limit on output.
Words dotnet_environment() {
  return {"DOTNET_EnableWriteXorExecute=0", "DOTNET_EnableDiagnostics=0", "DOTNET_CLI_TELEMETRY_OPTOUT=1",
          "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1"};
}

std::vector<Language> builtin_languages() {
  return {
      c_like({.name = "c",
              .extensions = {".c"},
              .compiler = "gcc",
              .package = "gcc",
              .flags = {"-O2", "-std=gnu17", "-DONLINE_JUDGE"}}),
      c_like({.name = "cpp",
              .extensions = {".cpp", ".cc", ".cxx", ".c++", ".C"},
              .compiler = "g++",
              .package = "g++",
              .flags = {"-O2", "-std=gnu++20", "-DONLINE_JUDGE"}}),
      {.name = "java",
       .family = Family::java,
       .extensions = {".java"},
       .compiler = "javac",
       .package = "default-jdk-headless",
       .compile = {"{compiler}", "-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData",
                   "-J-Xss64m", "-proc:none", "-encoding", "UTF-8", "{flags}", "-d", "{folder}", "{sources}"},
       .run = java_machine() + Words{"-cp", "{folder}", "{main}"}},
      python_like(
          {.name = "python", .extensions = {".py", ".py3"}, .compiler = "python3", .package = "python3"}),
      python_like({.name = "pypy", .extensions = {".py"}, .compiler = "pypy3", .package = "pypy3"}),
      python_like({.name = "python2", .extensions = {".py2"}, .compiler = "python2"}),
      {.name = "rust",
       .family = Family::rust,
       .extensions = {".rs"},
       .compiler = "rustc",
       .package = "rustc",
       .flags = {"--edition=2021", "-Copt-level=3", "--cfg=ONLINE_JUDGE", "-Awarnings"},
       .debug_flags = {"-Copt-level=1", "-Cdebuginfo=1", "-Cdebug-assertions=on", "-Cstrip=none"},
       .quick_flags = {"-Copt-level=1", "-Cdebug-assertions=off"},
       .debugger_flags = {"-Copt-level=0", "-Cdebuginfo=2", "-Cstrip=none",
                          "--remap-path-prefix={copies}={originals}"},
       .static_flags = {"-Ctarget-feature=+crt-static"},
       .compile = {"{compiler}", "--crate-name=solution", "-Cstrip=symbols", "{flags}", "-o", "{output}",
                   "{source}"},
       .run = {"{output}"},
       .environment = {"RUST_MIN_STACK={stack_bytes}"},
       .debug_environment = {"RUST_BACKTRACE=1"}},
      {.name = "perl",
       .family = Family::perl,
       .extensions = {".pl"},
       .compiler = "perl",
       .package = "perl",
       .compile = {"{compiler}", "-I{source_folder}", "{flags}", "-c", "{source}"},
       .run = {"{compiler}", "-I{source_folder}", "{flags}", "{source}"},
       .environment = {"ONLINE_JUDGE=1"}},
      node_like({.name = "javascript", .extensions = {".js", ".mjs", ".cjs"}}, {}),
      node_like({.name = "v8",
                 .extensions = {".js"},
                 .files = {{
                     "v8.js",
#include "program/embedded/v8.js.inc"
                 }}},
                {"--require", "{folder}/v8.js"}),
      {.name = "go",
       .family = Family::go,
       .extensions = {".go"},
       .compiler = "go",
       .package = "golang-go",
       .compile = {"{compiler}", "build", "-trimpath", "-ldflags=-s -w", "{flags}", "-o", "{output}",
                   "{sources}"},
       .compile_environment = {"CGO_ENABLED=0", "GO111MODULE=off", "GOTOOLCHAIN=local"},
       .run = {"{output}"},
       .environment = {"ONLINE_JUDGE=1", "GOMEMLIMIT={heap}MiB"}},
      {.name = "kotlin",
       .family = Family::kotlin,
       .extensions = {".kt"},
       .compiler = "kotlinc",
       .package = "kotlin",
       .compile = {"{compiler}", "-nowarn", "{flags}", "-include-runtime", "-d", "{output}.jar", "{sources}"},
       .run = java_machine() + Words{"-cp", "{output}.jar", "{main}"}},
      csharp_on_dotnet(),
      {.name = "mono",
       .family = Family::csharp,
       .extensions = {".cs"},
       .compiler = "mcs",
       .package = "mono-mcs",
       .flags = {"-optimize", "-unsafe", "-define:ONLINE_JUDGE"},
       .compile = {"{compiler}", "-warn:0", "-debug", "-r:System.Numerics", "{flags}", "-out:{output}.exe",
                   "{sources}"},
       .run = {"mono", "--debug", "{output}.exe"},
       .environment = {"MONO_DISABLE_SHARED_AREA=1", "MONO_DEBUG=no-gdb-backtrace"}},
  };
}

}  // namespace judge::program
