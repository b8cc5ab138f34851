#include "formats/kattis/metadata.hpp"

#include <fmt/format.h>

#include <cctype>

#include "base/encoding.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "formats/yaml/parse.hpp"

namespace judge::formats::kattis {
namespace {

/// A key without a value says nothing.
const YamlNode* stated(const YamlNode* map, std::string_view key) {
  const YamlNode* value = map != nullptr && map->is_map() ? map->find(key) : nullptr;
  return value != nullptr && !value->is_null() ? value : nullptr;
}

double positive_number(const YamlNode& node) {
  constexpr double beyond_any_limit = 1e9;
  const double number = node.number();
  if (!(number > 0 && number < beyond_any_limit)) throw node.error("this must be a positive number");
  return number;
}

/// The format has bare numbers, but people add units.
bool has_unit(const YamlNode& node) {
  return !node.text().empty() && std::isalpha(static_cast<unsigned char>(node.text().back())) != 0;
}

Duration seconds_at(const YamlNode& node) {
  if (has_unit(node)) return parse_time_limit(node.text(), node.where());
  return scaled(std::chrono::seconds(1), positive_number(node));
}

ByteSize mebibytes_at(const YamlNode& node) {
  if (has_unit(node)) return parse_size(node.text(), node.where());
  return {static_cast<std::uint64_t>(positive_number(node) * (1 << 20))};
}

void read_version(Package& package, const YamlNode& root) {
  const YamlNode* version = stated(&root, "problem_format_version");
  if (version == nullptr || version->text().starts_with("legacy")) return;
  const bool is_draft = version->text().starts_with("2023-07") || version->text() == "draft";
  package.version = is_draft ? Version::draft : Version::current;
  if (!is_draft && !version->text().starts_with("2025-09")) {
    package.warn(version->where(), "this version of the format is unknown, and is read as 2025-09");
  }
}

/// Real packages mix the words of `type` and `validation`, so both take all of them.
void read_kind(Package& package, const YamlNode* node) {
  if (node == nullptr) return;
  for (const std::string& word :
       package.known_words(*node, {"pass-fail", "scoring", "default", "custom", "score", "interactive",
                                   "multi-pass", "submit-answer"})) {
    if (word == "scoring") {
      package.scoring = true;
    } else if (word == "custom") {
      package.wants_custom_checker = true;
    } else if (word == "interactive") {
      package.interactive = package.wants_custom_checker = true;
    } else if (word == "multi-pass" || word == "submit-answer") {
      package.problem.unsupported = "it is " + word;
    }
  }
}

void read_limits(Package& package, const YamlNode* limits) {
  Problem& problem = package.problem;
  DerivedTimeLimit derived{.multiplier = package.version == Version::legacy ? 5.0 : 2.0};
  if (const YamlNode* factor = stated(limits, "time_multiplier"))
    derived.multiplier = positive_number(*factor);
  if (const YamlNode* factor = stated(stated(limits, "time_multipliers"), "ac_to_time_limit")) {
    derived.multiplier = positive_number(*factor);
  }
  if (package.version == Version::legacy) problem.policies.slowness_margin = 2;
  for (const YamlNode* margin : {stated(limits, "time_safety_margin"),
                                 stated(stated(limits, "time_multipliers"), "time_limit_to_tle")}) {
    if (margin != nullptr) problem.policies.slowness_margin = std::max(1.0, positive_number(*margin));
  }
  if (const YamlNode* step = stated(limits, "time_resolution")) derived.resolution = seconds_at(*step);
  if (const YamlNode* time = stated(limits, "time_limit")) {
    problem.time_limit = seconds_at(*time);
  } else {
    problem.derived_time_limit = derived;
  }

  const YamlNode* memory = stated(limits, "memory");
  const YamlNode* output = stated(limits, "output");
  problem.memory_limit = memory != nullptr ? mebibytes_at(*memory) : ByteSize::mebibytes(2048);
  problem.output_limit = output != nullptr ? mebibytes_at(*output) : ByteSize::mebibytes(8);
  package.states_output_limit = output != nullptr;
  // These are what a validator is promised, so smaller ones change nothing.
  Policies& policies = problem.policies;
  if (const YamlNode* time = stated(limits, "validation_time"))
    policies.tool_time_limit = std::max(policies.tool_time_limit, seconds_at(*time));
  if (const YamlNode* size = stated(limits, "validation_memory"))
    policies.tool_memory_limit = std::max(policies.tool_memory_limit, mebibytes_at(*size));
  if (limits == nullptr) return;
  package.warn_of_unknown_keys(
      *limits, {"time_limit", "time_multiplier", "time_multipliers", "time_safety_margin", "time_resolution",
                "memory", "output", "code", "compilation_time", "compilation_memory", "validation_time",
                "validation_memory", "validation_output", "validation_passes"});
}

void read_grading(Package& package, const YamlNode* grading) {
  if (grading == nullptr || !grading->is_map()) return;
  if (const YamlNode* objective = stated(grading, "objective")) {
    for (const std::string& word : package.known_words(*objective, {"max", "min"})) {
      package.problem.scoring.lower_is_better = word == "min";
    }
  }
  for (const YamlEntry& entry : grading->entries()) {
    if (!entry.value.is_null()) package.apply_grader_key(entry, package.root_rules);
  }
}

void read_constants(Package& package, const YamlNode* constants) {
  if (constants == nullptr) return;
  std::map<std::string, std::string>& values = package.problem.solution_defaults.constants;
  for (const YamlEntry& constant : constants->entries()) {
    const std::string& name = constant.key.text();
    if (constant.value.is_map()) {
      for (const YamlEntry& variant : constant.value.entries()) {
        values[name + "." + variant.key.text()] = variant.value.text();
      }
    } else {
      values[name + ".value"] = constant.value.text();
    }
    if (const auto value = values.find(name + ".value"); value != values.end()) values[name] = value->second;
  }
}

/// A text, or else the `preferred` or first member of a map or list.
std::string descriptive_text(const YamlNode* node, std::string_view preferred) {
  if (node == nullptr || node->is_null()) return {};
  if (node->is_scalar()) return node->text();
  if (node->is_list()) return node->items().empty() ? "" : descriptive_text(&node->items()[0], preferred);
  if (const YamlNode* member = node->find(preferred)) return descriptive_text(member, preferred);
  return node->entries().empty() ? "" : descriptive_text(&node->entries()[0].value, preferred);
}

void read_problem_yaml(Package& package) {
  const fs::path file = package.problem.folder / "problem.yaml";
  const YamlNode root = fs::exists(file) ? package.read(file) : parse_yaml("", file);
  package.warn_of_unknown_keys(root, {"problem_format_version",
                                      "type",
                                      "name",
                                      "uuid",
                                      "version",
                                      "author",
                                      "credits",
                                      "source",
                                      "source_url",
                                      "license",
                                      "rights_owner",
                                      "embargo_until",
                                      "keywords",
                                      "limits",
                                      "validation",
                                      "validator_flags",
                                      "grading",
                                      "scoring",
                                      "languages",
                                      "allow_file_writing",
                                      "constants"});
  read_version(package, root);
  read_kind(package, stated(&root, "type"));
  read_kind(package, stated(&root, "validation"));
  read_limits(package, stated(&root, "limits"));
  read_grading(package, stated(&root, "grading"));
  read_grading(package, stated(&root, "scoring"));
  read_constants(package, stated(&root, "constants"));
  if (const YamlNode* flags = stated(&root, "validator_flags"))
    package.checker_arguments = arguments_in(*flags);
  package.problem.title = descriptive_text(stated(&root, "name"), "en");
  package.problem.source = descriptive_text(stated(&root, "source"), "name");
  const YamlNode* languages = stated(&root, "languages");
  if (languages != nullptr && descriptive_text(languages, "") != "all") {
    package.warn(languages->where(), "the list of languages is not enforced");
  }
}

/// The first limit to be stated wins.
void offer_time_limit(Package& package, std::string_view seconds, const Location& where) {
  Problem& problem = package.problem;
  const Duration limit = parse_time_limit(std::string(trim(seconds)) + "s", where);
  if (problem.derived_time_limit) {
    problem.derived_time_limit.reset();
    problem.time_limit = limit;
  } else if (limit != problem.time_limit) {
    package.warn(where, fmt::format("the time limit of {} is overruled by one of {}", to_string(limit),
                                    to_string(problem.time_limit)));
  }
}

void read_domjudge_ini(Package& package) {
  const fs::path file = package.problem.folder / "domjudge-problem.ini";
  if (!fs::exists(file)) return;
  const std::string text = with_lf_endings(read_text(file));
  Location where{file};
  for (const std::string_view line : split_lines(text)) {
    ++where.line;
    const std::size_t equals = line.find('=');
    if (equals == std::string_view::npos) continue;
    const std::string key = to_lower(trim(line.substr(0, equals)));
    std::string_view value = trim(line.substr(equals + 1));
    if (value.starts_with('"') || value.starts_with('\'')) value = value.substr(1, value.rfind(value[0]) - 1);
    if (value.empty()) continue;
    if (key == "timelimit") offer_time_limit(package, value, where);
    if (key == "name" && package.problem.title.empty()) package.problem.title = value;
    if ((key == "special_run" || key == "special_compare") && !package.wants_custom_checker) {
      package.warn(where, fmt::format("{} names a script on a DOMjudge server, and is ignored", key));
    }
  }
}

}  // namespace

void read_metadata(Package& package) {
  read_problem_yaml(package);
  read_domjudge_ini(package);
  const fs::path file = package.problem.folder / ".timelimit";
  if (fs::exists(file)) offer_time_limit(package, read_text(file), {file, 1});
}

}  // namespace judge::formats::kattis
