#include "commands/gen/gen.hpp"

#include <fmt/format.h>

#include <atomic>
#include <utility>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "formats/folder.hpp"
#include "input/shortfall.hpp"
#include "problem/description.hpp"

namespace judge::commands::gen {
namespace {

constexpr std::size_t enumerated_by_default = 1000;

input::Description description_to_draw_from(const Problem& problem, const GenRequest& request) {
  const std::optional<input::Description> description = description_of(problem);
  if (!description) {
    throw Error(
        "there is no description of the input to generate from",
        "pass one, as in --input-format 'n: 1..1e5; a[n]: 1..1e9', or add input_format to problem.yaml");
  }
  return description->narrowed(request.overrides.text, request.overrides.where);
}

void list_enumerated(const input::Description& description, std::size_t most, GenResult& result) {
  input::Enumerator enumerator(description);
  std::optional<input::Enumerated> next = enumerator.next();
  // Looking one ahead tells whether the last input was the last of all, or of its weight.
  for (; next && result.inputs.size() < most; next = enumerator.next())
    result.inputs.push_back({.text = std::move(next->text)});
  if (result.inputs.empty()) throw Error("found no input that meets the description");
  result.enumeration = {!next && enumerator.complete(), enumerator.finished_weight(), enumerator.thinned()};
}

/// Enumerated inputs come with their text, and random ones with what to draw it from.
GenResult plan_inputs(const Problem& problem, const input::Description& description,
                      const GenRequest& request) {
  GenResult result{.problem = problem.name};
  if (request.exhaustive) {
    list_enumerated(description, request.count.value_or(enumerated_by_default), result);
    return result;
  }
  const std::size_t count = request.count.value_or(1);
  for (std::size_t position = 0; position < count; ++position) {
    result.inputs.push_back({.seed = request.seed + position,
                             .size = request.size.value_or(input::rising_size(position, count))});
  }
  return result;
}

std::string take_text(const input::Description& description, GeneratedInput& planned) {
  if (planned.seed && planned.size) {
    input::InputWithShortfalls made =
        input::generate_with_shortfalls(description, *planned.seed, *planned.size);
    planned.text = std::move(made.text);
    planned.shortfalls = std::move(made.shortfalls);
  }
  std::string text = std::exchange(planned.text, std::nullopt).value_or("");
  planned.bytes = text.size();
  return text;
}

/// The input is written first, so that it is there to look at if the reference fails on it.
void write_generated_input(const fs::path& path, const std::string& text) {
  const fs::path answer = fs::path(path).replace_extension(".ans");
  if (formats::is_present(path) && read_file(path) == text) return;
  if (formats::is_present(path) || formats::is_present(answer)) {
    throw Error(Location{formats::is_present(path) ? path : answer},
                "this file exists, and belongs to another input",
                "remove it, or choose another --name, --seed or --out");
  }
  write_file_atomically(path, text);
}

void write_generated_answer(const fs::path& path, const Blob& answer) {
  if (!formats::is_present(path)) return write_file_atomically(path, answer.view().bytes());
  if (split_words(read_text(path)) == split_words(decode_text(answer.text()))) return;
  throw Error(Location{path}, "this file exists, and differs from the reference's answer",
              "remove it to take the reference's, or choose another --name, --seed or --out");
}

std::string origin_of(const GeneratedInput& made, const GenRequest& request) {
  const std::string narrowing = request.overrides.text.empty() ? "" : ", with " + request.overrides.text;
  if (!made.seed || !made.size) return "enumerated" + narrowing;
  return fmt::format("generated from seed {}, size {}{}", *made.seed, to_string(*made.size), narrowing);
}

}  // namespace

GenResult generate_inputs(const Problem& problem, const GenRequest& request, GenObserver& observer) {
  const input::Description description = description_to_draw_from(problem, request);
  GenResult result = plan_inputs(problem, description, request);
  for (std::size_t position = 0; position < result.inputs.size(); ++position) {
    std::string text = take_text(description, result.inputs[position]);
    if (!observer.take_input(position, text)) result.inputs[position].text = std::move(text);
  }
  return result;
}

GenResult generate_cases(const grade::Context& context, const GenRequest& request, Observer& observer) {
  const Problem& problem = context.problem;
  const input::Description description = description_to_draw_from(problem, request);
  if (request.save) formats::require_writable(problem);
  GenResult result = plan_inputs(problem, description, request);
  std::vector<formats::NewCase> cases(request.save ? result.inputs.size() : 0);
  std::atomic<std::size_t> done = 0;
  std::atomic<bool> answered = false;

  context.session.workers.for_each(result.inputs.size(), [&](grade::Worker& worker, std::size_t position) {
    observer.progress("generating", done++, result.inputs.size());
    GeneratedInput& made = result.inputs[position];
    const std::string text = take_text(description, made);
    if (!request.folder.empty()) {
      made.file = request.folder / fmt::format("{}-{}.in", request.name.empty() ? "gen" : request.name,
                                               made.seed.value_or(position + 1));
      write_generated_input(made.file, text);
    }
    const std::optional<Blob> answer = context.reference.answer(worker, grade::ReadyCase(Blob(text)));
    if (answer) answered = true;
    if (answer && !request.folder.empty()) {
      made.answer_file = fs::path(made.file).replace_extension(".ans");
      write_generated_answer(made.answer_file, *answer);
    }
    if (request.save)
      cases[position] = {request.name, text, answer ? std::optional(answer->text()) : std::nullopt,
                         origin_of(made, request)};
  });

  if (answered && problem.reference) result.reference = problem.reference->name;
  const std::vector<formats::SavedCase> saved = formats::save_cases(problem, cases, "generated");
  for (std::size_t position = 0; position < saved.size(); ++position)
    result.inputs[position].saved = saved[position];
  return result;
}

}  // namespace judge::commands::gen
