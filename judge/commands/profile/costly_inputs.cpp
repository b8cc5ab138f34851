#include "commands/profile/costly_inputs.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "commands/profile/variables.hpp"
#include "input/outline.hpp"
#include "search/known_inputs.hpp"

namespace judge::commands::profile {
namespace {

using search::Candidate;

/// The ways in which competing variables can be at their bounds.
std::vector<Setting> corners_of(const input::Description& description) {
  const std::vector<Variable> variables = variables_of(description);
  std::vector<Setting> corners;
  for (const Variable& first : variables) {
    if (!first.is_shape && !corners.empty()) break;
    Setting corner = setting_with(description, {first.name, first.high}, variables);
    const bool is_known = std::ranges::any_of(corners, [&](const Setting& known) {
      return std::ranges::is_permutation(known.assignments, corner.assignments);
    });
    if (!is_known) corners.push_back(std::move(corner));
  }
  if (corners.empty()) corners.push_back({description, {}});
  return corners;
}

/// With fewer of everything else than of one count. A graph then has no spare edges to cut its paths short.
std::vector<Setting> sparse_corners_of(const input::Description& description) {
  const std::vector<Variable> variables = variables_of(description);
  std::vector<Setting> corners;
  for (const Variable& first : variables) {
    std::vector<Variable> others = variables;
    bool is_lowered = false;
    for (Variable& other : others) {
      if (!first.is_shape || !other.is_shape || other.name == first.name || other.high < first.high) continue;
      other.high = first.high - 1;
      is_lowered = true;
    }
    if (is_lowered) corners.push_back(setting_with(description, {first.name, first.high}, others));
  }
  return corners;
}

std::optional<Candidate> largest_of(const Setting& setting, std::uint64_t seed,
                                    const input::NamedStyle& shape) {
  const std::optional<Blob> input = largest_input(setting.description, seed, shape.style);
  if (!input) return std::nullopt;
  const std::string held = setting.assignments.empty() ? "" : ", " + to_string(setting.assignments);
  return Candidate{.input = *input, .origin = shape.name + held};
}

/// The values of a long random list reach nearly to the ends of its range.
KeySpace space_of(const std::vector<input::Integer>& list) {
  const auto [least, most] = std::ranges::minmax(list);
  return {list.size(), std::max<std::int64_t>(least.clamped(), 0),
          std::min(most.clamped(), std::numeric_limits<std::int64_t>::max() / 4)};
}

/// Keeps the lists that look most like keys, as their values are spread the widest, and gives the space they
/// share.
std::optional<KeySpace> keep_key_lists(input::Editor::Lists& lists) {
  constexpr std::int64_t fewest_worth_colliding = 100;
  const auto width_of = [](const auto& entry) {
    const KeySpace space = space_of(entry.second);
    return std::ssize(entry.second) < fewest_worth_colliding ? 0 : space.high - space.low;
  };
  std::int64_t widest = fewest_worth_colliding;
  for (const auto& entry : lists) widest = std::max(widest, width_of(entry));
  std::erase_if(lists, [&](const auto& entry) { return width_of(entry) < widest - widest / 8; });

  KeySpace shared{0, 0, std::numeric_limits<std::int64_t>::max()};
  for (const auto& entry : lists) {
    const KeySpace space = space_of(entry.second);
    shared = {std::max(shared.count, space.count), std::max(shared.low, space.low),
              std::min(shared.high, space.high)};
  }
  return !lists.empty() && shared.low < shared.high ? std::optional(shared) : std::nullopt;
}

/// Each list starts with the keys, and goes on with the costly ones over and over.
input::Editor::Lists filled_with(input::Editor::Lists lists, const Collision& collision) {
  const std::vector<std::int64_t>& keys = collision.keys;
  const std::size_t costly = keys.size() - collision.costly_from;
  for (auto& entry : lists) {
    for (std::size_t at = 0; at < entry.second.size(); ++at)
      entry.second[at] = keys[at < keys.size() ? at : collision.costly_from + at % costly];
  }
  return lists;
}

}  // namespace

Candidate first_large_input(const Timer& timer, std::uint64_t attempt) {
  if (attempt == 0) {
    const input::NamedStyle uniform{"uniform", input::Style::uniform()};
    if (auto first = largest_of(corners_of(timer.description).front(), timer.seed, uniform)) return *first;
  }
  return {.input = Blob(timer.description.generate(timer.seed + attempt, input::Size::max())),
          .origin = "random"};
}

CostlyInputs::CostlyInputs(const grade::Context& context, const Timer& timer, const Candidate& first,
                           const FindCollisions& find_collisions)
    : timer_(timer), first_(first), editor_(timer.description), random_(timer.seed) {
  constexpr std::size_t cases_before_shapes = 6;
  std::vector<const Case*> cases = search::known_cases(context.problem);
  const auto plan_cases = [&](std::size_t most) {
    for (; most > 0 && !cases.empty(); --most, cases.pop_back()) {
      plan_.emplace_back([&context, this, test = cases.back()](grade::Worker& worker) {
        return search::known_input(context, worker, *test, &timer_.description);
      });
    }
  };
  plan_.emplace_back([this](grade::Worker& /*worker*/) { return first_; });
  plan_collisions(find_collisions);
  plan_cases(cases_before_shapes);
  plan_shapes();
  plan_cases(cases.size());
}

void CostlyInputs::plan_collisions(const FindCollisions& find_collisions) {
  input::Editor::Lists lists = editor_.lists_in(first_.input.view().bytes());
  const std::optional<KeySpace> space = keep_key_lists(lists);
  if (!space) return;
  for (const Collision& collision : find_collisions(*space)) {
    if (collision.keys.empty()) continue;
    plan_.emplace_back([this, lists, collision](grade::Worker& /*worker*/) -> std::optional<Candidate> {
      std::optional<std::string> text =
          editor_.with_lists(first_.input.view().bytes(), filled_with(lists, collision));
      if (!text) return std::nullopt;
      return Candidate{.input = Blob(std::move(*text)), .origin = "keys that collide in " + collision.table};
    });
  }
}

void CostlyInputs::plan_shapes() {
  const input::Style uniform = input::Style::uniform();
  const auto is_of_graphs = [&](const input::NamedStyle& shape) {
    return shape.style.tree != uniform.tree || shape.style.graph != uniform.graph;
  };
  // The form of a graph tells more on the time than its weights do.
  std::vector<input::NamedStyle> shapes = input::distinct_styles(timer_.description);
  std::stable_partition(shapes.begin(), shapes.end(), is_of_graphs);
  const std::vector<Setting> corners = corners_of(timer_.description);
  std::vector<Setting> graph_corners = sparse_corners_of(timer_.description);
  graph_corners.insert(graph_corners.end(), corners.begin(), corners.end());
  const auto first_shape = std::ssize(plan_);
  for (const input::NamedStyle& shape : shapes) {
    for (const Setting& corner : is_of_graphs(shape) ? graph_corners : corners)
      plan_.emplace_back([this, corner, shape](grade::Worker& /*worker*/) {
        return largest_of(corner, timer_.seed, shape);
      });
  }
  // A path is the worst case of so many algorithms that it comes second of all.
  if (!shapes.empty() && is_of_graphs(shapes.front()))
    std::rotate(plan_.begin() + 1, plan_.begin() + first_shape, plan_.begin() + first_shape + 1);
}

std::optional<Candidate> CostlyInputs::draw(grade::Worker& worker, std::uint64_t run,
                                            const search::Corpus& kept) {
  while (next_ < plan_.size()) {
    if (std::optional<Candidate> planned = plan_[next_++](worker)) return planned;
  }
  if (std::optional<Candidate> changed = run % 4 == 0 ? std::nullopt : edit(kept)) return changed;
  try {
    return Candidate{.input = Blob(editor_.draw(random_.next(), input::Size::max())), .origin = "random"};
  } catch (const Error&) {
    return first_;  // A repeat, which is skipped.
  }
}

std::optional<Candidate> CostlyInputs::edit(const search::Corpus& kept) {
  constexpr std::string_view mark = ", then edited";
  // Work is counted exactly, so a small gain shows in it that noise would hide in the time.
  const Candidate* parent = kept.best(random_.one_in(4) ? most_time_key : most_work_key);
  if (parent == nullptr) parent = kept.best(most_time_key);
  if (parent == nullptr) return std::nullopt;
  if (random_.one_in(4)) parent = &kept.pick(random_);
  const Blob::View text = parent->input.view();
  const bool may_resize = parent->input.size() < first_.input.size() / 2 || random_.one_in(4);
  const std::uint64_t seed = random_.next();
  std::optional<std::string> changed =
      may_resize ? editor_.edit(text.bytes(), seed) : editor_.edit_values(text.bytes(), seed);
  if (!changed) return std::nullopt;
  return Candidate{.input = Blob(std::move(*changed)),
                   .origin = parent->origin + std::string(parent->origin.ends_with(mark) ? "" : mark),
                   .strategy = edited};
}

}  // namespace judge::commands::profile
