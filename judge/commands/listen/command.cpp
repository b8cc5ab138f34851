#include "commands/listen/report.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "cli/invocation.hpp"
#include "cli/options.hpp"
#include "commands/commands.hpp"

namespace judge::commands {
namespace {

constexpr Option listen_port{"--port", "N", "Listen here (default: a free one of the extension's ports)"};
constexpr Option listen_once{"--once", "", "Stop after one problem or one contest"};
constexpr Option listen_flat{"--flat", "", "Write a.cpp, b.cpp and so on into one folder"};
constexpr Option listen_language{option::lang.name, "NAME", "Start solutions in this language",
                                 option::lang.choices};

std::optional<std::uint16_t> chosen_port(const Arguments& arguments) {
  const std::optional<std::uint64_t> port = arguments.number(listen_port);
  if (!port) return std::nullopt;
  if (*port > UINT16_MAX) throw Error(location_of(listen_port), "a port is at most 65535");
  return static_cast<std::uint16_t>(*port);
}

class ArrivalPrinter : public listen::ListenObserver {
 public:
  explicit ArrivalPrinter(Invocation& invocation)
      : ListenObserver(&invocation.terminal()), invocation_(invocation) {}

  void listening(std::uint16_t port) override {
    invocation_.terminal().remark(
        fmt::format("Listening on 127.0.0.1:{} for Competitive Companion. Ctrl-C stops.", port));
  }
  void problem_received(const listen::ReceivedProblem& problem) override {
    if (!invocation_.wants_json()) listen::print(invocation_.terminal(), problem);
  }

 private:
  Invocation& invocation_;
};

int run_listen(Invocation& invocation) {
  const Arguments& arguments = invocation.arguments();
  const listen::ListenRequest request{
      .folder = fs::current_path(),
      .port = chosen_port(arguments),
      .language = arguments.text(listen_language).value_or(invocation.settings().default_language),
      .flat = arguments.has(listen_flat),
      .once = arguments.has(listen_once)};
  ArrivalPrinter printer(invocation);
  const listen::ListenResult result = listen::listen(invocation.session(), request, printer);
  return invocation.conclude(
      result.interrupted ? ExitStatus::interrupted : ExitStatus::fine,
      [&] { return listen::to_json(result); }, [] {});
}

}  // namespace

Command listen_command() {
  return {
      .name = "listen",
      .summary = "Receive problems from the browser",
      .description =
          "Waits for the Competitive Companion extension, and writes each problem that it sends, with its "
          "samples, its limits and your solution template, into the current folder, or into its problems/ "
          "if it has one. It listens on loopback only, refuses web pages and never overwrites a file.",
      .groups = {{"Listening", {listen_port, listen_once, listen_flat, listen_language}}},
      .examples = {{"judge listen", "Receive problems until Ctrl-C"},
                   {"judge listen --flat", "Fill this folder with a.cpp to f.cpp and their samples"},
                   {"judge listen --once --lang python", "Receive one contest, to solve in Python"}},
      .run = run_listen};
}

}  // namespace judge::commands
