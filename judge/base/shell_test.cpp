#include "base/shell.hpp"

#include <gtest/gtest.h>

namespace judge {
namespace {

using Words = std::vector<std::string>;

TEST(Shell, QuotesOnlyWhatNeedsIt) {
  EXPECT_EQ(shell_join({"judge", "--case=a/1", "", "it's A (v2).cpp", "$HOME", "*"}),
            R"(judge --case=a/1 '' 'it'\''s A (v2).cpp' '$HOME' '*')");
}

TEST(Shell, SplitsAsAShellWouldWithoutExpanding) {
  EXPECT_EQ(shell_split(R"( gen.py  'a b' "c\"\n" d\ e '' $x )"),
            (Words{"gen.py", "a b", "c\"\\n", "d e", "", "$x"}));
  EXPECT_THROW(shell_split("gen 'a"), Error);
}

TEST(Shell, SplittingUndoesJoining) {
  const Words words = {"", "a b", "'", "\"", "\\", "a\nb", "é"};
  EXPECT_EQ(shell_split(shell_join(words)), words);
}

}  // namespace
}  // namespace judge
