#include "tests/transcript.hpp"

#include <gtest/gtest.h>

namespace judge::test {
namespace {

TEST(Transcript, ForgivesWhatVariesAndNothingElse) {
  struct Row {
    std::string_view printed;
    std::string_view shown;
    bool matches;
  };
  const Row rows[] = {
      {"AC 1   12 ms  900 KiB\n", "AC 1  1.20 s  3.1 MiB\n", true},
      {"after 1,204 inputs, in /x/test-cache/ab\n", "after 1 input,\nin ~/.cache/judge/cd\n", true},
      {"WA 1  12 ms\n", "AC 1  12 ms\n", false},
      {"AC 2  12 ms\n", "AC 1  12 ms\n", false},
      {"2 of 3 cases\n", "3 of 3 cases\n", false},
      {"a\nb\n", "a\n", false},
      {"a\n", "", false},
      {"a\nb\nc\nd\n", "a\n...\nc\n...\n", true},
      {"a\nb\nc\nd\n", "...\nc\n...\nb\n...\n", false},
      {"a\nb\nc\nd\n", "b\n...\n", false},
      {"a\nb\nc\nd\n", "...\nc\n", false},
      {"a\n", "a\n...\na\n", false},
      {"15\n", "...\n5\n", false},
  };
  for (const Row& row : rows) EXPECT_EQ(reads_as(row.printed, row.shown), row.matches) << row.shown;
}

TEST(Transcript, IsReadFromAPageWithItsFilesAndLinks) {
  const Page page = parse_page(
      "# A `first` run\n[x](a.md#b), not `a[i](j)`\n```py title=\"a.py\"\n# [no](link)\n```\n"
      "```console\n$ judge \\\n  list\nzuma\n$ ls\n```\n");
  EXPECT_EQ(page.anchors, std::vector<std::string>{"a-first-run"});
  ASSERT_EQ(page.links.size(), 1);
  EXPECT_EQ(page.links[0].target, "a.md#b");
  EXPECT_EQ(page.blocks.at(0).title, "a.py");

  const std::vector<Exchange> exchanges = exchanges_in(page.blocks.at(1));
  ASSERT_EQ(exchanges.size(), 2);
  EXPECT_EQ(exchanges[0].command, "judge \\\n  list");
  EXPECT_EQ(exchanges[0].output, "zuma\n");
  EXPECT_EQ(exchanges[1].line, 10);
}

}  // namespace
}  // namespace judge::test
