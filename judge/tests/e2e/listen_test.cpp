#include <fmt/format.h>
#include <gmock/gmock.h>
#include <netinet/in.h>
#include <sys/socket.h>

#include <csignal>

#include "tests/support/paths.hpp"
#include "tests/workspace.hpp"

namespace judge::test {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;

/// A judge that listens on a free port, and a client for it.
class Listener {
 public:
  explicit Listener(const Workspace& workspace, const std::string& options = "")
      : judge(workspace.start("listen --port 0 " + options)) {
    judge.await("Ctrl-C stops");
    port = std::stoi(judge.printed().err.substr(judge.printed().err.find(':') + 1));
  }

  Descriptor connect() const {
    Descriptor socket(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
    const sockaddr_in address{
        .sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
    EXPECT_EQ(::connect(socket.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address), 0);
    return socket;
  }
  std::string send(const std::string& request) const {
    const Descriptor socket = connect();
    write_all(socket.get(), request, "the request");
    return read_to_end(socket.get(), "the reply");
  }
  std::string post(const std::string& body, const std::string& headers = "") const {
    return send(fmt::format("POST / HTTP/1.1\r\n{}Content-Length: {}\r\n\r\n{}", headers, body.size(), body));
  }

  Child judge;
  std::uint16_t port = 0;
};

std::string companion_body(const std::string& name, const std::string& url = "https://example.org/1",
                           const nlohmann::json& more = nlohmann::json::object()) {
  nlohmann::json body = {{"name", name},
                         {"url", url},
                         {"timeLimit", 1500},
                         {"memoryLimit", 64},
                         {"tests", {{{"input", " 1 2\n"}, {"output", "3\n"}}}}};
  body.update(more);
  return body.dump();
}

TEST(Listen, WritesAProblemThatCanBeJudgedAtOnce) {
  const Workspace workspace;
  workspace.write("mine.py", "print(sum(map(int, input().split())))\n");
  workspace.write("judge.yaml", "languages:\n  python: {template: mine.py}\n");
  Listener listener(workspace, "--once --lang python");

  EXPECT_THAT(listener.post(companion_body("A. Two Sums"), "Origin: moz-extension://a\r\n"),
              StartsWith("HTTP/1.1 200"));

  const Finished finished = listener.judge.finish();
  EXPECT_EQ(finished.status, 0);
  EXPECT_EQ(finished.out, "A. Two Sums: 1 sample\n  judge submit a-two-sums/solutions/main.py\n");
  EXPECT_THAT(workspace.read("a-two-sums/problem.yaml"),
              HasSubstr("time_limit: 1.5s\nmemory_limit: 64MiB\n"));
  EXPECT_EQ(case_verdicts(workspace.report("submit a-two-sums/solutions/main.py")["results"][0]), "AC");
}

TEST(Listen, TakesAContestAndKeepsNamesSafeAndWorkUntouched) {
  const Workspace workspace;
  workspace.write("problems/taken/notes.txt", "mine");
  Listener listener(workspace, "--once --json");
  const nlohmann::json batch = {{"batch", {{"id", "x"}, {"size", 5}}}};

  for (const char* name : {"../../Задача/1", "Taken", "Taken", "..", "\u202e"}) {
    listener.post(companion_body(name, std::string("https://example.org/") + name, batch));
  }

  const nlohmann::json report = nlohmann::json::parse(listener.judge.finish().out);
  std::string names;
  for (const auto& problem : report["problems"]) {
    names += problem["problem"].get<std::string>() + (problem["new"] == true ? " " : "(kept) ");
  }
  EXPECT_EQ(names, "Задача-1 taken-2 taken-2(kept) problem problem-2 ");
  EXPECT_TRUE(fs::exists(workspace / "problems/Задача-1/problem.yaml"));
  EXPECT_FALSE(fs::exists(workspace / "problems/taken/problem.yaml"));
}

TEST(Listen, FillsOneFolderForAWholeRound) {
  const Workspace workspace;
  Listener listener(workspace, "--flat --lang python");
  const auto post = [&](const std::string& title, const std::string& round, const std::string& answer) {
    listener.post(
        companion_body(title, "https://example.org/" + round + "/" + title.substr(0, 1),
                       {{"group", "Round " + round}, {"tests", {{{"input", "1 2\n"}, {"output", answer}}}}}));
  };
  post("A. Sum", "1", "3\n");
  post("B - Larger", "1", "2\n");
  post("A. Another", "2", "9\n");
  listener.judge.await("judge submit round-2/a.py");
  workspace.write("a.py", "print(sum(map(int, input().split())))\n");
  workspace.write("b.py", "print(input().split()[1])\n");
  workspace.write("brute.py", "print(max(map(int, input().split())))\n");
  const auto verdicts = [&](const std::string& source) {
    return case_verdicts(workspace.report("submit " + source)["results"][0]);
  };
  EXPECT_EQ(verdicts("b.py"), "AC");

  EXPECT_EQ(workspace.judge("add a.py", "5 5\n---\n10\n").status, 0);
  EXPECT_EQ(workspace.judge("stress b.py --against brute.py --input-format 'x y: 1..9' --save").status, 1);
  EXPECT_EQ(verdicts("a.py"), "AC AC");
  EXPECT_EQ(verdicts("b.py"), "AC WA");
  EXPECT_EQ(workspace.judge("submit a.py b.py").status, 2);
  workspace.write("b.py", "print(max(input().split()))\n");
  EXPECT_EQ(verdicts("b.py"), "AC AC");
}

TEST(Listen, RefusesWhatIsNotTheExtensionsAndGoesOn) {
  const Workspace workspace;
  Listener listener(workspace);
  const Descriptor silent = listener.connect();

  EXPECT_THAT(listener.post(companion_body("A"), "Origin: https://example.org\r\n"),
              StartsWith("HTTP/1.1 403"));
  EXPECT_THAT(listener.post(companion_body("A"), "origin: null\r\n"), StartsWith("HTTP/1.1 403"));
  EXPECT_THAT(listener.send("GET / HTTP/1.1\r\n\r\n"), StartsWith("HTTP/1.1 405"));
  EXPECT_THAT(listener.send("POST / HTTP/1.1\r\nContent-Length: 999999999\r\n\r\n"),
              StartsWith("HTTP/1.1 413"));
  EXPECT_THAT(listener.send("\x16\x03 nonsense\r\n\r\n"), StartsWith("HTTP/1.1 400"));
  for (const std::string& body : {std::string("{"), std::string("{}"), std::string(5000, '[')}) {
    EXPECT_THAT(listener.post(body), StartsWith("HTTP/1.1 400"));
  }
  EXPECT_TRUE(fs::is_empty(workspace.path()));
  EXPECT_TRUE(workspace.judge(fmt::format("listen --port {}", listener.port)).says("is in use"));

  listener.post(companion_body("B"));
  listener.judge.await("judge submit b/solutions/main.cpp");
  listener.judge.signal(SIGINT);
  EXPECT_EQ(listener.judge.finish().status, 130);
}

TEST(Listen, WritesReadableProblemsFromRecordedRequests) {
  const std::optional<fs::path> recorded = shared_data("companion");
  if (!recorded) GTEST_SKIP() << "the recorded requests are not beside the checkout";
  const Workspace workspace;
  workspace.write("silent.sh", "#!/bin/sh\n");
  for (const fs::directory_entry& entry : fs::directory_iterator(*recorded)) {
    if (entry.path().extension() != ".json") continue;
    Listener listener(workspace, "--once --json");
    listener.post(read_file(entry.path()));
    const nlohmann::json problem = nlohmann::json::parse(listener.judge.finish().out)["problems"].at(0);
    if (problem["cases"] == 0) continue;
    const nlohmann::json report =
        workspace.report("submit " + problem["problem"].get<std::string>() + " silent.sh");
    EXPECT_EQ(report["results"][0]["cases"].size(), problem["cases"]) << entry.path() << report;
  }
}

TEST(Listen, MakesNeitherCasesOfDialoguesNorFoldersThatMeanSomethingElse) {
  const Workspace workspace;
  Listener listener(workspace, "--once");
  listener.post(companion_body("Tests", "https://example.org/1", {{"interactive", true}}));
  listener.judge.finish();

  EXPECT_THAT(workspace.read("tests-problem/dialogues.txt"), HasSubstr("1 2"));
  EXPECT_TRUE(workspace.judge("submit tests-problem main.cpp").says("found no cases"));
}

}  // namespace
}  // namespace judge::test
