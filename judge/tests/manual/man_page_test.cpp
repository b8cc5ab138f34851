#include <gmock/gmock.h>

#include "base/text.hpp"
#include "cli/arguments.hpp"
#include "main/help.hpp"
#include "tests/workspace.hpp"

namespace judge::test {
namespace {

TEST(ManPage, RendersCleanlyAndTellsOfEveryCommandOptionAndExample) {
  Workspace workspace;
  workspace.environment["PAGE"] = install_prefix() / "manual/judge.1";
  // Lines so long that none is broken, and no bold or underlining.
  const Finished groff = workspace.shell("groff -man -ww -Tutf8 -rLL=2000n -P-cbou \"$PAGE\"");
  ASSERT_EQ(groff.status, 0) << groff;
  EXPECT_EQ(groff.err, "");
  std::string page;
  for (const std::string_view word : split_words(groff.out)) page.append(word).append(" ");

  using testing::HasSubstr;
  EXPECT_EQ(page.find('@'), std::string::npos);
  for (const cli::Command& command : main::all_commands()) {
    const std::size_t start = page.find(command.description);
    ASSERT_NE(start, std::string::npos) << command.name;
    const std::string section = page.substr(start, page.find(command.examples.at(0).line, start) - start);
    for (const cli::Option& option : cli::options_of(command)) {
      EXPECT_THAT(section, HasSubstr(std::string(option.name)));
      EXPECT_THAT(page, HasSubstr(main::synopsis_of(option) + " " + std::string(option.help)));
    }
    for (const cli::Example& example : command.examples)
      EXPECT_THAT(page, HasSubstr(std::string(example.line)));
  }
}

}  // namespace
}  // namespace judge::test
