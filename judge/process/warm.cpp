#include "process/warm.hpp"

#include <algorithm>

#include "process/translate.hpp"

namespace judge::process {
namespace {

using Arguments = std::vector<std::string>;

constexpr const char* python_server =
#include "process/embedded/warm_server.py.inc"
    ;
constexpr const char* node_server =
#include "process/embedded/warm_server.js.inc"
    ;

void insert_before_script(Arguments& argv, const Arguments& words) {
  const auto is_script = [](const std::string& word) { return word.starts_with('/'); };
  argv.insert(std::find_if(argv.begin() + 1, argv.end(), is_script), words.begin(), words.end());
}

}  // namespace

std::string_view warm_stub_source() {
  return
#include "process/embedded/warm_stub.c.inc"
      ;
}

std::string_view jvm_server_source() {
  return
#include "process/embedded/JudgeWarmServer.java.inc"
      ;
}

void add_server(Request& request, const Command& command, WarmStart kind) {
  request.warm = kind != WarmStart::none;
  request.traced = command.tracing != Tracing::none;
  if (request.warm) request.environment.emplace_back("JUDGE_WARM=1");
  if (request.traced) request.environment.emplace_back("JUDGE_TRACE=1");

  Arguments& argv = request.argv;
  if (kind == WarmStart::python || command.tracing == Tracing::python)
    insert_before_script(argv, {"-c", python_server});
  if (kind == WarmStart::node) insert_before_script(argv, {"-e", node_server});
  if (const auto option = std::ranges::find(argv, "-cp"); kind == WarmStart::jvm && option != argv.end()) {
    // The program's class path and main class become the server's arguments.
    *option = "--add-opens=java.base/java.io=ALL-UNNAMED";
    argv.insert(option + 1, {"-cp", command.jvm_server, std::string(jvm_server_class)});
    request.readable.push_back(command.jvm_server);
  }
}

}  // namespace judge::process
