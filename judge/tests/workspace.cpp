#include "tests/workspace.hpp"

#include <cstdlib>
#include <stdexcept>

#include "base/shell.hpp"

namespace judge::test {

Workspace::Workspace() {
  const char* path = std::getenv("PATH");
  environment = {
      {"PATH", (install_prefix() / "bin").string() + ":" + (path == nullptr ? "/usr/bin:/bin" : path)},
      {"JUDGE_CACHE_DIR", install_prefix() / "test-cache"},
      {"XDG_CONFIG_HOME", home_ / "config"},
      {"TERM", "xterm"},
      {"NO_COLOR", ""}};
}

Finished Workspace::judge(std::string_view line, std::string_view input) const {
  Child child = start(line);
  child.type(input);
  return child.finish();
}

nlohmann::json Workspace::report(std::string_view line) const {
  const Finished finished = judge(std::string(line) + " --json");
  nlohmann::json json = nlohmann::json::parse(finished.out, nullptr, false);
  if (!json.is_object() || json.value("status", -1) != finished.status) {
    throw std::runtime_error("no report that matches status " + std::to_string(finished.status) + ":\n" +
                             finished.out + finished.err);
  }
  return json;
}

Child Workspace::start(std::string_view line, Streams streams) const {
  std::vector<std::string> argv = shell_split(line);
  argv.insert(argv.begin(), "judge");
  return {argv, path() / subfolder, environment, streams};
}

Finished Workspace::shell(std::string_view script) const {
  return Child({"bash", "-c", std::string(script)}, path() / subfolder, environment, Streams::pipes).finish();
}

fs::path Workspace::use_private_cache() { return environment["JUDGE_CACHE_DIR"] = home_ / "cache"; }

void Workspace::add_case(const std::string& name, std::string_view input, std::string_view answer) const {
  write(subfolder / "tests" / (name + ".in"), input);
  write(subfolder / "tests" / (name + ".ans"), answer);
}

std::string case_verdicts(const nlohmann::json& result) {
  std::string verdicts;
  for (const nlohmann::json& test : result.at("cases")) {
    verdicts += (verdicts.empty() ? "" : " ") + test.at("verdict").get<std::string>();
  }
  return verdicts;
}

}  // namespace judge::test
