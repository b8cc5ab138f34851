#include "main/mistakes.hpp"

#include <gtest/gtest.h>

#include <cerrno>

#include "base/shell.hpp"
#include "base/text.hpp"
#include "main/command_table.hpp"
#include "tests/support/scratch.hpp"

namespace judge::main {
namespace {

class Mistakes : public testing::Test {
 protected:
  Mistakes() {
    for (const char* name :
         {"a.cpp", "b.py", "brute.cpp", "gen.py", "in.txt", "out.txt", "problems/maze/problem.yaml"})
      folder_.write(name, "\n");
    fs::current_path(folder_.path());
  }
  ~Mistakes() override { fs::current_path(start_); }

  /// Each is a line as typed, and the line meant without the program's name.
  static void expect_meant(const std::vector<std::pair<std::string, std::string>>& lines) {
    for (const auto& [typed, meant] : lines) {
      EXPECT_EQ(advice_on(shell_split(typed)).value_or("nothing"),
                "did you mean `" + shell_quote(program_invocation_name) + " " + meant + "`?")
          << typed;
    }
  }

 private:
  fs::path start_ = fs::current_path();
  test::Scratch folder_;
};

TEST_F(Mistakes, InTheCommandAreCorrected) {
  expect_meant({{"a.cpp", "submit a.cpp"},
                {"maze a.cpp", "submit maze a.cpp"},
                {"maze", "list maze"},
                {"test a.cpp", "submit a.cpp"},
                {"sumbit a.cpp -j4", "submit a.cpp -j4"},
                {"a.cpp stress", "stress a.cpp"},
                {"--time-limit 1 submit a.cpp", "submit a.cpp --time-limit 1"},
                {"judge submit a.cpp", "submit a.cpp"},
                {"--run a.cpp", "run a.cpp"},
                {"prof a.cpp", "profile a.cpp"},
                {"download https://example.com/1/A", "listen"},
                {"help test", "submit --help"},
                {"submit help", "submit --help"},
                {"version", "--version"}});
}

TEST_F(Mistakes, InOptionsAreCorrected) {
  expect_meant({{"submit a.cpp -time-limit 2 -json", "submit a.cpp --time-limit 2 --json"},
                {"submit a.cpp --time_limit=2 --wacth", "submit a.cpp --time-limit 2 --watch"},
                {"submit a.cpp \u2014debug", "submit a.cpp --debug"},
                {"t -c 'python3 b.py' -d test -e 1e-6", "submit b.py --tests test --tolerance 1e-6"},
                {"submit a.cpp -O2 -DLOCAL", "submit a.cpp --flags '-O2 -DLOCAL'"},
                {"submit a.cpp --json r.json", "submit a.cpp --json > r.json"},
                {"stress a.cpp --time 5 -n 9", "stress a.cpp --budget 5 --iterations 9"},
                {"stress maze a.cpp b.py --save big", "stress maze a.cpp b.py --save --name big"},
                {"gen --input-format n: 1..9", "gen --input-format 'n: 1..9'"},
                {"stress a.cpp --input 'n: 1..9' n=5", "stress a.cpp --input-format 'n: 1..9' --set n=5"},
                {"bundle a.cpp -o all.cpp", "bundle a.cpp > all.cpp"},
                {"submit a.cpp --brute b.py", "stress a.cpp --against b.py"},
                {"submit a.cpp --gdb", "run a.cpp --gdb"},
                {"run a.cpp --watch", "submit a.cpp --watch"}});
  EXPECT_EQ(advice_on({"list", "--port", "1"}), "--port is an option of listen");
}

TEST_F(Mistakes, InOperandsAreCorrected) {
  expect_meant({{"submit a.cpp maze", "submit maze a.cpp"},
                {"submit mase a.cpp", "submit maze a.cpp"},
                {"submit a", "submit a.cpp"},
                {"submit python3 b.py", "submit b.py"},
                {"submit https://example.com/1/A a.cpp", "submit a.cpp"},
                {"run a.cpp in.txt", "run a.cpp < in.txt"},
                {"submit a.cpp --input in.txt", "run a.cpp < in.txt"},
                {"submit a.cpp in.txt out.txt", "add a.cpp in.txt out.txt"},
                {"shrink in.txt a.cpp", "shrink a.cpp in.txt"},
                {"stress a.cpp brute.cpp in.txt", "shrink a.cpp in.txt --against brute.cpp"},
                {"stress gen.py brute.cpp a.cpp", "stress a.cpp brute.cpp --generator 'gen.py {seed}'"}});
}

TEST_F(Mistakes, AreNotSeenInALineThatFailsForAnotherReason) {
  for (const char* line :
       {"submit a.cpp", "submit --time-limit=soon maze a.cpp", "submit a.cpp --zzz", "stress",
        "submit a.cpp --tests", "submit missing.cpp", "submit -- -a.cpp", "frobnicate",
        "add a.cpp in.txt out.txt", "validate maze in.txt", "shrink a.cpp in.txt -j 2",
        "submit in.txt --lang cpp", "merge --json 1.json", "new mase"})
    EXPECT_EQ(advice_on(shell_split(line)), std::nullopt) << line;
}

TEST_F(Mistakes, NeverTurnAnOptionIntoAValue) {
  const cli::Command& submit = *find_command("submit");
  EXPECT_THROW(cli::Arguments(submit, {"a.cpp", "-json"}), Error);
  EXPECT_THROW(cli::Arguments(submit, {"a.cpp", "--html", "--json"}), Error);
  EXPECT_EQ(cli::Arguments(submit, {"a.cpp", "-vj4", "--flags", "-verbose"}).operands().size(), 1U);
}

}  // namespace
}  // namespace judge::main
