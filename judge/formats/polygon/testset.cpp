#include "formats/polygon/testset.hpp"

#include <fmt/format.h>

#include <cmath>
#include <cstdlib>

#include "base/shell.hpp"
#include "base/text.hpp"

namespace judge::formats::polygon {
namespace {

/// pugixml's own conversions stop at the first odd character, and would read "1,500" as 1.
std::optional<double> number_in(std::string_view text) {
  const std::string digits(trim(text));
  char* end = nullptr;
  const double value = std::strtod(digits.c_str(), &end);
  return !digits.empty() && *end == '\0' && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

class TestsetReader {
 public:
  TestsetReader(const ProblemXml& xml, pugi::xml_node testset, Problem& problem)
      : xml_(xml), testset_(testset), problem_(problem) {}

  void read() {
    problem_.time_limit = std::chrono::milliseconds(positive_child("time-limit"));
    problem_.memory_limit = {positive_child("memory-limit")};
    std::size_t number = 0;
    for (const pugi::xml_node test : testset_.child("tests").children("test")) add_test(test, ++number);
    if (number == 0) {
      while (fs::exists(numbered_path("input-path-pattern", number + 1))) add_test(testset_, ++number);
    }
    if (!absent_.empty()) {
      problem_.warnings.push_back(
          {xml_.where(testset_), "left out for want of an input or its generator: " + join_some(absent_, 3)});
    }
    if (has_points_) make_subtasks();
  }

 private:
  std::uint64_t positive_child(const char* name) const {
    const pugi::xml_node element = testset_.child(name);
    const double value = number_in(element.text().get()).value_or(0);
    if (value >= 1 && value < 1e14 && value == std::floor(value)) return static_cast<std::uint64_t>(value);
    throw Error(xml_.where(element ? element : testset_),
                fmt::format("<{}> must be a positive whole number", name));
  }

  std::optional<double> points_of(pugi::xml_node element) const {
    const std::string_view text = trim(element.attribute("points").value());
    if (text.empty()) return std::nullopt;
    if (const std::optional<double> points = number_in(text)) return points;
    throw Error(xml_.where(element), fmt::format("the points '{}' are not a number", printable(text)),
                "write them like 30 or 1.5");
  }

  /// Fills in a pattern such as tests/%02d.
  fs::path numbered_path(const char* name, std::size_t number) const {
    const pugi::xml_node element = testset_.child(name);
    std::string pattern(trim(element.text().get()));
    const std::size_t start = pattern.find('%');
    const std::size_t end = pattern.find_first_not_of("0123456789", start + 1);
    if (start == std::string::npos || end == std::string::npos || pattern[end] != 'd' || end - start > 3) {
      throw Error(xml_.where(element ? element : testset_),
                  fmt::format("<{}> must be a pattern such as tests/%02d", name));
    }
    const unsigned long width = std::strtoul(&pattern[start + 1], nullptr, 10);
    return xml_.resolve(element,
                        pattern.replace(start, end + 1 - start, fmt::format("{:0{}}", number, width)));
  }

  std::optional<CaseInput> generated_input(pugi::xml_node test) const {
    const std::vector<std::string> command = shell_split(test.attribute("cmd").value(), xml_.where(test));
    if (command.empty()) return std::nullopt;
    for (const pugi::xml_node executable : xml_.root().child("files").child("executables").children()) {
      const program::Source source = xml_.source_of(executable);
      if (source.path.stem() != command[0] && source.path.stem() != fs::path(command[0]).stem()) continue;
      if (!fs::exists(source.path)) break;
      return PrintedInput{.generator = {.source = source, .arguments = {command.begin() + 1, command.end()}},
                          .output_file = test.attribute("from-file").value()};
    }
    return std::nullopt;
  }

  std::size_t group_named(const std::string& name) {
    std::vector<Group>& groups = problem_.groups;
    for (std::size_t index = 0; index < groups.size(); ++index) {
      if (groups[index].name == name) return index;
    }
    groups.push_back({.name = name});
    return groups.size() - 1;
  }

  void add_test(pugi::xml_node element, std::size_t number) {
    const fs::path input_file = numbered_path("input-path-pattern", number);
    const std::string group = element.attribute("group").value();
    const std::string name = (group.empty() ? "" : group + "/") + input_file.filename().string();
    const std::optional<CaseInput> input =
        fs::exists(input_file) ? Blob::of_file(input_file) : generated_input(element);
    if (!input) {
      absent_.push_back(name);
      return;
    }
    Case test{.name = name,
              .group = group_named(group),
              .input = *input,
              .note = element.attribute("description").value(),
              .where = xml_.where(element),
              .validator_arguments = {"--testset", testset_.attribute("name").value()}};
    if (!group.empty()) test.validator_arguments.insert(test.validator_arguments.end(), {"--group", group});
    if (testset_.child("answer-path-pattern")) {
      const fs::path answer_file = numbered_path("answer-path-pattern", number);
      if (fs::exists(answer_file)) test.answer = Blob::of_file(answer_file);
    }
    test.points = points_of(element);
    has_points_ = has_points_ || test.points > 0 || points_of(group_element(group)) > 0;
    problem_.cases.push_back(std::move(test));
  }

  pugi::xml_node group_element(const std::string& name) const {
    return testset_.child("groups").find_child_by_attribute("group", "name", name.c_str());
  }

  void make_subtasks() {
    for (std::size_t index = 0; index < problem_.groups.size(); ++index) {
      Group& group = problem_.groups[index];
      const pugi::xml_node element = group_element(group.name);
      const bool as_a_whole =
          element.attribute("points-policy").value() == std::string_view("complete-group");
      double sum = 0;
      for (Case& test : problem_.cases) {
        if (test.group != index) continue;
        sum += test.points.value_or(0);
        test.points = as_a_whole ? std::nullopt : std::optional(test.points.value_or(0));
      }
      group.aggregation = as_a_whole ? Aggregation::min : Aggregation::sum;
      group.points = as_a_whole ? points_of(element).value_or(sum) : sum;
      for (const pugi::xml_node dependency : element.child("dependencies").children("dependency")) {
        group.depends_on.emplace_back(dependency.attribute("group").value());
      }
    }
  }

  const ProblemXml& xml_;
  pugi::xml_node testset_;
  Problem& problem_;
  std::vector<std::string> absent_;
  bool has_points_ = false;
};

}  // namespace

void read_testset(const ProblemXml& xml, pugi::xml_node testset, Problem& problem) {
  TestsetReader(xml, testset, problem).read();
}

}  // namespace judge::formats::polygon
