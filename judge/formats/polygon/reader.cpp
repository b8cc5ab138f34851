#include "formats/polygon/reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/files.hpp"
#include "base/text.hpp"
#include "compare/builtin.hpp"
#include "formats/polygon/testset.hpp"
#include "formats/tool_command.hpp"

namespace judge::formats {
namespace polygon {
namespace {

pugi::xml_node in_english_or_first(pugi::xml_node list) {
  const pugi::xml_node english = list.find_child_by_attribute("language", "english");
  return english ? english : list.first_child();
}

void read_description(const ProblemXml& xml, Problem& problem) {
  const pugi::xml_node root = xml.root();
  problem.name = root.attribute("short-name").value();
  if (problem.name.empty()) problem.name = problem.folder.filename().string();
  problem.source = root.attribute("url").value();
  problem.title = in_english_or_first(root.child("names")).attribute("value").value();
  if (const pugi::xml_node statement = in_english_or_first(root.child("statements"))) {
    const fs::path file = xml.resolve(statement, statement.attribute("path").value());
    if (fs::exists(file)) problem.statement = file;
  }
}

std::string named_file(pugi::xml_attribute name) {
  const std::string file = fs::path(name.value()).filename().string();
  return file == "stdin" || file == "stdout" ? "" : file;
}

void read_judging(const ProblemXml& xml, Problem& problem) {
  const pugi::xml_node judging = xml.root().child("judging");
  problem.io = {named_file(judging.attribute("input-file")), named_file(judging.attribute("output-file"))};
  if (judging.attribute("run-count").as_int(1) > 1) problem.unsupported = "it is multi-pass";
  const bool in_percent = judging.attribute("treat-points-from-checker-as-percent").as_bool();
  problem.scoring.checker_score = in_percent ? CheckerScore::percent : CheckerScore::points;

  pugi::xml_node chosen = judging.find_child_by_attribute("testset", "name", "tests");
  if (!chosen) chosen = judging.child("testset");
  if (!chosen) throw Error(xml.where(xml.root()), "there is no <testset> under <judging>");
  read_testset(xml, chosen, problem);
  for (const pugi::xml_node other : judging.children("testset")) {
    if (other == chosen) continue;
    problem.warnings.push_back({xml.where(other), fmt::format("the testset '{}' is not judged",
                                                              printable(other.attribute("name").value()))});
  }
}

/// Older releases of testlib take any further argument for a report file, so only a checker that asks is
/// told.
void tell_checker_of_groups(const Tool& checker, Problem& problem) {
  const std::string code = fs::is_regular_file(checker.source.path) ? read_file(checker.source.path) : "";
  constexpr std::array signs = {".group(", ".testset(", "--group", "--testset"};
  if (std::ranges::none_of(signs, [&](const char* sign) { return code.find(sign) != std::string::npos; }))
    return;
  for (Case& test : problem.cases) {
    problem.checker_arguments = test.validator_arguments;
    test.checker_arguments = test.validator_arguments;
  }
}

void read_checker(const ProblemXml& xml, pugi::xml_node checker, Problem& problem) {
  constexpr std::string_view standard = "std::";
  const std::string name = checker.attribute("name").value();
  const std::string builtin = name.starts_with(standard) ? fs::path(name.substr(standard.size())).stem() : "";
  if (compare::is_builtin_checker(builtin)) {
    problem.checking = BuiltinChecker{builtin};
  } else if (checker) {
    Tool tool{.source = xml.source_of(checker)};
    const pugi::xml_node copy = checker.child("copy");
    if (copy && !fs::exists(tool.source.path))
      tool.source.path = xml.resolve(copy, copy.attribute("path").value());
    problem.checking = CheckerPrograms{{tool}};
    if (!checker.parent().child("interactor")) tell_checker_of_groups(tool, problem);
  }
}

/// The <testset> of a validator or a checker.
void read_tool_tests(const ProblemXml& xml, pugi::xml_node tool, Problem& problem) {
  using enum ToolTest::Kind;
  static const std::map<std::string_view, ToolTest::Kind> kinds = {{"valid", valid_input},
                                                                   {"invalid", invalid_input},
                                                                   {"ok", right_output},
                                                                   {"wrong-answer", wrong_output},
                                                                   {"presentation-error", wrong_output}};
  const pugi::xml_node testset = tool.child("testset");
  int number = 0;
  for (const pugi::xml_node element : testset.child("tests").children("test")) {
    Case test{.name = fmt::format("{} test {}", tool.name(), ++number), .where = xml.where(element)};
    bool is_whole = true;
    const auto file = [&](const char* key) {
      const std::string name = replace_all(testset.child_value(key), "%02d", fmt::format("{:02}", number));
      const fs::path path = name.empty() ? fs::path() : xml.resolve(testset, name);
      is_whole = is_whole && fs::is_regular_file(path);
      return Blob::of_file(path);
    };
    const auto kind = kinds.find(element.attribute("verdict").value());
    const bool tests_output = std::string_view(tool.name()) == "checker";
    test.input = file("input-path-pattern");
    if (tests_output) test.answer = file("answer-path-pattern");
    const Blob output = tests_output ? file("output-path-pattern") : Blob();
    for (const char* key : {"testset", "group"}) {
      const std::string value = element.attribute(key).value();
      if (!value.empty())
        test.validator_arguments.insert(test.validator_arguments.end(), {std::string("--") + key, value});
    }
    if (kind != kinds.end() && is_whole) {
      problem.tool_tests.push_back({kind->second, std::move(test), output});
    } else if (!is_whole) {
      problem.warnings.push_back({test.where, test.name + " is skipped: a file of it is missing"});
    }
  }
}

void read_tools(const ProblemXml& xml, Problem& problem) {
  const pugi::xml_node assets = xml.root().child("assets");
  read_checker(xml, assets.child("checker"), problem);
  read_tool_tests(xml, assets.child("checker"), problem);
  if (const pugi::xml_node interactor = assets.child("interactor")) {
    problem.interactor = Tool{.source = xml.source_of(interactor)};
    problem.io = {};
  }
  // Early packages have one validator, outside any list.
  for (const pugi::xml_node list : {assets, assets.child("validators")}) {
    for (const pugi::xml_node validator : list.children("validator")) {
      problem.validators.push_back({.source = xml.source_of(validator)});
      read_tool_tests(xml, validator, problem);
    }
  }
}

/// The resources that are built with each solution. Headers and Python's modules are found in files/ anyway.
void read_graders(const ProblemXml& xml, Problem& problem) {
  std::vector<std::string> graders;
  for (const pugi::xml_node file : xml.root().child("files").child("resources").children("file")) {
    if (!file.child("assets").find_child_by_attribute("asset", "name", "solution")) continue;
    const fs::path path = xml.resolve(file, file.attribute("path").value());
    const std::string stem = to_lower(path.stem().string());
    const bool is_header = path.extension() == ".h" || path.extension() == ".hpp";
    const bool starts_solution = file.attribute("main").as_bool() ||
                                 stem.find("grader") != std::string::npos || stem == "main" || stem == "stub";
    if (!fs::is_regular_file(path)) {
      problem.unsupported = fmt::format("its solutions need {}, which is missing", path.filename().string());
    } else if (!is_header && (path.extension() != ".py" || starts_solution)) {
      graders.push_back(path);
    }
  }
  set_graders(problem, graders, {problem.folder}, {});
}

std::optional<Expectation> expectation_of_tag(std::string_view tag) {
  using V = Verdict;
  static const std::map<std::string_view, Expectation> by_tag = {
      {"main", {}},
      {"accepted", {}},
      {"wrong-answer", {.allowed = {V::wrong_answer}}},
      {"presentation-error", {.allowed = {V::wrong_answer}}},
      {"time-limit-exceeded", {.allowed = {V::time_limit}}},
      {"memory-limit-exceeded", {.allowed = {V::memory_limit}}},
      {"runtime-error", {.allowed = {V::runtime_error}}},
      {"time-limit-exceeded-or-accepted", {.allowed = {V::time_limit, V::accepted}}},
      {"time-limit-exceeded-or-memory-limit-exceeded", {.allowed = {V::time_limit, V::memory_limit}}},
      {"failed", {.allowed = {V::judge_error}}},
      {"rejected",
       {.allowed = {V::wrong_answer, V::time_limit, V::memory_limit, V::output_limit, V::runtime_error},
        .label = "any failure"}},
  };
  const auto found = by_tag.find(tag);
  return found == by_tag.end() ? std::nullopt : std::optional(found->second);
}

/// A solution's tags for single groups: some case there has the tag's verdict, or for AC every case.
void add_group_tags(const ProblemXml& xml, pugi::xml_node solution, Problem& problem, Expectation& expected) {
  for (const pugi::xml_node extra : solution.child("extra-tags").children("extra-tag")) {
    const std::string group = extra.attribute("group").value();
    const std::optional<Expectation> tagged = expectation_of_tag(extra.attribute("tag").value());
    CaseRule rule{.scope = "group " + group};
    for (const Case& test : problem.cases) {
      if (problem.groups[test.group].name == group) rule.within.push_back(test.name);
    }
    if (!tagged || rule.within.empty()) {
      problem.warnings.push_back(
          {xml.where(extra), "this tag is not checked: it is unknown, or its group has no tests"});
      continue;
    }
    const bool may_pass = std::ranges::count(tagged->allowed, Verdict::accepted) > 0;
    (may_pass ? rule.permitted : rule.required) = tagged->allowed;
    expected.rules.push_back(std::move(rule));
  }
}

void read_solutions(const ProblemXml& xml, Problem& problem) {
  for (const pugi::xml_node element : xml.root().child("assets").child("solutions").children("solution")) {
    const std::string tag = element.attribute("tag").value();
    const program::Source source = xml.source_of(element);
    const std::string name = source.path.filename().string();
    std::optional<Expectation> expected = expectation_of_tag(tag);
    if (!expected || !fs::exists(source.path)) {
      const std::string reason = expected ? "it is missing" : fmt::format("its tag is '{}'", tag);
      problem.warnings.push_back(
          {xml.where(element), printable(fmt::format("{} is skipped: {}", name, reason))});
      continue;
    }
    add_group_tags(xml, element, problem, *expected);
    problem.solutions.push_back({.name = name, .source = source, .expected = *expected});
    if (tag == "main") problem.reference = problem.solutions.back();
  }
}

}  // namespace
}  // namespace polygon

Problem read_polygon_package(const fs::path& folder) {
  Problem problem;
  problem.format = "polygon";
  problem.policies = {
      .keeps_file_bytes = true, .tool_time_limit = std::chrono::seconds(30), .has_lock = false};
  problem.folder = fs::canonical(folder);
  problem.solutions_folder = problem.folder / "solutions";
  problem.solution_defaults.include_paths = {problem.folder / "files"};

  const polygon::ProblemXml xml(problem.folder);
  polygon::read_description(xml, problem);
  polygon::read_judging(xml, problem);
  polygon::read_tools(xml, problem);
  polygon::read_solutions(xml, problem);
  polygon::read_graders(xml, problem);
  return problem;
}

}  // namespace judge::formats
