#include "commands/profile/sweep.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "base/deadline.hpp"

namespace judge::commands::profile {
namespace {

using namespace std::chrono_literals;

constexpr double telling_seconds = 0.1;  // A rise that stands well clear of noise.
constexpr Duration time_for_one_variable = 1500ms;
constexpr std::size_t most_points = 10;

/// No run is left to go on for longer than this.
Duration longest_run(const Overhead& overhead) { return 600ms + scaled(1s, 8 * overhead.seconds); }

Overhead measure_overhead(const Timer& timer) {
  const Blob smallest(timer.description.generate(timer.seed, {0}, {.numbers = input::NumberMode::near_zero}));
  std::vector<double> times;
  for (Duration spent{}; times.size() < 9 && spent < 500ms;) {
    const Timing timing = timer.run(smallest, 1s);
    times.push_back(seconds_in(timing.cpu_time));
    spent += timing.failed() ? 1s : timing.cpu_time;
  }
  std::sort(times.begin(), times.end());
  const double fastest = times.front();
  return {fastest, std::max({Overhead().noise, 0.02 * fastest, times[times.size() / 3] - fastest})};
}

class Sweep {
 public:
  Sweep(const Timer& timer, const Overhead& overhead, Variable variable, std::vector<Variable> others)
      : timer_(timer), overhead_(overhead), variable_(std::move(variable)), others_(std::move(others)) {}

  Curve run(bool bound_is_affordable) {
    Curve curve{.variable = variable_.name, .bound = variable_.high};
    bool had_time = true;
    try {
      if (std::optional<Sample> first = find_first()) {
        samples_ = {*first};
        std::optional<Sample> last = bound_is_affordable ? sample_at(variable_.high) : std::nullopt;
        fill_in_below(last ? *last : climb());
        time_again();
      }
    } catch (const OutOfTime&) {
      had_time = false;
    }
    for (const Sample& sample : samples_)
      curve.points.push_back({static_cast<double>(sample.value), sample.seconds});
    curve.growth = fit_growth(curve.points, overhead_);
    if (samples_.empty()) {
      curve.growth.doubt =
          had_time ? "it fails or is too slow even on small inputs" : "there was no time to measure it";
    } else {
      curve.held.assign(samples_.back().assignments.begin() + 1, samples_.back().assignments.end());
    }
    if (had_time) count_steps(curve.growth);
    return curve;
  }

 private:
  struct Sample {
    std::int64_t value = 0;
    std::vector<Assignment> assignments;
    Blob input;
    double seconds = 0;
  };

  /// Nothing if the run fails or takes too long.
  std::optional<Sample> sample_at(std::int64_t value) {
    const Setting setting = setting_with(timer_.description, {variable_.name, value}, others_);
    if (setting.assignments.empty() || setting.assignments.front().name != variable_.name)
      return std::nullopt;
    timer_.observer.progress("timing " + to_string(setting.assignments));
    const std::optional<Blob> input =
        largest_input(setting.description, timer_.seed, input::Style::uniform());
    if (!input) return std::nullopt;
    const Timing timing = time(*input);
    if (timing.failed()) return std::nullopt;
    return Sample{setting.assignments.front().value, setting.assignments, *input,
                  seconds_in(timing.cpu_time)};
  }

  /// The others keep the values that they have at this variable's bound, so that none grows as it falls.
  /// If they alone are too slow, they are turned down.
  std::optional<Sample> find_first() {
    for (const Assignment& assignment :
         setting_with(timer_.description, {variable_.name, variable_.high}, others_).assignments) {
      for (Variable& other : others_) {
        if (other.name == assignment.name) other.high = assignment.value;
      }
    }
    for (int attempt = 0; attempt < 3; ++attempt) {
      if (auto sample = sample_at(std::max<std::int64_t>(variable_.low, 1))) return sample;
      if (others_.size() < 2) break;
      for (Variable& other : others_)
        other.high = other.low + std::llround(std::sqrt(other.high - other.low));
    }
    return std::nullopt;
  }

  double rise_of(const Sample& sample) const { return sample.seconds - samples_.front().seconds; }

  /// Raises the value until the time tells. After going too far, it closes in from both sides.
  Sample climb() {
    const double wanted = std::max(telling_seconds, 2 * samples_.front().seconds);
    Sample reached = samples_.front();
    std::optional<double> too_far;
    for (int failures = 0; rise_of(reached) < wanted && failures < 4 && has_time();) {
      const auto from = static_cast<double>(reached.value);
      const double step = rise_of(reached) < wanted / 30 || reached.value > 1'000'000 ? 4 : 2;
      const double aim = std::min(too_far ? std::sqrt(from * *too_far) : from * step, 9e18);
      const std::int64_t value = std::min<std::int64_t>(std::llround(aim), variable_.high);
      if (value <= reached.value || (too_far && static_cast<double>(value) >= *too_far)) break;
      if (const std::optional<Sample> sample = sample_at(value)) {
        if (sample->value <= reached.value) break;
        reached = *sample;
      } else {
        too_far = static_cast<double>(value);
        ++failures;
      }
    }
    return reached;
  }

