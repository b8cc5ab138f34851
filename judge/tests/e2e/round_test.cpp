// A contest from an empty folder to the file that is pasted into the site.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <csignal>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "tests/workspace.hpp"

namespace judge::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class Round : public testing::Test, public Workspace {
 protected:
  /// Three problems of sub-tests, each a list: its sum, any place of its least value, and its length.
  Round() {
    Child listener = start("listen --flat --once --port 0 --lang python");
    listener.await("Ctrl-C stops");
    const std::string& greeting = listener.printed().err;
    environment["PORT"] = std::to_string(std::stoi(greeting.substr(greeting.find(':') + 1)));
    send("A. Sum", "3\n11\n4\n");
    send("B. Least", "1\n3\n1\n");
    send("C. Length", "2\n3\n1\n");
    EXPECT_EQ(listener.finish().status, 0);
  }

  void write_solution(const std::string& file, const std::string& lines) const {
    write(file,
          "import sys\nseen = []\nfor _ in range(int(input())):\n"
          "    n = int(input()); a = list(map(int, input().split()))\n    " +
              lines + "\n");
  }

  /// Nothing may wrap.
  Finished on_screen(const std::string& line) const {
    Finished run = start(line + " --color never", Streams::terminal).finish();
    for (const std::string_view row : split_lines(run.out)) {
      const std::string_view text = trim(row);
      if (text.find('\x1b') == std::string_view::npos) {
        EXPECT_LE(display_width(text), 80) << run;
      }
    }
    return run;
  }

  const std::string lists = " --input-format 't: 1..9; t times { n: 1..9; a[n]: 1..9 }'";

 private:
  void send(const std::string& title, const std::string& answer) {
    environment["BODY"] =
        nlohmann::json{{"name", title},
                       {"group", "Round 1"},
                       {"url", "https://example.org/contest/1/" + title.substr(0, 1)},
                       {"batch", {{"id", "round"}, {"size", 3}}},
                       {"tests", {{{"input", "3\n2\n1 2\n3\n3 5 3\n1\n4\n"}, {"output", answer}}}}}
            .dump();
    shell(R"(exec 3<>/dev/tcp/127.0.0.1/$PORT
      printf 'POST / HTTP/1.1\r\nContent-Length: %d\r\n\r\n%s' ${#BODY} "$BODY" >&3; cat <&3)");
  }
};

TEST_F(Round, AWrongAnswerIsNamedFoundDebuggedAndMended) {
  write_solution("a.py", "seen += a; print('list', a, file=sys.stderr); print(sum(seen))");
  const Finished sample = on_screen("submit a.py");
  EXPECT_THAT(sample.out, HasSubstr("sub-test 2 of 3"));
  EXPECT_THAT(sample.out, HasSubstr("alone, this sub-test passes"));
  EXPECT_THAT(sample.out, HasSubstr("list [3, 5, 3]"));
  EXPECT_THAT(sample.out, Not(HasSubstr("list [4]")));

  write_solution("a.py", "print(sum(x % 9 for x in a))");
  write_solution("brute.py", "print(sum(a))");
  EXPECT_EQ(judge("submit a.py").status, 0);
  const Finished found = on_screen("stress a.py brute.py --budget 60 --save" + lists);
  EXPECT_EQ(found.status, 1);
  EXPECT_THAT(found.out, HasSubstr("judge run a.py --last"));
  EXPECT_EQ(judge("run a.py --last").out, "0\n");
  EXPECT_EQ(case_verdicts(report("submit a.py")["results"][0]), "AC WA");

  write_solution("a.py", "print(sum(a))");
  EXPECT_EQ(report("stress a.py --iterations 5")["checked"], 5);
  EXPECT_EQ(judge("bundle a.py").out, read("a.py"));

  // What was saved for one problem does not judge another, whose source may be in any language.
  write("lib/read.h",
        "#pragma once\nint scanf(const char*, ...);\nint next() { int x; scanf(\"%d\", &x); return x; }\n");
  write("c.c",
        "#include <stdio.h>\n#include \"lib/read.h\"\n"
        "int main() { for (int t = next(), n; t--;) for (printf(\"%d\\n\", n = next()); n--;) next(); }\n");
  write("c.c", judge("bundle c.c").out);
  fs::remove_all(path() / "lib");
  EXPECT_EQ(case_verdicts(report("submit c.c")["results"][0]), "AC");
}

TEST_F(Round, SeveralRightAnswersTakeAStatementAndTwoLines) {
  write_solution("b.py", "print(n - a[::-1].index(min(a)))");
  write_solution("brute.py", "print(a.index(min(a)) + 1)");
  write("page.txt",
        "Input\nThe first line contains the number of test cases t (1 <= t <= 9).\n"
        "The first line of each test case contains one integer n (1 <= n <= 9).\n"
        "The second line contains n integers a_1, ..., a_n (1 <= a_i <= 9).\n");
  EXPECT_THAT(on_screen("stress b.py brute.py --statement page.txt --budget 60").out,
              HasSubstr("itself differs"));

  write("check.py", "def check(n, a, out):\n    return a[out.int(1, n) - 1]\n");
  EXPECT_EQ(
      judge("stress b.py brute.py --statement page.txt --checker check.py --iterations 5 --save").status, 0);
  EXPECT_EQ(judge("submit b.py").status, 0);
  write_solution("b.py", "print(n)");
  EXPECT_TRUE(judge("submit b.py").says("sub-test 1 of 3"));
}

TEST_F(Round, AWatchedSearchFitsTheScreen) {
  write("a.py", "import sys\nprint('1\\n' * 60)\nprint('x\\n' * 60, file=sys.stderr)\n");
  write("brute.py", "print('2\\n' * 60)\n");
  fs::remove(path() / "tests/a/samples.yaml");
  Child watching =
      start("stress a.py brute.py --watch --color never --input-format '60 times { 7 }'", Streams::terminal);
  watching.await("WA for a.py");
  watching.await("Ctrl-C");
  const std::string& printed = watching.printed().out;
  EXPECT_LT(split_lines(std::string_view(printed).substr(printed.find("WA for a.py"))).size(), 40) << printed;
  watching.signal(SIGINT);
  EXPECT_EQ(watching.finish().status, 130);
}

}  // namespace
}  // namespace judge::test
