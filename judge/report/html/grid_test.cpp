#include "report/html/grid.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "report/summary.hpp"

namespace judge::report::html {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// Its cases are in two groups, and it prints its number on those that it fails.
suite::SolutionResult failing_from(const std::string& name, std::size_t first_failure, std::size_t cases) {
  suite::SolutionResult judged{
      "p", name, {first_failure < cases ? Verdict::wrong_answer : Verdict::accepted}};
  for (std::size_t index = 0; index < cases; ++index) {
    grade::CaseResult& result = judged.cases.emplace_back();
    result.name = (index < 2 ? "sample/" : "large/") + std::to_string(index);
    result.ran = true;
    result.verdict = index < first_failure ? Verdict::accepted : Verdict::wrong_answer;
    if (index < first_failure) continue;
    result.details = std::make_shared<const grade::FailureDetails>(
        grade::FailureDetails{{"in"}, grade::Excerpt{"0"}, grade::Excerpt{"got " + std::to_string(index)}});
  }
  return judged;
}

std::string page_of(const std::vector<suite::SolutionResult>& results) {
  Document document("submit", ExitStatus::found_failure, nullptr);
  document.headline(headline_of(results));
  document.solutions(results);
  return document.html();
}

TEST(VerdictGrid, LeadsFromEveryFailedCellToItsOwnDifference) {
  const std::string page = page_of({failing_from("a", 200, 200), failing_from("b", 3, 200)});

  EXPECT_THAT(page, HasSubstr("<h1>1 of 2 solutions accepted; 1 WA</h1>"));
  for (int index = 3; index < 200; ++index) {
    const std::string number = std::to_string(index);
    ASSERT_THAT(page, HasSubstr(fmt::format("href=#s1c{0} title=\"large/{0}: WA", number)));
    const std::size_t panel = page.find("<aside id=s1c" + number + ">");
    ASSERT_THAT(page.substr(panel, page.find("</aside>", panel) - panel), HasSubstr("got " + number + "<"));
  }
}

TEST(VerdictGrid, LetsNeighboursShareACellThatShowsTheirFirstFailure) {
  const std::vector results = {failing_from("a", 2399, 2400)};
  const Columns columns(results);

  EXPECT_EQ(columns.cases_per_column(), 10U);
  ASSERT_EQ(columns.groups().size(), 2U);
  EXPECT_EQ(columns.groups()[0].columns, 1U);
  EXPECT_EQ(columns.groups()[1].columns, 240U);
  EXPECT_THAT(page_of(results), HasSubstr("href=#s0c240 title=\"large/2399: WA"));
}

TEST(VerdictGrid, DropsWhatAllNamesHaveInCommon) {
  const auto shortened = [](const std::string& one, const std::string& other) {
    return short_names({{"p", one}, {"p", other}});
  };
  EXPECT_THAT(shortened("/w/class/al.c", "/w/class/alf.c"), ElementsAre("al.c", "alf.c"));
  EXPECT_THAT(shortened("class/al/main.c", "class/bo/main.c"), ElementsAre("al", "bo"));
  EXPECT_THAT(shortened("class/a.c", "a.c"), ElementsAre("class/a.c", "a.c"));
  EXPECT_THAT(shortened("class/", "class/a.c"), ElementsAre("class/", "class/a.c"));
}

TEST(VerdictGrid, KeepsNamesAsText) {
  suite::SolutionResult judged = failing_from("<u>\"/<u>\"", 0, 30);
  for (grade::CaseResult& result : judged.cases) result.message = result.name = "<u>\"" + result.name;

  const std::string page = page_of({judged, failing_from("x/a", 0, 1), failing_from("x/b", 0, 1)});
  EXPECT_THAT(page, testing::Not(testing::AnyOf(HasSubstr("<u>"), HasSubstr("&gt;\""))));
}

}  // namespace
}  // namespace judge::report::html
