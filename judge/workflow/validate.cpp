#include "workflow/validate.hpp"

#include <algorithm>
#include <atomic>
#include <variant>

#include "base/text.hpp"
#include "formats/folder.hpp"
#include "input/model/print.hpp"
#include "input/read/reader.hpp"

namespace judge::workflow {
namespace {

/// Validator programs are strict, so under lenient reading they get the input in strict form.
Blob tidied_for_validators(const grade::Inputs& inputs, const Blob& text) {
  if (inputs.description() == nullptr) return text;
  const input::Syntax& syntax = inputs.description()->syntax();
  return Blob(input::print(
      syntax, std::get<input::Values>(input::read(syntax, text.view().bytes(), input::Layout::lenient))));
}

std::optional<input::Violation> first_violation(const grade::Grader& grader, grade::Worker& worker, Blob text,
                                                input::Layout layout) {
  const grade::Inputs& inputs = grader.inputs();
  const bool lenient = layout == input::Layout::lenient;
  if (lenient) text = inputs.cleaned(text);
  if (inputs.description() != nullptr) {
    if (auto violation = inputs.description()->validate(text.view().bytes(), layout)) return violation;
  }
  if (grader.problem().validators.empty()) return std::nullopt;
  const auto objection =
      inputs.validators_objection(worker, lenient ? tidied_for_validators(inputs, text) : text, nullptr);
  return objection ? std::optional(input::Violation{.message = *objection}) : std::nullopt;
}

}  // namespace

std::size_t ValidateResult::invalid_count() const {
  return std::count_if(inputs.begin(), inputs.end(),
                       [](const ValidatedInput& each) { return each.violation.has_value(); });
}

std::vector<InputToValidate> inputs_at(const fs::path& path) {
  if (!formats::is_folder(path)) {
    // A pipe, such as the shell's <(command), has no size and can be read only once.
    if (!formats::is_file(path)) return {{path, Blob(read_file(path))}};
    return {{path, Blob::of_file(path)}};
  }
  std::vector<InputToValidate> inputs;
  for (const fs::directory_entry& entry :
       fs::recursive_directory_iterator(path, fs::directory_options::skip_permission_denied)) {
    if (to_lower(entry.path().extension().string()) == ".in" && formats::is_file(entry.path()))
      inputs.push_back({entry.path(), Blob::of_file(entry.path())});
  }
  if (inputs.empty()) {
    throw Error(Location{path}, "this folder has no .in files",
                "name the files to check; `judge verify` checks a problem's own cases");
  }
  std::sort(inputs.begin(), inputs.end(),
            [](const auto& a, const auto& b) { return natural_less(a.name.native(), b.name.native()); });
  return inputs;
}

ValidateResult validate_inputs(const grade::Grader& grader, const std::vector<InputToValidate>& inputs,
                               input::Layout layout, Observer& observer) {
  if (grader.inputs().description() == nullptr && grader.problem().validators.empty()) {
    throw Error(
        "there is no description of the input, and no validator, to check against",
        "pass one, as in --input-format 'n: 1..1e5; a[n]: 1..1e9', or add input_format to problem.yaml");
  }
  ValidateResult result{grader.problem().name, std::vector<ValidatedInput>(inputs.size())};
  std::atomic<std::size_t> done = 0;
  grader.session().workers.for_each(inputs.size(), [&](grade::Worker& worker, std::size_t at) {
    observer.progress("validating", done++, inputs.size());
    result.inputs[at] = {inputs[at].name, first_violation(grader, worker, inputs[at].text, layout)};
  });
  return result;
}

}  // namespace judge::workflow
