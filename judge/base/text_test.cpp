#include "base/text.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "base/encoding.hpp"

namespace judge {
namespace {

using namespace std::string_literals;
using Views = std::vector<std::string_view>;

TEST(Text, SplitsIntoWordsAndLines) {
  EXPECT_EQ(trim(" \t a b\r\n"), "a b");
  EXPECT_EQ(trim(" \n"), "");
  EXPECT_EQ(split_words(" a\tbc\n"), (Views{"a", "bc"}));
  EXPECT_EQ(split_lines("a\n\nb\n"), (Views{"a", "", "b"}));
  EXPECT_EQ(split_lines("a"), (Views{"a"}));
  EXPECT_EQ(split_lines(""), Views{});
}

TEST(Text, JoinsAndReplaces) {
  EXPECT_EQ(join({"", "a", "b"}, ", "), ", a, b");
  EXPECT_EQ(replace_all("aaa", "a", "aa"), "aaaaaa");
  EXPECT_EQ(replace_all("abc", "", "x"), "abc");
  EXPECT_EQ(to_lower("AZ[É"), "az[É");
}

TEST(Text, CountsInWords) {
  EXPECT_EQ(count_of(0, "case"), "0 cases");
  EXPECT_EQ(count_of(1, "case"), "1 case");
  EXPECT_EQ(count_of(1'002'003, "entry", "entries"), "1,002,003 entries");
}

TEST(Text, ClipsBetweenCharacters) {
  EXPECT_EQ(clip("abc", 3), "abc");
  EXPECT_EQ(clip("a€b", 3), "a...");
  EXPECT_EQ(clip_tail("a€b", 3), "...b");
  EXPECT_EQ(display_width("a€b"), 3U);
}

TEST(Text, MeasuresTerminalColumns) {
  EXPECT_EQ(display_width("样例1"), 5U);
  EXPECT_EQ(character_count("样例1"), 3U);
  EXPECT_EQ(display_width("e\u0301🚀"), 3U);
  EXPECT_EQ(fitting_length("样例1", 3), 3U);
  EXPECT_EQ(fitting_length("e\u0301x", 1), 3U);
  EXPECT_EQ(fitting_length("ab", 9), 2U);
}

TEST(Text, EscapesWhatCouldHarmATerminalOrAReport) {
  const std::pair<std::string, std::string> table[] = {
      {"a\tb\né中🚀", "a\tb\né中🚀"},
      {"\x1B[2J\r\0"s, R"(\x1B[2J\r\x00)"},
      {"\xFF\xFE", R"(\xFF\xFE)"},
      {"\xC0\xAF", R"(\xC0\xAF)"},                  // Overlong.
      {"\xED\xA0\x80", R"(\xED\xA0\x80)"},          // Half a surrogate pair.
      {"\xF4\x90\x80\x80", R"(\xF4\x90\x80\x80)"},  // Beyond Unicode.
      {"\xE2\x82", R"(\xE2\x82)"},                  // Cut short.
      {"\xC2\x9B", R"(\xC2\x9B)"},                  // The one-character escape.
      {"\xE2\x80\x8B", R"(\xE2\x80\x8B)"},          // A space of no width.
      {"\xEF\xBF\xBF", R"(\xEF\xBF\xBF)"}};         // Forbidden in XML.
  for (const auto& [bytes, shown] : table) EXPECT_EQ(printable(bytes), shown);
}

TEST(Text, OrdersNumbersByValueAndStillTellsAllNamesApart) {
  const Views sorted = {
      "",  "01", "1",    "1a",  "2", "10", "99999999999999999999998", "99999999999999999999999",
      "a", "a2", "a2/1", "a10", "b"};
  for (std::size_t i = 0; i < sorted.size(); ++i) {
    for (std::size_t j = 0; j < sorted.size(); ++j) {
      EXPECT_EQ(natural_less(sorted[i], sorted[j]), i < j) << sorted[i] << " " << sorted[j];
    }
  }
}

TEST(Text, SuggestsOnlyACloseWord) {
  const std::vector<std::string> known = {"time_limit", "title", "io"};
  EXPECT_EQ(nearest_word("time_limt", known), "time_limit");
  EXPECT_EQ(nearest_word("TITEL", known), "title");
  EXPECT_EQ(nearest_word("colour", known), std::nullopt);
}

TEST(Encoding, DropsAMarkAndDecodesUtf16) {
  EXPECT_EQ(decode_text("\xEF\xBB\xBF"
                        "5\n"),
            "5\n");
  EXPECT_EQ(decode_text("\xFF\xFE"
                        "5\0\xE9\0\xAC\x20"s),
            "5é€");
  EXPECT_EQ(decode_text("\xFE\xFF\xD8\x3D\xDE\x80"), "🚀");
  EXPECT_EQ(decode_text("\xFE\xFF\xD8\x3D\0a\0"s), "�a�");
  EXPECT_EQ(decode_text("\xFF\xFE\0\0a\0\0\0"s), "a");
  EXPECT_EQ(decode_text("caf\xE9 é"), "caf� é");
  EXPECT_EQ(decode_text({}), "");
  EXPECT_EQ(decode_if_marked("caf\xE9"), "caf\xE9");
  EXPECT_EQ(decode_if_marked("+/v8 1"), "+/v8 1");
  EXPECT_FALSE(has_byte_order_mark("\xEF\xBB"));
  EXPECT_EQ(with_lf_endings("a\rb\r"), "a\nb\n");
  EXPECT_EQ(with_lf_endings("a\r\nb\rc\r\n"), "a\nb\rc\n");
}

}  // namespace
}  // namespace judge
