#include "search/input_source.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "formats/tool_command.hpp"
#include "input/search/seed.hpp"

namespace judge::search {
namespace {

/// Sizes up to this one are there to be compared, so they are lowered for a weak reference.
constexpr std::uint64_t largest_small_size = 16;
constexpr std::uint64_t bytes_per_scale = 8;
constexpr std::uint64_t most_retries = 8;

}  // namespace

std::optional<Candidate> RandomInputs::draw(grade::Worker& /*worker*/, std::uint64_t run,
                                       std::uint64_t easy_scale) {
  input::Size size = size_for(run);
  if (size.steps <= largest_small_size) size.steps = std::min(size.steps, easy_scale);
  // Under a tight `require`, generation gives up now and then. That must not end a search.
  for (std::uint64_t attempt = 0;; ++attempt) {
    const std::uint64_t seed = input::search_seed(seed_ + attempt, run);
    try {
      return Candidate{Blob(description_.generate(seed, size)), seed, size, size.steps};
    } catch (const Error&) {
      if (attempt == most_retries) throw;
      size = input::search_size(run % 100);
    }
  }
}

void RandomInputs::record(const Candidate& draw, Duration time, bool was_repeat) {
  if (!shares_ || !draw.size) return;
  const std::lock_guard lock(mutex_);
  shares_->record(*draw.size, time, was_repeat);
}

input::Size RandomInputs::size_for(std::uint64_t run) {
  const input::Size wanted = input::search_size(run);
  if (!shares_) return wanted;
  const std::lock_guard lock(mutex_);
  return shares_->granted(wanted);
}

GeneratorInputs::GeneratorInputs(const grade::Context& context, Tool generator, std::uint64_t seed)
    : context_(context), generator_(std::move(generator)), seed_(seed) {
  if (formats::with_seed(generator_, 0).arguments == generator_.arguments)
    generator_.arguments.emplace_back("{seed}");
}

std::optional<Candidate> GeneratorInputs::draw(grade::Worker& worker, std::uint64_t run,
                                          std::uint64_t /*easy_scale*/) {
  const std::uint64_t seed = seed_ + run;
  // A copy in memory, since a search holds many and each output is an open file.
  const Blob text(context_.inputs.print(worker, {formats::with_seed(generator_, seed)}).text());
  if (const input::Description* description = context_.inputs.description()) {
    if (const auto violation = description->validate(text.view().bytes(), input::Layout::lenient)) {
      Error error =
          violation->in(fmt::format("{} with seed {}", generator_.source.path.filename().string(), seed));
      error.hint = "the generator printed an input that the description does not allow: mend one of the two";
      throw Error(error);
    }
  }
  return Candidate{.input = text, .seed = seed, .scale = 1 + text.size() / bytes_per_scale};
}

std::optional<Candidate> ExhaustiveInputs::draw(grade::Worker& /*worker*/, std::uint64_t run,
                                           std::uint64_t /*easy_scale*/) {
  const std::lock_guard lock(mutex_);
  const input::Enumerated* input = input_of(run);
  if (input == nullptr) return std::nullopt;
  return Candidate{.input = Blob(input->text), .scale = (input->weight + 1) / 2, .weight = input->weight};
}

void ExhaustiveInputs::release_before(std::uint64_t run) {
  const std::lock_guard lock(mutex_);
  waiting_.erase(waiting_.begin(), waiting_.lower_bound(run));
}

ExhaustiveInputs::Covered ExhaustiveInputs::covered_before(std::uint64_t next_run) {
  const std::lock_guard lock(mutex_);
  const input::Enumerated* next = input_of(next_run);
  if (next == nullptr) return {enumerator_.complete(), enumerator_.finished_weight(), enumerator_.thinned()};
  return {false, std::max<std::size_t>(next->weight, 1) - 1, enumerator_.thinned()};
}

const input::Enumerated* ExhaustiveInputs::input_of(std::uint64_t run) {
  while (listed_ <= run) {
    std::optional<input::Enumerated> input = enumerator_.next();
    if (!input) return nullptr;
    waiting_.emplace(listed_++, std::move(*input));
  }
  return &waiting_.at(run);
}

}  // namespace judge::search
