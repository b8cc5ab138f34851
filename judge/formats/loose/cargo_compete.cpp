#include "formats/loose/cargo_compete.hpp"

#include <algorithm>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "formats/folder.hpp"
#include "formats/yaml/parse.hpp"

namespace judge::formats {
namespace {

const YamlNode* stated_value(const YamlNode& node, std::string_view key) {
  const YamlNode* value = node.find(key);
  return value == nullptr || value->is_null() ? nullptr : value;
}

// As in "2s 500ms".
Duration summed_duration(const YamlNode& node) {
  Duration sum{};
  for (const std::string_view part : split_words(node.text())) sum += parse_duration(part, node.where());
  return sum;
}

void read_cargo_compete_match(const YamlNode& match, Problem& problem) {
  compare::Options& options = problem.comparison;
  if (match.is_scalar() && match.text() == "Exact") options.mode = compare::Mode::exact;
  if (match.is_scalar() && match.text() == "Lines") options.mode = compare::Mode::lines;
  if (!match.is_map()) return;
  const YamlNode* reals = match.find("Float");
  if (reals == nullptr) {
    return problem.warnings.push_back(
        {match.where(), "cargo-compete's checker is not run; give one with --checker"});
  }
  for (const char* key : {"absolute_error", "relative_error"}) {
    if (const YamlNode* error = stated_value(*reals, key))
      options.tolerance = std::max(options.tolerance.value_or(0), error->number());
  }
}

}  // namespace

bool is_cargo_compete_file(const fs::path& file) {
  if (extension_of(file) != ".yml" || !is_file(file)) return false;
  const std::string text = "\n" + read_text(file);
  const auto types = {"\ntype: Batch", "\ntype: Interactive", "\ntype: Unsubmittable"};
  return std::any_of(types.begin(), types.end(),
                     [&](const char* type) { return text.find(type) != std::string::npos; });
}

fs::path cargo_compete_package(const fs::path& folder) {
  fs::path package = folder.filename() == "bin" ? folder.parent_path() : folder;
  if (package.filename() == "src") package = package.parent_path();
  if (!is_file(package / "Cargo.toml")) return {};
  const std::vector<fs::path> files = list_folder(package / "testcases").files;
  return std::any_of(files.begin(), files.end(), is_cargo_compete_file) ? package : fs::path();
}

CaseFile read_cargo_compete_file(const fs::path& file, Problem& problem) {
  const YamlNode root = read_yaml(file);
  root.allow_only({"type", "timelimit", "match", "cases", "extend"});
  CaseFile result;
  if (const YamlNode* type = root.find("type"); type != nullptr && type->text() == "Interactive")
    result.warnings.push_back({type->where(), "this problem is interactive, so it needs --interactor"});
  if (const YamlNode* limit = stated_value(root, "timelimit")) problem.time_limit = summed_duration(*limit);
  if (const YamlNode* match = stated_value(root, "match")) read_cargo_compete_match(*match, problem);
  const YamlNode* cases = stated_value(root, "cases");
  if (cases == nullptr) return result;
  check_case_count(cases->items().size(), cases->where());
  for (const YamlNode& node : cases->items()) {
    node.allow_only({"name", "in", "out", "timelimit", "match"});
    const YamlNode* input = node.find("in");
    if (input == nullptr) throw node.error("this case has no input", "give it the key \"in\"");
    Case test{.name = std::to_string(result.cases.size() + 1),
              .input = Blob(with_last_newline(input->text())),
              .hand_written = true,
              .where = node.where()};
    if (const YamlNode* name = stated_value(node, "name")) test.name = name->text();
    check_case_name(test.name, test.where);
    if (const YamlNode* answer = stated_value(node, "out")) test.answer = Blob(answer->text());
    if (const YamlNode* limit = stated_value(node, "timelimit")) test.time_limit = summed_duration(*limit);
    if (const YamlNode* match = stated_value(node, "match"))
      result.warnings.push_back({match->where(), "the match of a single case is not read"});
    result.cases.push_back(std::move(test));
  }
  return result;
}

}  // namespace judge::formats
