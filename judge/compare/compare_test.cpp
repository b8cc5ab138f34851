#include "compare/compare.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <random>

#include "base/text.hpp"

#include <fstream>
#include <string>
#include <vector>

#include "tests/support/scratch.hpp"

namespace judge::compare {
namespace {

using testing::HasSubstr;

constexpr Options by_lines{Mode::lines};
constexpr Options exactly{Mode::exact};
constexpr Options lines_in_any_order{Mode::unordered_lines};
constexpr Options tokens_in_any_order{Mode::unordered_tokens};
constexpr Options within_a_millionth{.tolerance = 1e-6};

bool matches(const std::string& answer, const std::string& output, const Options& options = {}) {
  return !compare(Blob(answer), Blob(output), options);
}

Difference difference_of(const std::string& answer, const std::string& output, const Options& options = {}) {
  return compare(Blob(answer), Blob(output), options).value_or(Difference{"(they match)", "(they match)"});
}

TEST(Compare, TellsCrlfFromLfOnlyInExactMode) {
  for (const Options& options : {Options{}, by_lines, lines_in_any_order, tokens_in_any_order}) {
    EXPECT_TRUE(matches("1 2\r\n3\r\n", "1 2\n3\n", options));
    EXPECT_TRUE(matches("1 2\n3\n", "1 2\r\n3\r\n", options));
  }
  EXPECT_EQ(difference_of("1 2\r\n3\r\n", "1 2\n3\n", exactly).message,
            "line 1, column 4: expected a CRLF line ending, got an LF line ending");
  EXPECT_EQ(difference_of("1 2\n3\n", "1 2\r\n3\r\n", exactly).message,
            "line 1, column 4: expected an LF line ending, got a CRLF line ending");
}

TEST(Compare, EachModeForgivesItsOwnKindsOfSpacing) {
  const struct {
    std::string output;
    bool tokens, lines;
  } table[] = {{"1 2 3 \n", true, true},   {"1 2 3", true, true},      {"1 2 3\n\n \n", true, true},
               {"1\n2\n3\n", true, false}, {"\n1 2 3\n", true, false}, {"1  2 3\n", true, false},
               {" 1 2 3\n", true, false},  {"1\t2\t3\n", true, false}, {"123\n", false, false}};
  for (const auto& row : table) {
    EXPECT_EQ(matches("1 2 3\n", row.output), row.tokens) << row.output;
    EXPECT_EQ(matches("1 2 3\n", row.output, by_lines), row.lines) << row.output;
    EXPECT_FALSE(matches("1 2 3\n", row.output, exactly)) << row.output;
  }
}

TEST(Compare, GivesTheToleranceOnlyToFiniteDecimalsThatAreNotBothIntegers) {
  const struct {
    std::string answer, output;
    bool match;
  } table[] = {{"1.5", "nan", false},
               {"1.5", "-nan", false},
               {"1.5", "inf", false},
               {"1.5", "1e999", false},
               {"1.5", "1.5x", false},
               {"inf", "0", false},
               {"inf", "-inf", false},
               {"inf", "inf", true},
               {"1e999", "2e999", false},
               {"16", "0x10", false},
               {"1", "1e", false},
               {"1.5", "+-1.5", false},
               {"1000000007 0.5", "1000000008 0.5", false},
               {"2", "2.0000001", true},
               {"2.0", "2", true},
               {"7", "+07", true},
               {"0", "-0", true},
               {"7", "-7", false},
               {"0.000000", "-0.000000", true},
               {"0.000000", "0", true},
               {"0.000000", "1e-9", true},
               {"1", "0.999999", true},
               {"1", "1.000001", true},
               {"0.1", "0.100001", true},
               {"1", "1.0000011", false},
               {"1e9", "1000000999", true},
               {"1e9", "1000001001", false}};
  for (const auto& row : table) {
    EXPECT_EQ(matches(row.answer, row.output, within_a_millionth), row.match)
        << row.answer << " " << row.output;
  }
  EXPECT_FALSE(matches("9007199254740993", "9007199254740992"));
  EXPECT_FALSE(matches("2.0", "2"));
}

TEST(Compare, SaysInEveryModeThatTheOutputIsShortOrLong) {
  for (const Mode mode :
       {Mode::tokens, Mode::lines, Mode::exact, Mode::unordered_lines, Mode::unordered_tokens}) {
    for (const Options& options : {Options{mode}, Options{mode, 1e-6}}) {
      EXPECT_EQ(difference_of("5 1 0\n", "5\n", options).message,
                "line 1, token 2: expected \"1\", but the output ended early");
      EXPECT_EQ(difference_of("5 1 0\n", "5 1 0 7\n", options).message,
                "line 1, token 4: surplus token \"7\" after the end of the answer");
    }
  }
}

TEST(Compare, CountsRepeatsAndKeepsEachLineWholeWhenReordering) {
  const std::string answer = "1 2\n1 2\n3 4\n";
  EXPECT_TRUE(matches(answer, "3 4\n1 2\n1 2\n", lines_in_any_order));
  EXPECT_EQ(difference_of(answer, "1 2\n3 4\n3 4\n", lines_in_any_order).message,
            "line 3: surplus line \"3 4\", and \"1 2\" is missing");
  EXPECT_FALSE(matches(answer, "2 1\n1 2\n3 4\n", lines_in_any_order));
  EXPECT_TRUE(matches(answer, "2 1\n1 2 4 3\n", tokens_in_any_order));
  EXPECT_EQ(difference_of("1 2 3", "3 1", tokens_in_any_order).message,
            "the output ended early, without the token \"2\"");
}

TEST(Compare, PairsOffCloseLinesThatSortDifferently) {
  const Options options{Mode::unordered_lines, 0.1};
  EXPECT_TRUE(matches("0.00 0.10\n0.10 0.00\n", "0.11 -0.02\n0.01 0.07\n", options));
  EXPECT_TRUE(matches("0.0 0.0\n0.1 -0.1\n", "0.1 0.0\n0.0 0.1\n", options));
  EXPECT_FALSE(matches("0.0 0.0\n0.1 -0.1\n", "0.0 0.1\n0.0 0.1\n", options));
}

TEST(Compare, IgnoresTheCaseOfLettersWhenAsked) {
  EXPECT_FALSE(matches("YES", "Yes"));
  EXPECT_TRUE(matches("YES", "Yes", {.ignore_case = true}));
  EXPECT_TRUE(matches("a\nB\n", "b\nA\n", {.mode = Mode::unordered_lines, .ignore_case = true}));
  EXPECT_FALSE(matches("[", "{", {.ignore_case = true}));
}

TEST(Compare, NamesThePlaceAndBothSides) {
  const std::string digits(40, '7');
  const struct {
    std::string answer, output;
    Options options;
    std::string message;
  } table[] = {{"1 2\n3 4\n", "1 2\n3 5\n", {}, R"(line 2, token 2: expected "4", got "5")"},
               {"  *\n***\n", "*\n***\n", by_lines, R"(line 1, column 1: expected a space, got "*")"},
               {"1 2\n3\n", "1\n3\n", by_lines, R"(line 1, column 2: expected "2", got a line break)"},
               {"1\n\n2\n", "1\n2\n", by_lines, R"(line 2, column 1: expected an empty line, got "2")"},
               {"1\n", "1", exactly, "line 1, column 2: expected a line break, got the end of the output"},
               {"..O\nO..\n", "..O\nO.O\n", by_lines, R"(line 2, column 3: expected ".", got "O")"},
               {"1.25\n", "1.35\n", {}, R"(line 1, token 1: expected "1.25", got "1.35")"},
               {"x " + digits + "12",
                "x " + digits + "3",
                {},
                R"(line 1, token 2, character 41: expected "...7777777712", got "...777777773")"},
               {"1", "\xFF\xFE\x1B[2J", {}, R"(line 1, token 1: expected "1", got "\xFF\xFE\x1B[2J")"}};
  for (const auto& row : table)
    EXPECT_EQ(difference_of(row.answer, row.output, row.options).message, row.message);
}

TEST(Compare, MarksTheTokenOrTheCellOfAGrid) {
  const Difference token = difference_of("1\n22 333\n", "1 22 4\n");
  EXPECT_EQ(token.expected, (Span{5, 2, 4, 3}));
  EXPECT_EQ(token.actual, (Span{5, 1, 6, 1}));
  EXPECT_EQ(difference_of("..O\nO..\n", "..O\nO.O\n").actual, (Span{6, 2, 3, 1}));
  EXPECT_EQ(difference_of("5 1\n", "5\n").actual, (Span{1, 1, 2, 0}));
}

TEST(Compare, HintsAtTheUsualCauses) {
  const struct {
    std::string answer, output;
    Options options;
    std::string hint;
  } table[] = {
      {"5\n", "\n", {}, "the program printed nothing"},
      {"5\n6\n", "n = 2\n5\n6\n", {}, "right without line 1; debug output belongs on standard error"},
      {"5\n6\n", "5\n\ni = 1\n6\ni = 2\n", by_lines, "right without line 3 and 1 more; debug output"},
      {"5\n", "Enter n: 5\n", {}, "extra words such as \"Enter\""},
      {"YES\n", "Yes\n", {}, "only letter case differs; if any will do, use --ignore-case"},
      {"1234567\n", "1.23457e+06\n", {}, "print the whole of it, without an exponent"},
      {"99999999999999", "100000000000000.0", {}, "without floating point"},
      {"1 2\n", "1\n2\n", by_lines, "only spacing differs"},
      {"1 2 3\n", "123\n", {}, "only spacing differs"},
      {"1\r\n", "1\n", exactly, "only the line endings differ"},
      {"1 2 3\n", "1\n", {}, "right so far, but ends 2 tokens early"},
      {"1\n", "1 2\n", {}, "followed by 1 surplus token"},
      {"0.333333\n", "0.3333333\n", {}, "use --tolerance 1e-6"},
      {"2.0\n", "2\n", {}, "equal but written differently"},
      {"0.33333333\n", "0.3333\n", within_a_millionth, "agree only within 1e-4"},
      {"1 2\n3 4\n", "3 4\n1 2\n", {}, "--compare unordered-lines"},
      {"1 2\n", "2 1\n", {}, "--compare unordered-tokens"},
      {"5\n",
       "\xEF\xBB\xBF"
       "5\n",
       {},
       "byte order mark"},
      {"5\n", std::string("5\0\n", 3), {}, "the output has invisible"},
      {"1\xC2\xA0"
       "2\n",
       "1 2\n",
       {},
       "the answer has invisible"}};
  for (const auto& row : table) {
    EXPECT_THAT(difference_of(row.answer, row.output, row.options).hint, HasSubstr(row.hint)) << row.output;
  }
}

TEST(Compare, HasNoHintForAPlainlyWrongAnswer) {
  EXPECT_EQ(difference_of("1000000007\n", "1000000008\n").hint, "");
  EXPECT_EQ(difference_of("YES\n1 2\n", "NO\n").hint, "");
  EXPECT_EQ(compare(Blob("YES"), Blob("Yes"), {}, Hints::unwanted).value_or(Difference{"", "?"}).hint, "");
}

TEST(Compare, FindsOneWrongLineAmongAHundredThousand) {
  std::string answer;
  std::string output;
  for (int line = 1; line <= 100'000; ++line) {
    answer += fmt::format("{} {}\r\n", line, line % 7);
    output += fmt::format("{} {}\n", line, line == 73'412 ? 9 : line % 7);
  }
  const test::Scratch scratch;
  const auto difference = compare(Blob::of_file(scratch.write("ans", answer)),
                                  Blob::of_file(scratch.write("out", output)), by_lines);
  EXPECT_EQ(difference.value_or(Difference{}).message, R"(line 73412, token 2: expected "3", got "9")");
}

std::size_t peak_resident_kib() {
  std::ifstream status("/proc/self/status");
  std::string word;
  while (status >> word && word != "VmHWM:") {
  }
  std::size_t kib = 0;
  status >> kib;
  return kib;
}

TEST(Compare, KeepsLittleOfTwoLargeFilesInMemory) {
  const test::Scratch scratch;
  {
    std::ofstream answer(scratch / "ans");
    std::ofstream output(scratch / "out");
    const std::string line = std::string(1000, '7') + '\n';
    for (int count = 0; count < 48'000; ++count) {
      answer << line;
      output << line;
    }
    output << "surplus\n";
  }
  const std::size_t before = peak_resident_kib();

  const auto difference =
      compare(Blob::of_file(scratch / "ans"), Blob::of_file(scratch / "out"), {}, Hints::unwanted);

  EXPECT_EQ(difference.value_or(Difference{}).actual.line, 48'001U);
  EXPECT_LT(peak_resident_kib() - before, 24U << 10);
}

TEST(CompareOptions, ReadsModesAndTolerances) {
  EXPECT_EQ(parse_mode("unordered-lines"), Mode::unordered_lines);
  EXPECT_EQ(to_string(Mode::exact), "exact");
  EXPECT_THAT(test::error_of([] { parse_mode("line"); }).hint, HasSubstr("did you mean \"lines\""));
  EXPECT_EQ(parse_tolerance(" 1e-6 "), 1e-6);
  for (const char* bad : {"", "-1", "nan", "1e-6x"}) EXPECT_THROW(parse_tolerance(bad), Error) << bad;
}

TEST(Compare, DoubtsAToleranceOfOneOrMore) {
  EXPECT_THAT(doubt_about({.tolerance = 1e6}).value().message, HasSubstr("1e-6?"));
  EXPECT_THAT(doubt_about({.tolerance = 1}).value().message, HasSubstr("1e-6?"));
  EXPECT_FALSE(doubt_about({.tolerance = 0.5}));
  EXPECT_FALSE(doubt_about({}));
}

// Each point here is close to hundreds of others. Trying pairs one by one took minutes.
TEST(Compare, PairsManyClosePointsInAnyOrder) {
  std::mt19937 random(2);
  std::vector<std::string> wanted;
  std::vector<std::string> given;
  for (int point = 0; point < 20000; ++point) {
    const std::string x = std::to_string(1'000'000'000 + random() % 10000);
    const std::string y = std::to_string(1'000'000'000 + random() % 10000);
    wanted.push_back(fmt::format("{}.25 {}.25", x, y));
    given.push_back(fmt::format("{}.{} {}.{}", x, random() % 10, y, random() % 10));
  }
  std::shuffle(given.begin(), given.end(), random);
  const Options options{.mode = Mode::unordered_lines, .tolerance = 1e-6};
  const Blob answer(join(wanted, "\n"));
  EXPECT_FALSE(compare(answer, Blob(join(given, "\n")), options));
  given[7] = "5.0 5.0";
  EXPECT_THAT(compare(answer, Blob(join(given, "\n")), options, Hints::unwanted).value().message,
              HasSubstr("line 8: surplus line \"5.0 5.0\""));
}

}  // namespace
}  // namespace judge::compare
