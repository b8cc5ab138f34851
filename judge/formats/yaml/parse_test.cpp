#include "formats/yaml/parse.hpp"

#include <gmock/gmock.h>

#include <random>

#include "formats/limits.hpp"
#include "formats/yaml/quote.hpp"
#include "formats/yaml/verbatim.hpp"
#include "tests/support/scratch.hpp"

namespace judge::formats {
namespace {

using testing::HasSubstr;

std::string verbatim_value(const std::string& yaml, std::vector<Warning>& warnings) {
  const YamlNode root = parse_yaml(yaml, "a.yaml");
  return verbatim_text(root.entries().at(0), warnings);
}

std::string verbatim_value(const std::string& yaml) {
  std::vector<Warning> warnings;
  std::string text = verbatim_value(yaml, warnings);
  EXPECT_EQ(warnings.size(), 0) << yaml;
  return text;
}

std::string repeated_text(std::string_view piece, std::size_t count) {
  std::string text;
  while (count-- > 0) text += piece;
  return text;
}

TEST(Yaml, KeepsUnquotedScalarsAsTyped) {
  for (const std::string text :
       {"007", "NO", "1e9", "1.10", "null", "Null", "NULL", "~", "12:30", "0x1F", "-0", ".5", "a#b"}) {
    EXPECT_EQ(verbatim_value("k: " + text + "\nnext: 1\n"), text);
    EXPECT_EQ(verbatim_value("{k: " + text + "}"), text);
    EXPECT_EQ(verbatim_value("k: " + text + "  # a remark"), text);
  }
}

TEST(Yaml, TellsAMissingValueFromANullThatFollows) {
  const YamlNode root = parse_yaml("a:\nnull: [null, ~]\nb:\nnullable: 1\n", "a.yaml");
  EXPECT_EQ(root.find("a")->kind(), YamlNode::Kind::nothing);
  EXPECT_EQ(root.find("b")->kind(), YamlNode::Kind::nothing);
  EXPECT_EQ(root.find("null")->words(), (std::vector<std::string>{"null", "~"}));
}

TEST(Yaml, ReadsTheSameTextHoweverTheFileWasSaved) {
  using namespace std::string_literals;
  for (const std::string& yaml :
       {"k: |\n  1\n"s, "k: |\r\n  1\r\n"s, "k: |\r  1\r"s, "k: |\n  1"s, "\xEF\xBB\xBFk: |\n  1\n"s,
        "\xEF\xBB\xBF\xEF\xBB\xBFk: |\n  1\n"s, "# caf\xE9\nk: |\n  1\n"s, "---\nk: |\n  1\n...\n"s,
        "%YAML 1.2\n---\nk: |\n  1\n---\n"s, "k: |\n  1\n\n# ------\n"s, "k: | # one line\n  1\n"s,
        "k: &a |\n  1\n"s, "\xFF\xFEk\0:\0 \0|\0\r\0\n\0 \0\x31\0"s, "\xFE\xFF\0k\0:\0 \0|\0\n\0 \0\x31"s}) {
    EXPECT_EQ(verbatim_value(yaml), "1\n") << yaml;
  }
}

TEST(Yaml, KeepsHashesInsideBlocksAndQuotes) {
  EXPECT_EQ(verbatim_value("k: |\n  #..#\n  # . #\n  Case #1: 5\n"), "#..#\n# . #\nCase #1: 5\n");
  EXPECT_EQ(verbatim_value("k: '#..#'"), "#..#");
  EXPECT_EQ(verbatim_value("k: |2\n    #\n  ###\n"), "  #\n###\n");
}

TEST(Yaml, NamesTheCauseOfEachSlip) {
  using namespace std::string_literals;
  struct Slip {
    std::string yaml;
    int line;
    const char* cause;
  };
  const std::vector<Slip> slips = {
      {"k: #..#\n", 1, "as a comment"},
      {"k: #O.#\nnext: 1\n", 1, "as a comment"},
      {"k: Case #1: 5\n", 1, "as a comment"},
      {"k: . # .\n", 1, "as a comment"},
      {"k: | #..#\n", 1, "as a comment"},
      {"k:\n  #..#\n  .##.\n", 2, "as a comment"},
      {"k:\n  .##.\n  #..#\n", 3, "as a comment"},
      {"k: |\n#..#\n", 2, "as a comment"},
      {"k: |\n  .##.\n#..#\n", 3, "as a comment"},
      {"k: |\n    #\n  ###\n", 3, "indented less than the first line"},
      {"k: |\n    *\n  ***\n", 3, "indented less than the first line"},
      {"k: |\n    1\n  2 3\n", 3, "indented less than the first line"},
      {"k:\n  1 2\n  3 4\n", 2, "join the lines"},
      {"k: 2\n  3 4\n", 1, "join the lines"},
      {"k:\nnext: 1\n", 1, "has no value"},
      {"k: |\n\t1\n", 2, "tab"},
      {"k:\n\t- a: 1\n", 2, "tab"},
      {"k:\n  a: 1\n\tb: 2\n", 3, "tab"},
      {"```yaml\nk: 1\n```\n", 1, "Markdown fence"},
      {"k:\xC2\xA0x\nj: 1\n", 1, "no-break space"},
      {"k: *..*\n", 1, "starts with *"},
      {"k: !x\n", 1, "starts with !"},
      {"k: n: 1..5\n", 1, "does not expect a key"},
      {"k: [1, 2]\n", 1, "expected text"},
      {"k: \"open\n", 1, "never closed"},
      {"k: \"a\\qb\"\n", 1, "backslash"},
      {"k: 1\nk: 2\n", 2, "repeated key \"k\", first given on line 1"},
      {"k: 1\n---\nj: 2\n", 3, "second YAML document"},
      {"k: &a [*a]\n", 1, "inside the value"},
      {"k: caf\xE9\n", 1, "not UTF-8"},
      {"k\0:\0"s, 1, "not text"},
      {",\n", 1, "not valid YAML"},
  };
  for (const Slip& slip : slips) {
    SCOPED_TRACE(slip.yaml);
    const Error error = test::error_of([&] { verbatim_value(slip.yaml); });
    EXPECT_THAT(error.what(), HasSubstr(slip.cause));
    EXPECT_EQ(error.where.line, slip.line);
  }
}

TEST(Yaml, WarnsWhereLinesAreJoinedOnRequest) {
  for (const char* yaml : {"k: >-\n  1\n  2\n", "k: \"1\n  2\"\n"}) {
    std::vector<Warning> warnings;
    EXPECT_EQ(verbatim_value(yaml, warnings), "1 2");
    EXPECT_EQ(warnings.size(), 1);
  }
}

TEST(Yaml, ReadsTextsAsLibrariesWriteThem) {
  EXPECT_EQ(verbatim_value("k: '1\n\n  2\n\n  '\n"), "1\n2\n");
  EXPECT_EQ(verbatim_value("k: '1\n\n\n\n  '\n"), "1\n\n\n");
  EXPECT_EQ(verbatim_value("k: '\n\n  '\n"), "\n");
  std::vector<Warning> warnings;
  EXPECT_EQ(verbatim_value("k: " + std::string(80, '1') + "\n  2\n", warnings), std::string(80, '1') + " 2");
  EXPECT_EQ(warnings.size(), 1);
}

TEST(Yaml, ToleratesARepeatedKeyOnRequest) {
  std::vector<Warning> warnings;
  EXPECT_EQ(parse_yaml("k: 1\nk: 2\n", "a.yaml", &warnings).find("k")->text(), "2");
  EXPECT_EQ(warnings.size(), 1);
}

TEST(Yaml, SuggestsTheNearestKey) {
  const Error error = test::error_of([] {
    parse_yaml("\n  time_limt: 2\n", "a.yaml").allow_only({"title", "time_limit"});
  });
  EXPECT_EQ(to_string(error.where), "a.yaml:2:3");
  EXPECT_EQ(error.hint, "did you mean \"time_limit\"?");
}

TEST(Yaml, MergesKeysThatAMapLacks) {
  const YamlNode root = parse_yaml("a: &base {x: 1, y: 2}\nb: {<<: *base, y: 3}\n", "a.yaml");
  EXPECT_EQ(root.find("b")->find("x")->text(), "1");
  EXPECT_EQ(root.find("b")->find("y")->text(), "3");
}

TEST(Yaml, PointsAtTheFirstCharacterOfANotation) {
  const YamlNode root = parse_yaml("a: x\nb: 'x'\nc: |\n   x\n", "f");
  EXPECT_EQ(to_string(root.find("a")->written().where), "f:1:4");
  EXPECT_EQ(to_string(root.find("b")->written().where), "f:2:5");
  EXPECT_EQ(to_string(root.find("c")->written().where), "f:4:4");
}

TEST(Yaml, RefusesWhatExceedsALimit) {
  std::string laughs = "a0: &a0 [x, x, x, x, x, x, x, x, x, x]\n";
  for (int level = 1; level < 12; ++level) {
    const std::string name = "a" + std::to_string(level);
    laughs.append(name).append(": &").append(name).append(" [");
    laughs.append(repeated_text("*a" + std::to_string(level - 1) + ",", 10)).append("]\n");
  }
  const std::vector<std::pair<std::string, const char*>> excesses = {
      {laughs, "more than 2,000,000 values"},
      {"a: &a " + std::string(1 << 20, 'x') + "\nb: [" + repeated_text("*a,", 70) + "]", "64 MiB of text"},
      {repeated_text("[", 65) + repeated_text("]", 65), "nested more than 64 deep"},
      {"a: &a {}\nb:\n" + repeated_text("- *a\n", limits::cases) + "- {}", "more than 200,000 cases"},
      {repeated_text("- ", 5000), "nested more than 64 deep"},
      {repeated_text("[", limits::yaml_brackets + 1), "brackets and commas"},
      {std::string(limits::yaml_size.bytes + 1, ' '), "larger than 64 MiB"},
  };
  for (const auto& excess : excesses) {
    EXPECT_THAT(test::error_of([&] { parse_yaml(excess.first, "a.yaml"); }).what(), HasSubstr(excess.second));
  }
}

TEST(Yaml, ReadsBackWhateverTextItWrites) {
  const std::vector<std::string> pieces = {" ",
                                           "\n",
                                           "\n",
                                           "a",
                                           "#",
                                           "-",
                                           ":",
                                           "\t",
                                           "\r",
                                           "\"",
                                           "'",
                                           "\\",
                                           "é",
                                           "null",
                                           "---",
                                           "|",
                                           "\x04",
                                           "\xC2\x85",
                                           "\xC2\xA0",
                                           "\xEF\xBB\xBF",
                                           std::string(1, '\0')};
  std::mt19937 random(1);
  for (int round = 0; round < 3000; ++round) {
    std::string text;
    const std::size_t choices = round % 2 == 0 ? 7 : pieces.size();
    for (auto length = random() % 9; length > 0; --length) text += pieces[random() % choices];
    ASSERT_EQ(verbatim_value("k: " + yaml_text(text, 0) + "next: 1\n"), text);
    ASSERT_EQ(verbatim_value("k: " + yaml_scalar(text) + "\n"), text);
  }
}

TEST(Yaml, ThrowsNothingButErrorsOnRandomPunctuation) {
  const std::vector<std::string> pieces = {
      "k: ", "\n",  "\n  ", " ",      "- ", "[",  "]",  "{", "}",  ",",    "? ",  ":", "|",    ">",
      "|2",  "&a ", "*a",   "!!str ", "'",  "\"", "\\", "#", "\t", "null", "---", "x", "<<: ", "%"};
  std::mt19937 random(2);
  int accepted = 0;
  for (int round = 0; round < 10000; ++round) {
    std::string yaml = round % 2 == 0 ? "k: " : "";
    for (auto length = random() % 10; length > 0; --length) yaml += pieces[random() % pieces.size()];
    try {
      std::vector<Warning> warnings;
      const YamlNode root = parse_yaml(yaml, "a.yaml");
      for (const YamlEntry& entry : root.entries()) verbatim_text(entry, warnings);
      ++accepted;
    } catch (const Error& error) {
      ASSERT_GT(error.where.line, 0) << yaml;
    }
  }
  EXPECT_GT(accepted, 500);
}

}  // namespace
}  // namespace judge::formats
