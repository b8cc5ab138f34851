#include "search/input_source.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/deadline.hpp"
#include "base/text.hpp"
#include "formats/tool_command.hpp"
#include "search/known_inputs.hpp"
#include "search/mixed_inputs.hpp"

namespace judge::search {

std::unique_ptr<InputSource> inputs_for(const grade::Context& context, SourceOptions options) {
  return std::make_unique<MixedInputs>(context, std::move(options));
}

GeneratorInputs::GeneratorInputs(const grade::Context& context, Tool generator, std::uint64_t seed)
    : context_(context), generator_(std::move(generator)), seed_(seed) {
  if (formats::with_seed(generator_, 0).arguments == generator_.arguments)
    generator_.arguments.emplace_back("{seed}");
  context.tools.program_of(context.session.workers.first(), generator_, "generator");
}

std::optional<Candidate> GeneratorInputs::draw(grade::Worker& worker, std::uint64_t run,
                                               const Corpus& /*kept*/) {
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
  const std::lock_guard lock(mutex_);
  if (first_inputs_.size() < patience()) first_inputs_.emplace(run, text.hash());
  return Candidate{.input = text, .seed = seed, .scale = scale_of(text)};
}

// One that is seeded by the clock changes its output only now and then.
void GeneratorInputs::report(SearchResult& result) {
  constexpr std::size_t seeds_per_change = 10;
  std::size_t changes = 0;
  std::optional<Hash> last;
  for (const auto& entry : first_inputs_)
    changes += std::exchange(last, entry.second) != entry.second ? 1 : 0;
  if (changes == 0 || changes * seeds_per_change > first_inputs_.size()) return;
  result.obstacle = Error(
      fmt::format("{} ignores its seed: for {} seeds it printed {}", grade::title_of(generator_, "generator"),
                  first_inputs_.size(), count_of(changes, "different input")),
      "seed its random numbers with its argument, as in srand(atoi(argv[1])) or "
      "random.seed(int(sys.argv[1]))");
}

std::optional<Candidate> ExhaustiveInputs::draw(grade::Worker& /*worker*/, std::uint64_t run,
                                                const Corpus& /*kept*/) {
  const std::lock_guard lock(mutex_);
  const input::Enumerated* input = input_of(run);
  if (input == nullptr) return std::nullopt;
  return Candidate{.input = Blob(input->text), .scale = (input->weight + 1) / 2};
}

void ExhaustiveInputs::release_before(std::uint64_t run) {
  const std::lock_guard lock(mutex_);
  waiting_.erase(waiting_.begin(), waiting_.lower_bound(run));
}

ExhaustiveInputs::Covered ExhaustiveInputs::covered_before(std::uint64_t next_run) {
  const std::lock_guard lock(mutex_);
  try {
    const Deadline in_time(Clock::now() + std::chrono::seconds(1));
    const input::Enumerated* next = input_of(next_run);
    if (next != nullptr) return {false, std::max<std::size_t>(next->weight, 1) - 1, enumerator_.thinned()};
  } catch (const Cancelled&) {
    return {false, enumerator_.finished_weight(), enumerator_.thinned()};
  }
  return {enumerator_.complete(), enumerator_.finished_weight(), enumerator_.thinned()};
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
