// Properties that hold for any description, tried on those of contest problems and of the cookbook.

#include <gtest/gtest.h>

#include <nlohmann/json.hpp>
#include <string>
#include <variant>
#include <vector>

#include "base/files.hpp"
#include "base/hash.hpp"
#include "base/text.hpp"
#include "input/binding.hpp"
#include "input/description.hpp"
#include "input/model/print.hpp"
#include "input/read/reader.hpp"
#include "tests/support/paths.hpp"

namespace judge::input {
namespace {

std::vector<nlohmann::json> contest_problems() {
  const std::string text = read_file(test::source_root() / "judge/input/fixtures/contest_problems.jsonl");
  std::vector<nlohmann::json> problems;
  for (const std::string_view line : split_lines(text)) problems.push_back(nlohmann::json::parse(line));
  return problems;
}

std::vector<std::string> example_descriptions() {
  const std::string text = read_file(test::source_root() / "judge/input/fixtures/descriptions.txt");
  std::vector<std::string> descriptions;
  for (const std::string_view line : split_lines(text)) {
    if (!line.empty() && line[0] != '#') descriptions.emplace_back(line);
  }
  for (const nlohmann::json& problem : contest_problems()) descriptions.push_back(problem["input"]);
  return descriptions;
}

/// Each line of an `input` block is a description, and so is the whole of an `input-format` block.
std::vector<std::string> descriptions_on_page(const std::string& page) {
  const std::string text = read_file(test::source_root() / "docs" / page);
  std::vector<std::string> descriptions;
  std::string_view block;
  for (const std::string_view line : split_lines(text)) {
    if (line.starts_with("```")) {
      block = line.substr(3);
      if (block == "input-format") descriptions.emplace_back();
    } else if (block == "input-format") {
      descriptions.back() += std::string(line) + "\n";
    } else if (block == "input") {
      descriptions.emplace_back(line);
    }
  }
  return descriptions;
}

void expect_sound_input(const Description& description, std::uint64_t seed, Size size) {
  SCOPED_TRACE(description.text() + "  seed " + std::to_string(seed) + ", size " + to_string(size));
  std::string text;
  ASSERT_NO_THROW(text = description.generate(seed, size));
  for (const Layout layout : {Layout::strict, Layout::lenient}) {
    const auto result = read(description.syntax(), text, layout);
    ASSERT_TRUE(std::holds_alternative<Values>(result)) << std::get<Violation>(result).message;
    EXPECT_EQ(print(description.syntax(), std::get<Values>(result)), text);
  }
}

TEST(ContestProblems, AcceptTheirValidInputsAndRejectTheOthers) {
  for (const nlohmann::json& problem : contest_problems()) {
    const Description description = Description::parse(problem["input"].get<std::string>());
    for (const std::string input : problem["valid"]) {
      const auto violation = description.validate(input);
      EXPECT_FALSE(violation) << problem["problem"] << ": " << violation->message;
      EXPECT_FALSE(description.validate(replace_all(input, "\n", " \r\n"), Layout::lenient))
          << problem["problem"];
    }
    for (const std::string input : problem["invalid"])
      EXPECT_TRUE(description.validate(input)) << problem["problem"] << input;
  }
}

TEST(AnyDescription, GeneratesInputsThatValidateAndPrintBackUnchanged) {
  for (const std::string& text : example_descriptions()) {
    const Description description = Description::parse(text);
    for (std::uint64_t seed = 0; seed < 24; ++seed) expect_sound_input(description, seed, {seed % 12});
    expect_sound_input(description, 1, {40});
  }
}

TEST(AnyDescription, GivesBackAnInputFromItsValuesByName) {
  for (const std::string& text : example_descriptions()) {
    const Description description = Description::parse(text);
    const bool names_tell_all = description.syntax().choices.empty() &&
                                declarations(description).size() == description.syntax().variables.size();
    for (std::uint64_t seed = 0; seed < 3 && names_tell_all; ++seed) {
      const std::string input = description.generate(seed, {4});
      EXPECT_EQ(input_from(description, data_of(description, input)), input) << text;
    }
  }
}

TEST(AnyDescription, SurvivesDamageToItselfAndToItsInputs) {
  const std::vector<std::string> descriptions = example_descriptions();
  std::size_t refused = 0;
  for (std::size_t at = 0; at < descriptions.size(); ++at) {
    const std::string& text = descriptions[at];
    const Description whole = Description::parse(text);
    const std::string input = whole.generate(at, {3});
    for (std::size_t cut = at % 3; cut < std::min<std::size_t>(input.size(), 30); cut += 3) {
      const auto violation = whole.validate(std::string(input).erase(cut, 1));
      EXPECT_TRUE(!violation || (violation->line > 0 && !violation->message.empty())) << text;
    }
    for (std::size_t cut = at % 7; cut < text.size(); cut += 7) {
      try {
        Description::parse(std::string(text).erase(cut, 2)).validate(input);
      } catch (const Error& error) {
        EXPECT_GT(error.where.column, 0) << error.what();
        ++refused;
      }
    }
  }
  EXPECT_GT(refused, descriptions.size());
}

// Locks pin generated cases. If this fails, either undo the change or raise generator_version.
TEST(Generator, GivesTheBytesOfItsVersion) {
  Hasher hasher;
  for (const std::string& text : example_descriptions()) {
    const Description description = Description::parse(text);
    for (std::uint64_t seed = 1; seed <= 6; ++seed) hasher.add(description.generate(seed, {seed * seed / 2}));
  }
  const Description competing =
      Description::parse("t: 1..20; t times { h w: 1..30 total 200 of h*w; a[h][w]: 0..9 }");
  for (std::uint64_t seed = 1; seed <= 6; ++seed) hasher.add(competing.generate(seed, Size::max()));

  EXPECT_EQ(generator_version, 1);
  EXPECT_EQ(hasher.finish().hex(), "31b506a971d38739eb0c2cf6c85ffe5a");
}

TEST(Manual, ShowsOnlyDescriptionsThatWork) {
  for (const std::string page : {"guides/cookbook.md", "reference/descriptions.md"}) {
    const std::vector<std::string> descriptions = descriptions_on_page(page);
    EXPECT_GT(descriptions.size(), 3) << page;
    for (const std::string& text : descriptions) {
      const Description description = Description::parse(text);
      for (std::uint64_t seed = 0; seed < 8; ++seed) expect_sound_input(description, seed, {seed});
    }
  }
}

}  // namespace
}  // namespace judge::input
