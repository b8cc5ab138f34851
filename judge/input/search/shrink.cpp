#include "input/search/shrink.hpp"

#include <algorithm>
#include <memory>
#include <unordered_set>
#include <utility>

#include "base/hash.hpp"
#include "input/read/reader.hpp"
#include "input/search/repair.hpp"
#include "input/search/shrink_passes.hpp"
#include "input/search/tree.hpp"

namespace judge::input::search {
namespace {

struct Sweep {
  Pass pass;
  std::size_t breadth;
};

/// Cheap and bold first. After a sweep that helped, they start over.
constexpr std::array<Sweep, 15> sweeps = {{
    {cut_most, 4},
    {cut_slices, 8},
    {settle_slices, 4},
    {cut_slices, 64},
    {merge_units, 8},
    {settle_slices, 64},
    {cut_slices, 4096},
    {merge_units, 256},
    {lower_families, 64},
    {lower_each, 32},
    {cut_twice, 8},
    {reorder, 256},
    {settle_slices, 4096},
    {lower_each, 4096},
    {lower_in_pairs, 32},
}};

/// Each candidate costs time in proportion to the input, so a large input gets narrower passes.
constexpr std::size_t nodes_per_sweep = 2'000'000;
/// What follows a failing candidate in its batch was made for nothing.
constexpr std::size_t bytes_per_batch = 200'000;

/// The syntax in which counts and lengths may fall below their overrides.
Syntax free_to_shrink(Syntax syntax) {
  for (Variable& variable : syntax.variables) {
    if (variable.narrowed && (variable.is_shape || variable.type.is_text))
      variable.narrowed->low = std::min(variable.narrowed->low, Integer(0));
  }
  return syntax;
}

class Shrinker {
 public:
  Shrinker(const Description& description, const FirstFailing& first_failing, const ShrinkOptions& options)
      : description_(description),
        syntax_(free_to_shrink(description.syntax())),
        rule_(rules_of(syntax_)),
        first_failing_(first_failing),
        options_(options) {}

  Shrunk run(std::string_view failing) {
    std::optional<Node> tree = read_tree(syntax_, rule_, failing);
    if (!tree) throw std::get<Violation>(read(syntax_, failing, Layout::lenient)).in({});
    accept(std::move(*tree), std::string(failing));
    try_edits(start_afresh(*best_, description_));
    while (simplify() || escape()) shrunk_.exploring = false;
    shrunk_.finished = !stopped_;
    return std::move(shrunk_);
  }

 private:
  struct Candidate {
    Node tree;
    Edit::Key key;
  };

  bool simplify() {
    return std::any_of(sweeps.begin(), sweeps.end(), [&](const Sweep& sweep) { return run_sweep(sweep); });
  }

  bool run_sweep(const Sweep& sweep) {
    const std::size_t steps_before = shrunk_.steps;
    for (std::optional<Edit::Key> from = Edit::Key{}; from && !stopped_;) {
      const std::size_t affordable =
          std::max({nodes_per_sweep / best_->cost, sweep.breadth / 128, std::size_t{4}});
      Edits edits = sweep.pass(*best_, std::min(sweep.breadth, affordable));
      std::erase_if(edits, [&](const Edit& edit) { return edit.key < *from; });
      from = try_edits(edits);
    }
    return shrunk_.steps > steps_before;
  }

  bool escape() {
    shrunk_.exploring = true;
    return !stopped_ && try_edits(explore(*best_, description_));
  }

  /// Takes the first edit whose candidate fails, and returns its key.
  std::optional<Edit::Key> try_edits(const Edits& edits) {
    for (auto edit = edits.begin(); edit != edits.end() && !stopped_;) {
      stopped_ = shrunk_.runs >= options_.max_runs;
      const std::size_t room = std::min(options_.batch, options_.max_runs - shrunk_.runs);
      std::vector<Candidate> batch;
      std::vector<std::string> texts;
      for (std::size_t bytes = 0;
           edit != edits.end() && batch.size() < room && bytes < bytes_per_batch && may_go_on(); ++edit) {
        std::optional<Node> tree = result_of(*edit);
        std::optional<std::string> text = tree ? text_if_worth_a_run(*tree) : std::nullopt;
        if (!text) continue;
        bytes += text->size();
        batch.push_back({std::move(*tree), edit->key});
        texts.push_back(std::move(*text));
      }
      if (const std::optional<std::size_t> failing = run_batch(texts)) {
        const Edit::Key key = batch[*failing].key;
        accept(std::move(batch[*failing].tree), std::move(texts[*failing]));
        ++shrunk_.steps;
        return key;
      }
    }
    return std::nullopt;
  }

  std::optional<Node> result_of(const Edit& edit) const {
    if (edit.replacement) return read_tree(syntax_, rule_, edit.replacement());
    Node tree = best_->root;
    edit.change(all_nodes(tree));
    return tree;
  }

  std::optional<std::string> text_if_worth_a_run(Node& tree) {
    std::optional<std::string> text = repair(syntax_, rule_, tree, best_->nodes.size());
    if (!text) return std::nullopt;
    const Integer weight = weight_of(tree);
    const bool smaller = weight < best_weight_ || (weight == best_weight_ && !shrunk_.exploring &&
                                                   std::is_lt(compare_simplicity(tree, best_->root)));
    if (!smaller || !seen_.insert(hash_of(*text)).second) return std::nullopt;
    return std::holds_alternative<Values>(read(syntax_, *text, Layout::strict)) ? text : std::nullopt;
  }

  /// Forgets the candidates after the first that fails, as if they had come one by one.
  std::optional<std::size_t> run_batch(const std::vector<std::string>& texts) {
    if (texts.empty()) return std::nullopt;
    const std::optional<std::size_t> failing = first_failing_(texts);
    const std::size_t counted = failing ? *failing + 1 : texts.size();
    shrunk_.runs += counted;
    for (std::size_t i = counted; i < texts.size(); ++i) seen_.erase(hash_of(texts[i]));
    return failing;
  }

  void accept(Node tree, std::string text) {
    best_ = std::make_unique<IndexedTree>(std::move(tree));
    best_weight_ = weight_of(best_->root);
    shrunk_.input = std::move(text);
  }

  bool may_go_on() {
    stopped_ = stopped_ || (options_.keep_going && !options_.keep_going(shrunk_));
    return !stopped_;
  }

  const Description& description_;
  const Syntax syntax_;
  const Rule rule_;
  const FirstFailing& first_failing_;
  const ShrinkOptions& options_;

  std::unique_ptr<IndexedTree> best_;
  Integer best_weight_;
  std::unordered_set<Hash> seen_;
  Shrunk shrunk_;
  bool stopped_ = false;
};

}  // namespace
}  // namespace judge::input::search

namespace judge::input {

Shrunk shrink(const Description& description, std::string_view failing, const FirstFailing& first_failing,
              const ShrinkOptions& options) {
  return search::Shrinker(description, first_failing, options).run(failing);
}

}  // namespace judge::input
