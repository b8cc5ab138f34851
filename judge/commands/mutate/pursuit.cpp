#include "commands/mutate/pursuit.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <mutex>
#include <unordered_set>

#include "base/text.hpp"
#include "search/input_source.hpp"

namespace judge::commands::mutate {
namespace {

constexpr std::uint64_t draws_per_round = 100;
constexpr std::uint64_t most_draws = 2000;
/// Large inputs find overflows, and a few do it as well as many.
constexpr ByteSize large_input = ByteSize::kibibytes(16);
constexpr ByteSize quota_of_large_inputs = ByteSize::mebibytes(24);
/// Most survivors are right, and a slow one must not take the others' time.
constexpr Duration time_per_survivor = std::chrono::seconds(4);
constexpr Duration time_for_reference = std::chrono::seconds(20);

class Pursuit {
 public:
  Pursuit(const grade::Context& context, const MutateRequest& request, Clock::time_point deadline,
          Observer& observer)
      : context_(context),
        workers_(context.session.workers),
        reference_(*context.reference.built(workers_.first())),
        deadline_(deadline),
        observer_(observer) {
    const input::Description* description = context.inputs.description();
    supply_ =
        search::inputs_for(context, {description != nullptr ? std::optional(*description) : std::nullopt,
                                     request.generator, request.seed});
    has_sizes_ = !request.generator;
  }

  bool run(std::vector<Survivor>& survivors) {
    for (std::uint64_t first = 0; first < most_draws && reference_spent_ < time_for_reference;
         first += draws_per_round) {
      std::vector<Survivor*> at_large;
      for (Survivor& survivor : survivors) {
        if (!survivor.mutant->witness && survivor.spent < time_per_survivor) at_large.push_back(&survivor);
      }
      if (at_large.empty()) break;
      observer_.progress(fmt::format("stress-testing {}", count_of(at_large.size(), "survivor")), first,
                         most_draws);
      const std::vector<grade::ReadyCase> samples = answered(drawn(first));
      workers_.for_each(at_large.size(), [&](grade::Worker& worker, std::size_t index) {
        chase(worker, *at_large[index], samples);
      });
      if (is_late()) return false;
    }
    return true;
  }

 private:
  bool is_late() const { return Clock::now() > deadline_; }

  /// New inputs, the small ones first.
  std::vector<Blob> drawn(std::uint64_t first) {
    std::vector<Blob> inputs;
    for (std::uint64_t run = first; run < first + draws_per_round && !is_late(); ++run) {
      context_.session.cancellation.throw_if_requested();
      const bool has_had_enough = large_bytes_ >= quota_of_large_inputs.bytes;
      if (has_had_enough && has_sizes_ && input::search_size(run) >= least_large_size_) continue;
      const std::optional<search::Candidate> draw = supply_->draw(workers_.first(), run, {});
      if (!draw || !seen_.insert(draw->input.hash()).second) continue;
      if (draw->input.size() > large_input.bytes) {
        least_large_size_ = std::min(least_large_size_, draw->size.value_or(least_large_size_));
        if (has_had_enough) continue;
        large_bytes_ += draw->input.size();
      }
      inputs.push_back(draw->input);
    }
    std::ranges::stable_sort(inputs, {}, &Blob::size);
    return inputs;
  }

  std::vector<grade::ReadyCase> answered(const std::vector<Blob>& inputs) {
    std::vector<std::optional<grade::ReadyCase>> outcomes(inputs.size());
    workers_.while_true(inputs.size(), [&](grade::Worker& worker, std::size_t index) {
      outcomes[index] = answer(worker, inputs[index]);
      const std::lock_guard lock(mutex_);
      return !is_late() && reference_spent_ < time_for_reference;
    });
    std::vector<grade::ReadyCase> samples;
    for (std::optional<grade::ReadyCase>& outcome : outcomes) {
      if (outcome) samples.push_back(std::move(*outcome));
    }
    return samples;
  }

  /// Nothing for an input that would not do as a case.
  std::optional<grade::ReadyCase> answer(grade::Worker& worker, const Blob& input) {
    if (context_.inputs.validators_objection(worker, input, nullptr)) return std::nullopt;
    grade::ReadyCase ready(input);
    grade::Execution run = execute(context_, worker, reference_, ready, {.confirm = false, .warm = true});
    if (!run.ended_well() && run.result.warm)
      run = execute(context_, worker, reference_, ready, {.confirm = false});
    {
      const std::lock_guard lock(mutex_);
      reference_spent_ += run.result.cpu_time;
    }
    if (!run.ended_well()) {
      observer_.warn(
          {{},
           fmt::format("the reference {} itself gets {} on some valid input; `judge stress` finds one",
                       reference_.solution.name, to_string(run.outcome.verdict))});
      return std::nullopt;
    }
    // A copy in memory, since each output is an open file.
    if (grade::needs_answers(context_.problem))
      ready.answer = Blob(as_answer(context_, reference_, run).text());
    return ready;
  }

  void chase(grade::Worker& worker, Survivor& survivor, const std::vector<grade::ReadyCase>& samples) const {
    Mutant& mutant = *survivor.mutant;
    for (const grade::ReadyCase& sample : samples) {
      if (mutant.witness || survivor.spent >= time_per_survivor || is_late()) return;
      const grade::CaseResult result = grade_case(context_, worker, survivor.built, sample,
                                                  {.confirm = false, .warm = true, .explain = false});
      ++mutant.inputs_tried;
      survivor.spent += result.cpu_time;
      if (!is_failure(result.verdict)) continue;
      // An answer that varies from run to run would make every mutant look wrong.
      if (is_failure(grade_case(context_, worker, reference_, sample, {.explain = false}).verdict)) continue;
      mutant.witness = prove(context_, worker, survivor.built, sample);
      if (mutant.witness) mutant.status = Mutant::Status::missed;
    }
  }

  const grade::Context& context_;
  grade::Workers& workers_;
  const grade::BuiltSolution& reference_;
  Clock::time_point deadline_;
  Observer& observer_;
  std::unique_ptr<search::InputSource> supply_;
  bool has_sizes_ = false;

  std::unordered_set<Hash> seen_;
  std::uint64_t large_bytes_ = 0;
  input::Size least_large_size_ = input::Size::max();
  std::mutex mutex_;
  Duration reference_spent_{};
};

}  // namespace

bool pursue(const grade::Context& context, const MutateRequest& request, std::vector<Survivor>& survivors,
            Clock::time_point deadline, Observer& observer) {
  return Pursuit(context, request, deadline, observer).run(survivors);
}

}  // namespace judge::commands::mutate
