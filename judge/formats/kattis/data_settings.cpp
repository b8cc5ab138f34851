#include "formats/kattis/data_settings.hpp"

#include "base/text.hpp"

namespace judge::formats::kattis {
namespace {

Aggregation aggregation_at(const YamlNode& node) {
  const std::string word = to_lower(node.text());
  if (word == "sum") return Aggregation::sum;
  if (word == "min") return Aggregation::min;
  if (word == "pass-fail") return Aggregation::pass_fail;
  throw node.error("unknown way to aggregate scores", "write pass-fail, sum or min");
}

/// Legacy packages may write {name: VALIDATOR, flags: ARGUMENTS}.
std::vector<std::string> flags_in(const YamlNode& node) {
  if (!node.is_map()) return arguments_in(node);
  const YamlNode* flags = node.find("flags");
  return flags != nullptr ? arguments_in(*flags) : std::vector<std::string>();
}

void read_validator_arguments(const YamlNode& node, InheritedSettings& settings) {
  settings.validator_arguments.clear();
  settings.named_validator_arguments.clear();
  settings.only_validator.clear();
  if (!node.is_map()) {
    settings.validator_arguments = arguments_in(node);
  } else if (const YamlNode* name = node.find("name")) {
    settings.named_validator_arguments[name->text()] = flags_in(node);
    settings.only_validator = name->text();
  } else if (node.find("flags") != nullptr) {
    settings.validator_arguments = flags_in(node);
  } else {
    for (const YamlEntry& entry : node.entries()) {
      settings.named_validator_arguments[entry.key.text()] = arguments_in(entry.value);
    }
  }
}

void apply_argument_key(const YamlEntry& entry, InheritedSettings& settings) {
  const std::string& key = entry.key.text();
  if (key == "args") {
    settings.solution_arguments = arguments_in(entry.value);
  } else if (key == "output_validator_args" || key == "output_validator_flags") {
    settings.checker_arguments = flags_in(entry.value);
  } else if (key == "input_validator_args" || key == "input_validator_flags") {
    read_validator_arguments(entry.value, settings);
  }
}

/// Drafts of the format nest these under `scoring`, with shorter names.
void apply_score_key(const YamlEntry& entry, DataSettings& settings) {
  const std::string& key = entry.key.text();
  const YamlNode& value = entry.value;
  if (key == "scoring") {
    for (const YamlEntry& nested : value.entries()) apply_score_key(nested, settings);
  } else if (key == "max_score" || key == "score") {
    settings.unbounded = value.text() == "unbounded";
    if (!settings.unbounded) settings.max_score = value.number();
  } else if (key == "score_aggregation" || key == "aggregation") {
    settings.aggregation = aggregation_at(value);
  } else if (key == "require_pass" || key == "require-pass") {
    settings.require_pass = arguments_in(value);
  }
}

}  // namespace

DataSettings read_data_settings(Package& package, const fs::path& file, const InheritedSettings& from_above) {
  DataSettings settings{.inherited = from_above};
  const YamlNode root = package.read(file);
  package.warn_of_unknown_keys(root, {"on_reject",
                                      "grading",
                                      "grader_flags",
                                      "accept_score",
                                      "reject_score",
                                      "range",
                                      "args",
                                      "input_validator_flags",
                                      "output_validator_flags",
                                      "input_validator_args",
                                      "output_validator_args",
                                      "input_visualizer_args",
                                      "output_visualizer_args",
                                      "static_validator_args",
                                      "static_validation_score",
                                      "max_score",
                                      "score_aggregation",
                                      "require_pass",
                                      "scoring",
                                      "full_feedback",
                                      "hint",
                                      "description"});
  for (const YamlEntry& entry : root.entries()) {
    apply_argument_key(entry, settings.inherited);
    if (entry.key.text() == "output_validator_flags" && entry.value.is_map() &&
        entry.value.find("name") != nullptr &&
        package.list(package.problem.folder / "output_validators").size() > 1)
      package.warn(entry.value.where(), "the name is ignored: every output validator runs, with these flags");
    if (entry.value.is_null()) continue;
    apply_score_key(entry, settings);
    if (package.apply_grader_key(entry, settings.inherited.grader)) {
      settings.has_grader_keys = true;
    }
    if (entry.key.text() == "description" && entry.value.is_scalar())
      settings.description = entry.value.text();
  }
  // The flags of a custom grader are its own affair.
  GraderRules& rules = settings.inherited.grader;
  if (const YamlNode* flags = root.find("grader_flags"); flags != nullptr && !rules.custom) {
    rules.flags =
        package.known_words(*flags, {"worst_error", "no_errors", "first_error", "always_accept", "sum", "avg",
                                     "min", "max", "accept_if_any_accepted", "ignore_sample"});
  }
  return settings;
}

}  // namespace judge::formats::kattis
