#include "commands/verify/validation.hpp"

#include <fmt/format.h>

namespace judge::commands::verify {
namespace {

Finding invalid_input(const Case& test, const std::string& reason, const std::string& excerpt = {}) {
  const auto* stored = std::get_if<Blob>(&test.input);
  const bool has_file = stored != nullptr && !stored->path().empty();
  return {.severity = Severity::error,
          .test = test.name,
          .message = "invalid input: " + reason,
          .details = excerpt,
          .where = has_file ? Location{stored->path()} : test.where};
}

}  // namespace

Validation::Validation(const grade::Context& context, const suite::ResultCache& result_cache,
                       Findings& findings)
    : context_(context), result_cache_(result_cache) {
  for (const Tool& validator : context.problem.validators) {
    try {
      context.tools.program_of(context.session.workers.first(), validator, "validator");
      validators_.push_back(&validator);
    } catch (const program::MissingToolchain& missing) {
      findings.push_back({.message = fmt::format("{} is skipped: {}", grade::title_of(validator, "validator"),
                                                 missing.what()),
                          .hint = missing.hint});
    } catch (const Error& error) {
      findings.push_back(finding_of(error, Severity::fault));
    }
  }
}

Findings Validation::check(grade::Worker& worker, const grade::ReadyCase& ready) const {
  if (ready.test->reference_only) return {};
  Findings findings = by_description(ready);
  for (const Tool* validator : validators_) {
    if (findings.empty()) findings = by_program(worker, *validator, ready);
  }
  return findings;
}

Findings Validation::by_description(const grade::ReadyCase& ready) const {
  const Case& test = *ready.test;
  const input::Description* description = context_.inputs.description_for(test);
  if (description == nullptr) return {};
  const auto& constraints = context_.problem.groups.at(test.group).constraints;
  Hasher key;
  key.add("description").add(description->text()).add(constraints ? constraints->text : "");
  key.add(ready.input.hash()).add(std::uint64_t{test.hand_written});

  const suite::ResultCache::Lines objection =
      result_cache_.remembered(key, [&]() -> suite::ResultCache::Lines {
        const auto layout = test.hand_written ? input::Layout::lenient : input::Layout::strict;
        const auto violation = description->validate(ready.input.view().bytes(), layout);
        if (!violation) return {};
        return {
            fmt::format("line {}, column {}: {}{}", violation->line, violation->column, violation->message,
                        violation->only_layout ? " (only the layout is at fault)" : ""),
            violation->excerpt};
      });
  if (objection.empty()) return {};
  return {invalid_input(test, objection[0], objection[1])};
}

Findings Validation::by_program(grade::Worker& worker, const Tool& validator,
                                const grade::ReadyCase& ready) const {
  const Case& test = *ready.test;
  if (!applies_to(validator, test)) return {};
  // By Kattis's rules, refusing CRLF and byte order marks is the validator's job.
  const auto* stored = std::get_if<Blob>(&test.input);
  const bool sees_file = stored != nullptr && validator.protocol == Protocol::kattis &&
                         context_.problem.policies.keeps_file_bytes;
  const Blob& text = sees_file ? *stored : ready.input;
  Hasher key;
  for (const auto& [name, bytes] : ready.extra_files) key.add(name).add(bytes.hash());
  key.add("validator").add(context_.tools.program_of(worker, validator, "validator").key);
  key.add(static_cast<std::uint64_t>(validator.protocol)).add(text.hash());
  for (const std::string& argument : arguments_for_validator(validator, test)) key.add(argument);
  try {
    const suite::ResultCache::Lines objection =
        result_cache_.remembered(key, [&]() -> suite::ResultCache::Lines {
          const auto said = context_.inputs.objection_of(worker, validator, text, &test);
          return said ? suite::ResultCache::Lines{*said} : suite::ResultCache::Lines();
        });
    if (objection.empty()) return {};
    return {invalid_input(test, objection[0])};
  } catch (const ProblemFault& fault) {
    return {finding_of(fault, Severity::fault, test.name)};
  }
}

}  // namespace judge::commands::verify
