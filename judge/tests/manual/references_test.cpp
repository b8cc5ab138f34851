// What the manual and the help mention, but no test runs, must at least exist.
#include <gtest/gtest.h>

#include <algorithm>

#include "base/files.hpp"
#include "base/shell.hpp"
#include "base/text.hpp"
#include "cli/arguments.hpp"
#include "main/help.hpp"
#include "tests/markdown.hpp"
#include "tests/support/paths.hpp"

namespace judge::test {
namespace {

bool ends_a_command(const std::string& word) {
  return word == "|" || word == "||" || word == "&&" || word == "&" || word == ";" || word.starts_with('#') ||
         word.starts_with('<') || word.starts_with('>') || word.starts_with("2>");
}

/// The words after each `judge` that starts a command in this line of shell.
std::vector<std::vector<std::string>> judge_calls_in(std::string_view line) {
  std::vector<std::vector<std::string>> calls;
  if (line.find("judge ") == std::string_view::npos || trim(line).starts_with('#')) return calls;
  const std::vector<std::string> words = shell_split(line.substr(0, line.find(" # ")));
  for (auto word = words.begin(); word != words.end(); ++word) {
    const bool is_first = word == words.begin() || ends_a_command(word[-1]) || word[-1] == "do";
    if (is_first && (*word == "judge" || *word == "tools/judge")) {
      calls.emplace_back(word + 1, std::find_if(word, words.end(), ends_a_command));
    }
  }
  return calls;
}

/// Why the judge would refuse the line; empty if it would not.
std::string refusal_of(std::string_view line) {
  const std::vector<cli::Command>& commands = main::all_commands();
  for (const std::vector<std::string>& words : judge_calls_in(line)) {
    if (words.empty() || words[0] == "--help" || words[0] == "--version") continue;
    const auto command = std::find_if(commands.begin(), commands.end(),
                                      [&](const cli::Command& known) { return known.name == words[0]; });
    if (command == commands.end()) return "no command " + words[0];
    try {
      const cli::Arguments arguments(*command, {words.begin() + 1, words.end()});
    } catch (const Error& error) {
      return error.what();
    }
  }
  return "";
}

TEST(References, AreCheckedByTheRealParser) {
  EXPECT_EQ(refusal_of("judge submit a.cpp --json > out.json  # it's --not-an-option"), "");
  EXPECT_EQ(refusal_of("cat a | tools/judge sumbit a.cpp"), "no command sumbit");
  EXPECT_EQ(refusal_of("judge list && judge list --seed 1"), "`judge list` has no option --seed");
}

TEST(References, InTheHelpAreRealCommandLines) {
  for (const cli::Command& command : main::all_commands()) {
    EXPECT_FALSE(command.examples.empty()) << command.name;
    for (const cli::Example& example : command.examples) {
      EXPECT_FALSE(judge_calls_in(example.line).empty()) << example.line;
      EXPECT_EQ(refusal_of(example.line), "") << example.line;
    }
  }
  const std::string overview = main::overview_help();
  for (const std::string_view line : split_lines(overview)) {
    if (line.starts_with("  judge ")) {
      EXPECT_EQ(refusal_of(line), "") << line;
    }
  }
}

TEST(References, InShellBlocksAreRealCommandLines) {
  for (const fs::path& page : manual_pages()) {
    for (const CodeBlock& block : parse_page(read_file(source_root() / page)).blocks) {
      if (block.language != "sh") continue;
      const std::string joined = replace_all(block.text, "\\\n", " ");
      for (const std::string_view line : split_lines(joined)) {
        EXPECT_EQ(refusal_of(line), "") << page.native() << ":" << block.line << ": " << line;
      }
    }
  }
}

bool leads_somewhere(const fs::path& page, const std::string& target) {
  const std::size_t mark = target.find('#');
  const fs::path file = source_root() / (mark == 0 ? page : page.parent_path() / target.substr(0, mark));
  if (!fs::exists(file) || mark == std::string::npos) return fs::exists(file);
  const std::vector<std::string> anchors = parse_page(read_file(file)).anchors;
  return std::count(anchors.begin(), anchors.end(), target.substr(mark + 1)) > 0;
}

TEST(References, InLinksLeadSomewhere) {
  for (const fs::path& page : manual_pages()) {
    for (const Link& link : parse_page(read_file(source_root() / page)).links) {
      EXPECT_TRUE(link.target.starts_with("https://") || leads_somewhere(page, link.target))
          << page.native() << ":" << link.line << ": " << link.target;
    }
  }
}

TEST(References, ToEveryPageAreInTheReadme) {
  const std::string readme = read_file(source_root() / "README.md");
  for (const fs::path& page : manual_pages()) {
    EXPECT_TRUE(page == "README.md" || readme.find("(" + page.native() + ")") != std::string::npos) << page;
  }
}

}  // namespace
}  // namespace judge::test
