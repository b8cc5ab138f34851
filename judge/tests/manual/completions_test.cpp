#include <gtest/gtest.h>

#include <algorithm>
#include <memory>
#include <set>

#include "base/text.hpp"
#include "cli/arguments.hpp"
#include "main/command_table.hpp"
#include "tests/workspace.hpp"

namespace judge::test {
namespace {

using Offers = std::set<std::string>;

// In these two, Tab is made to put every match on the line, and `judge` to print its last words.
constexpr std::string_view bash_start = R"(
  source "$MANUAL/judge.bash"
  bind 'TAB: insert-completions')";
constexpr std::string_view zsh_start = R"(
  mkdir "$HOME/functions" && cp "$MANUAL/judge.zsh" "$HOME/functions/_judge"
  fpath=("$HOME/functions" $fpath)
  autoload -U compinit && compinit -u -D
  zle -C all-matches complete-word _generic
  zstyle ':completion:all-matches:*' completer _all_matches _complete
  zstyle ':completion:all-matches:*' insert true
  zstyle ':completion:*' verbose false
  bindkey -e && bindkey '^I' all-matches)";
constexpr std::string_view echoing_judge = R"(
  judge() { printf '\n<words>'; printf '%s\n' "$@"; printf '</words>'; }
  PS1='ready> ')";

class Completion : public testing::TestWithParam<std::string> {
 protected:
  Completion() {
    workspace.environment["MANUAL"] = install_prefix() / "manual";
    workspace.environment["HOME"] = workspace.path();
    workspace.environment["TERM"] = "dumb";
    workspace.subfolder = "work";
    workspace.write("work/a.cpp", "");
    workspace.write("work/two words.py", "");
    workspace.write("work/archive/b.cpp", "");
  }

  /// What the shell offers for the last word of the line.
  Offers offers(const std::string& line) {
    Offers found;
    const std::string text = GetParam() == "fish" ? ask_fish(line) : press_tab(line);
    for (std::string_view word : split_lines(text)) {
      word = word.substr(0, word.find('\t'));
      if (word.ends_with('/') || word.ends_with('=')) word.remove_suffix(1);
      found.emplace(word);
    }
    return found;
  }

  Workspace workspace;

 private:
  std::string ask_fish(const std::string& line) {
    workspace.environment["LINE"] = line;
    const Finished fish =
        workspace.shell("fish --no-config -c 'source $MANUAL/judge.fish; complete -C $LINE'");
    EXPECT_EQ(fish.err, "");
    return fish.out;
  }

  std::string press_tab(const std::string& line) {
    if (!shell_) start_shell();
    shell_->await("ready> ");
    shell_->type(line + "\t\n");
    shell_->await("</words>");
    const std::string& screen = shell_->printed().out;
    std::size_t start = screen.rfind("<words>");
    const auto words_before = std::count(line.begin(), line.end(), ' ') - 1;
    start += std::string_view("<words>").size();
    for (int skipped = 0; skipped < words_before; ++skipped) start = screen.find('\n', start) + 1;
    return replace_all(screen.substr(start, screen.rfind("</words>") - start), "\r", "");
  }

  void start_shell() {
    const bool is_bash = GetParam() == "bash";
    const fs::path start = workspace.write(
        ".zshrc", std::string(is_bash ? bash_start : zsh_start) + std::string(echoing_judge) + "\n");
    const auto argv = is_bash ? std::vector<std::string>{"bash", "--rcfile", start, "-i"}
                              : std::vector<std::string>{"zsh", "--no-globalrcs", "-i"};
    workspace.environment["ZDOTDIR"] = workspace.path();
    shell_ = std::make_unique<Child>(argv, workspace / "work", workspace.environment, Streams::terminal);
  }

  std::unique_ptr<Child> shell_;
};

TEST_P(Completion, OffersEveryCommandAndExactlyItsOptions) {
  Offers names;
  for (const cli::Command& command : main::all_commands()) {
    names.emplace(command.name);
    Offers options;
    for (const cli::Option& option : cli::options_of(command)) options.emplace(option.name);
    EXPECT_EQ(offers("judge " + std::string(command.name) + " --"), options) << command.name;
  }
  EXPECT_EQ(offers("judge "), names);
  EXPECT_EQ(offers("judge help sub"), Offers{"submit"});
}

TEST_P(Completion, OffersWhatFitsEachPlace) {
  const std::vector<std::pair<std::string, Offers>> table = {
      {"judge submit bomb", {"bomberman"}},
      {"judge submit a", {"a.cpp", "archive"}},
      {"judge submit two", {"two words.py"}},
      {"judge submit --time-limit 1 --debug zu", {"zuma"}},
      {"judge submit bomberman peri", {"periodic.cpp"}},
      {"judge submit -j 2 bomberman periodic.cpp simu", {"simulate.cpp"}},
      {"judge submit bomberman archive/", {"archive/b.cpp"}},
      {"judge stress --set n=5 zuma --against pru", {"pruned.cpp"}},
      {"judge submit a.cpp --compare unordered", {"unordered-lines", "unordered-tokens"}},
      {"judge submit a.cpp --color=nev", {"--color=never"}},
      {"judge submit a.cpp --checker a.", {"a.cpp"}},
      {"judge submit a.cpp --time-limit ", {}},
      {"judge list zuma ", {}},
      {"judge doctor ", {}},
  };
  for (const auto& [line, expected] : table) EXPECT_EQ(offers(line), expected) << line;
}

TEST_P(Completion, OffersTheNearestProblemsAndTheirCases) {
  workspace.write("problems/knapsack/problem.yaml", "");
  workspace.write("problems/knights/problem.yaml", "unreadable: [");
  workspace.write("testcases/knapsack/big.yaml",
                  "cases: [{name: full, input: '1'}, {name: flat, input: '2'}]");
  EXPECT_EQ(offers("judge submit kn"), (Offers{"knapsack", "knights"}));
  EXPECT_EQ(offers("judge submit knapsack a.cpp --case big"), (Offers{"big/flat", "big/full"}));
}

INSTANTIATE_TEST_SUITE_P(Shells, Completion, testing::Values("bash", "zsh", "fish"),
                         [](const auto& shell) { return shell.param; });

}  // namespace
}  // namespace judge::test