  /// Adds points where the time jumps the most, so that they end up evenly spread whatever the curve is.
  void fill_in_below(const Sample& last) {
    if (last.value > samples_.front().value) samples_.push_back(last);
    const double other_work = samples_.front().seconds - overhead_.seconds;
    const double faintest = std::max({2 * overhead_.noise, other_work / 10, rise_of(last) / 64});
    const auto jump_at = [&](std::size_t index) {
      if (samples_[index].value - samples_[index - 1].value < 2) return 0.0;
      return rise_of(samples_[index]) / std::max(rise_of(samples_[index - 1]), faintest);
    };
    while (samples_.size() > 1 && samples_.size() < most_points) {
      std::size_t widest = 1;
      for (std::size_t index = 2; index < samples_.size(); ++index) {
        if (jump_at(index) > jump_at(widest)) widest = index;
      }
      if (jump_at(widest) < 2.2) return;
      const std::int64_t low = samples_[widest - 1].value;
      const std::int64_t high = samples_[widest].value;
      const std::int64_t middle = std::llround(std::sqrt(low) * std::sqrt(high));
      const std::optional<Sample> sample =
          sample_at(std::clamp(std::max(middle, high / 4), low + 1, high - 1));
      if (!sample || sample->value <= low || sample->value >= high) return;
      samples_.insert(samples_.begin() + static_cast<std::ptrdiff_t>(widest), *sample);
    }
  }

  /// Other work only ever adds time, so the least counts. Whole rounds spread a disturbance over all points.
  void time_again() {
    for (int round = 0; round < 8 && has_time() && (round < 4 || spent_ < 500ms); ++round) {
      for (Sample& sample : samples_) {
        const Timing timing = time(sample.input);
        if (!timing.failed()) sample.seconds = std::min(sample.seconds, seconds_in(timing.cpu_time));
      }
    }
  }

  /// A structure that outgrows the caches makes each step slower, and n log n look like n^1.5. A wider gap
  /// than that is work that is not counted, inside a library.
  void count_steps(Growth& growth) const {
    constexpr double most_from_caches = 0.6;
    if (!timer_.count_work || growth.form != Growth::Form::power || growth.exponent <= 1.3) return;
    const Deadline unhurried(Deadline::never);
    const Sample& last = samples_.back();
    const auto earlier = std::find_if(samples_.rbegin(), samples_.rend() - 2,
                                      [&](const Sample& each) { return each.value <= last.value / 4; });
    std::vector<double> steps;
    for (const Sample* sample : {&samples_.front(), &*earlier, &last}) {
      const auto coverage = timer_.count_work(sample->input, longest_run(overhead_) * 3);
      if (!coverage || (!steps.empty() && static_cast<double>(coverage->work) <= steps.back())) return;
      steps.push_back(static_cast<double>(coverage->work));
    }
    const double exponent = std::log((steps[2] - steps[0]) / (steps[1] - steps[0])) /
                            std::log(static_cast<double>(last.value) / static_cast<double>(earlier->value));
    if (exponent < growth.exponent && growth.exponent - exponent <= most_from_caches)
      growth.counted_exponent = exponent;
  }

  /// Counts the solution's time alone, so that a busy machine gets as many points as a quiet one.
  bool has_time() const { return spent_ < time_for_one_variable + scaled(1s, 30 * overhead_.seconds); }

  Timing time(const Blob& input) {
    Timing timing = timer_.run(input, longest_run(overhead_));
    if (!timing.failed()) spent_ += timing.cpu_time;
    return timing;
  }

  const Timer& timer_;
  const Overhead& overhead_;
  Variable variable_;
  std::vector<Variable> others_;  ///< Includes the variable itself.
  std::vector<Sample> samples_;   ///< In rising order.
  Duration spent_{};
};

/// A variable that is too slow at its bound is held at a cheap value while the others vary.
void hold_back(Variable& variable, const Curve& curve) {
  if (curve.reaches_bound() || curve.points.size() < 2) return;
  const double first = curve.points.front().seconds;
  const double cheap = first + (curve.points.back().seconds - first) / 3;
  for (const Point& point : curve.points) {
    if (point.seconds <= cheap) variable.high = std::llround(point.value);
  }
}

auto importance_of(const Curve& curve) {
  const double projected = curve.reaches_bound() ? 0 : curve.seconds_at_bound().value_or(0);
  return std::tuple(curve.growth.grows(), projected, curve.growth.exponent,
                    curve.growth.form == Growth::Form::unknown);
}

}  // namespace

std::optional<double> Curve::seconds_at_bound() const {
  if (reaches_bound()) return points.back().seconds;
  if (growth.grows()) return growth.seconds_at(static_cast<double>(bound));
  return std::nullopt;
}

Curves measure_curves(const Timer& timer, const Timing& largest, Duration budget) {
  Curves curves{measure_overhead(timer), {}};
  const bool is_affordable = !largest.failed() && largest.cpu_time < longest_run(curves.overhead);
  std::vector<Variable> variables = variables_of(timer.description);

  // The widest range is the likeliest to be out of reach, and should be swept while the rest are at their
  // bounds.
  std::vector<Variable*> widest_first;
  for (Variable& variable : variables) {
    if (variable.high > std::max<std::int64_t>(variable.low, 1)) widest_first.push_back(&variable);
  }
  std::stable_sort(widest_first.begin(), widest_first.end(),
                   [](const Variable* left, const Variable* right) { return left->high > right->high; });
  const Deadline in_time(Clock::now() + std::max<Duration>(budget * 2, 15s));
  for (Variable* variable : widest_first) {
    curves.by_importance.push_back(Sweep(timer, curves.overhead, *variable, variables).run(is_affordable));
    hold_back(*variable, curves.by_importance.back());
  }
  std::stable_sort(
      curves.by_importance.begin(), curves.by_importance.end(),
      [](const Curve& left, const Curve& right) { return importance_of(left) > importance_of(right); });
  return curves;
}

}  // namespace judge::commands::profile
