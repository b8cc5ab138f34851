#include "process/warm.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "process/translate.hpp"

namespace judge::process {
namespace {

using Arguments = std::vector<std::string>;

constexpr const char* stub =
#include "process/embedded/warm_stub.c.inc"
    ;
constexpr const char* stub_snapshot =
#include "process/embedded/warm_snapshot.h.inc"
    ;
constexpr const char* python_server =
#include "process/embedded/warm_server.py.inc"
    ;
constexpr const char* node_server =
#include "process/embedded/warm_server.js.inc"
    ;

Arguments::iterator script_in(Arguments& argv) {
  return std::find_if(argv.begin() + 1, argv.end(),
                      [](const std::string& word) { return word.starts_with('/'); });
}

}  // namespace

const std::string& warm_stub_source() {
  static const std::string source = replace_all(stub, "#include \"warm_snapshot.h\"", stub_snapshot);
  return source;
}

std::string_view jvm_server_source() {
  return
#include "process/embedded/JudgeWarmServer.java.inc"
      ;
}

std::string_view csharp_server_source() {
  return
#include "process/embedded/JudgeWarmServer.cs.inc"
      ;
}

void add_server(Request& request, const Command& command, WarmStart kind) {
  request.warm = kind != WarmStart::none;
  request.traced = command.tracing != Tracing::none;
  if (request.warm) request.environment.emplace_back("JUDGE_WARM=1");
  if (request.traced) request.environment.emplace_back("JUDGE_TRACE=1");

  Arguments& argv = request.argv;
  if (kind == WarmStart::python || command.tracing == Tracing::python)
    argv.insert(script_in(argv), {"-c", python_server});
  if (kind == WarmStart::node) argv.insert(script_in(argv), {"-e", node_server});
  if (const auto assembly = script_in(argv); kind == WarmStart::csharp && assembly != argv.end())
    argv.insert(assembly, command.server / fs::path(*assembly).filename());
  if (const auto option = std::ranges::find(argv, "-cp"); kind == WarmStart::jvm && option != argv.end()) {
    // The program's class path and main class become the server's arguments.
    *option = "--add-opens=java.base/java.io=ALL-UNNAMED";
    argv.insert(option + 1, {"-cp", command.server, std::string(jvm_server_class)});
  }
  if (request.warm && !command.server.empty()) request.readable.push_back(command.server);
}

}  // namespace judge::process
