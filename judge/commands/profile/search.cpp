#include "commands/profile/search.hpp"

#include <algorithm>

#include "commands/profile/edits.hpp"
#include "input/outline.hpp"

namespace judge::commands::profile {
namespace {

/// A small description can be used up long before the budget is.
constexpr int most_fruitless_rounds = 2000;
constexpr std::string_view edited_mark = ", then edited";

std::vector<Setting> corners_of(const input::Description& description) {
  const std::vector<Variable> variables = variables_of(description);
  std::vector<Setting> corners;
  for (const Variable& first : variables) {
    if (!first.is_shape && !corners.empty()) break;
    Setting corner = setting_with(description, {first.name, first.high}, variables);
    const bool is_known = std::any_of(corners.begin(), corners.end(), [&](const Setting& known) {
      return std::is_permutation(known.pins.begin(), known.pins.end(), corner.pins.begin(),
                                 corner.pins.end());
    });
    if (!is_known) corners.push_back(std::move(corner));
  }
  if (corners.empty()) corners.push_back({description, {}});
  return corners;
}

}  // namespace

Search::Search(const Bench& bench, FindCollisions find_collisions)
    : bench_(bench),
      find_collisions_(std::move(find_collisions)),
      random_(bench.seed),
      corners_(corners_of(bench.description)) {
  try_generated(corners_.front(), input::Style::uniform(), "uniform");
  for (int round = 0; slowest_.origin.empty() && round < 20; ++round) {
    attempt(Blob(bench_.description.generate(random_(), input::Size::max())), "random");
  }
  if (slowest_.origin.empty()) {
    throw Error("the problem's validators refuse the inputs that its input format describes",
                "add the missing constraints to the input format");
  }
}

void Search::carry_on(Duration budget) {
  deadline_ = Clock::now() + budget;
  try_collisions();
  try_shapes();
  for (int round = 0, fruitless = 0; !is_over() && fruitless < most_fruitless_rounds; ++round) {
    const std::size_t before = tried_.size();
    if (round % 3 == 0) {
      try_random_input();
    } else {
      try_edit();
    }
    fruitless = tried_.size() == before ? fruitless + 1 : 0;
  }
}

void Search::try_collisions() {
  if (is_over()) return;
  const input::Data data = input::data_of(bench_.description, slowest_.input.view().bytes());
  const std::optional<KeyLists> lists = key_lists_in(data);
  if (!lists) return;
  const Clock::time_point before_compiling = Clock::now();
  const std::vector<Collision> collisions = find_collisions_(lists->space);
  deadline_ += time_since(before_compiling);

  for (const Collision& collision : collisions) {
    for (const KeyLayout layout : {KeyLayout{true, false}, {false, false}, {true, true}, {false, true}}) {
      if (is_over() || collision.keys.empty()) break;
      if (const std::optional<Blob> input = valid_input(with_keys(data, *lists, collision, layout))) {
        attempt(*input, "keys that collide in " + collision.table);
        break;
      }
    }
  }
}

void Search::try_shapes() {
  for (const input::NamedStyle& shape : input::distinct_styles(bench_.description)) {
    for (const Setting& corner : corners_) {
      if (is_over()) return;
      try_generated(corner, shape.style, shape.name);
    }
  }
}

void Search::try_random_input() {
  if (const auto input = largest_input(bench_.description, random_(), {})) attempt(*input, "random");
}

void Search::try_edit() {
  if (!slowest_data_) slowest_data_ = input::data_of(bench_.description, slowest_.input.view().bytes());
  input::Data data = *slowest_data_;
  const std::vector<input::Parameter> parameters = input::parameters(bench_.description);
  std::vector<input::Datum*> editable;
  for (auto& variable : data) {
    const bool is_count =
        std::any_of(parameters.begin(), parameters.end(), [&](const input::Parameter& parameter) {
          return parameter.name == variable.first && parameter.is_shape && !parameter.is_length;
        });
    if (!is_count) editable.push_back(&variable.second);
  }
  if (editable.empty()) return;

  edit_at_random(*editable[random_() % editable.size()], random_);
  const std::optional<Blob> input = valid_input(data);
  const std::string origin =
      slowest_.origin + std::string(slowest_.origin.ends_with(edited_mark) ? "" : edited_mark);
  if (input && attempt(*input, origin)) slowest_data_ = std::move(data);
}

void Search::try_generated(const Setting& setting, const input::Style& style, const std::string& name) {
  const std::optional<Blob> input = largest_input(setting.description, bench_.seed, style);
  if (input) attempt(*input, setting.pins.empty() ? name : name + ", " + to_string(setting.pins));
}

std::optional<Blob> Search::valid_input(const input::Data& data) const {
  try {
    std::string text = input::input_from(bench_.description, data);
    if (bench_.description.validate(text)) return std::nullopt;
    return Blob(std::move(text));
  } catch (const Error&) {
    return std::nullopt;  // The edit changed a number that others depend on.
  }
}

bool Search::attempt(const Blob& input, const std::string& origin) {
  if (!tried_.insert(input.hash()).second) return false;
  const bool is_first = slowest_.origin.empty();
  bench_.observer.progress(is_first ? "timing the largest input"
                                    : "searching; the slowest so far takes " +
                                          judge::to_string(slowest_.timing.cpu_time));
  const auto beats_slowest = [&](const Timing& timing) {
    return is_first || timing.failed() || timing.cpu_time > slowest_.timing.cpu_time;
  };
  Timing timing = bench_.run(input, std::nullopt);
  if (!beats_slowest(timing) || !bench_.validators_accept(input)) return false;

  // Among many inputs, one is bound to look slow by chance. Short runs are the noisiest, and cheap to repeat.
  const int repeats = timing.cpu_time < std::chrono::milliseconds(100) ? 2 : 1;
  for (int repeat = 0; repeat < repeats && !timing.failed(); ++repeat) {
    const Timing again = bench_.run(input, std::nullopt);
    if (again.failed() || again.cpu_time < timing.cpu_time) timing = again;
    if (!beats_slowest(timing)) return false;
  }
  slowest_ = {input, origin, timing};
  slowest_data_.reset();
  return true;
}

bool Search::is_over() const { return slowest_.timing.failed() || Clock::now() >= deadline_; }

}  // namespace judge::commands::profile
