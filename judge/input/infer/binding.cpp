#include "input/infer/binding.hpp"

#include <algorithm>

namespace judge::input::infer {
namespace {

constexpr std::size_t most_choices = 64;

class NameBinder {
 public:
  NameBinder(const Claim& claim, const Shape& shape, const Statement& statement)
      : claim_(claim),
        shape_(shape),
        is_in_place_(statement.sentences[claim.sentence].section == Section::input) {}

  std::vector<Term> bind(const Term& written) {
    const Term term = shape_.with_products(without_runs(written));
    collect_names(term);
    std::size_t choices = 1;
    for (const std::vector<int>& set : sets_) choices = std::min(choices * set.size(), most_choices + 1);
    std::vector<Term> terms;
    for (std::size_t choice = 0; choice < choices && choices <= most_choices; ++choice) {
      chosen_.clear();
      std::size_t rest = choice;
      for (const std::vector<int>& set : sets_) {
        chosen_.push_back(set[rest % set.size()]);
        rest /= set.size();
      }
      if (!belong_together()) continue;
      Term one = bound(term);
      if (std::find(terms.begin(), terms.end(), one) == terms.end()) terms.push_back(std::move(one));
    }
    return terms;
  }

 private:
  static Term without_runs(const Term& term) {
    return replaced(term, [](const Term& part) {
      return part.is("run") ? std::optional(part.parts.front()) : std::nullopt;
    });
  }

  bool is_letter(const Term& name) const {
    return shape_.is_running(name) && is_one_of(name.text, "i|j|k") && shape_.named(name).empty();
  }

  void collect_names(const Term& term) {
    if (!term.is_name()) {
      for (const Term& part : term.parts) collect_names(part);
    } else if (!is_letter(term)) {
      const std::vector<int> found = candidates_for(term);
      if (std::find(sets_.begin(), sets_.end(), found) == sets_.end()) sets_.push_back(found);
      for (const int id : found) {
        const std::vector<Term> subscripts = free_subscripts(term, shape_.variables[id]);
        if (are_all_running(subscripts)) continue;
        for (const Term& subscript : subscripts) collect_names(subscript);
      }
    }
  }

  bool are_all_running(const std::vector<Term>& subscripts) const {
    return std::all_of(subscripts.begin(), subscripts.end(),
                       [&](const Term& part) { return shape_.is_running(part); });
  }

  std::vector<int> candidates_for(const Term& name) const {
    std::vector<int> found = shape_.named(name);
    const auto narrow = [&](const auto& is_wanted) {
      if (std::any_of(found.begin(), found.end(), is_wanted)) std::erase_if(found, std::not_fn(is_wanted));
    };
    narrow([&](int id) {
      return !claim_.form.empty() && shape_.steps[shape_.step_of(id)].literal == claim_.form;
    });
    // Among the sentences on the input, a name means what was last called so.
    int latest = none;
    for (const int id : found) {
      if (shape_.variables[id].sentence <= claim_.sentence)
        latest = std::max(latest, shape_.variables[id].sentence);
    }
    const auto is_in_form = [&](int id) { return shape_.steps[shape_.step_of(id)].kind == Step::Kind::form; };
    if (is_in_place_ && latest != none)
      narrow([&](int id) {
        return shape_.variables[id].sentence == latest || (latest < claim_.sentence && is_in_form(id));
      });
    return found;
  }

  // l_i <= r_i is about l_1 and r_1, or about the l and r of one form.
  bool belong_together() const {
    for (std::size_t one = 0; one < chosen_.size(); ++one) {
      for (std::size_t other = 0; other < one; ++other) {
        const int step = shape_.step_of(chosen_[one]);
        const int other_step = shape_.step_of(chosen_[other]);
        const bool are_forms =
            shape_.steps[step].kind == Step::Kind::form && shape_.steps[other_step].kind == Step::Kind::form;
        if (step != other_step && are_forms) return false;
        if (sets_[one].size() == 1 || sets_[one].size() != sets_[other].size()) continue;
        const auto place = [&](std::size_t set) {
          return std::find(sets_[set].begin(), sets_[set].end(), chosen_[set]) - sets_[set].begin();
        };
        if (!are_forms && place(one) != place(other)) return false;
      }
    }
    return true;
  }

  int variable_for(const Term& name) const {
    return chosen_[std::find(sets_.begin(), sets_.end(), candidates_for(name)) - sets_.begin()];
  }

  // Those that are not part of the variable's own name.
  std::vector<Term> free_subscripts(const Term& name, const Variable& variable) const {
    std::vector<Term> free;
    for (std::size_t place = 0; place < name.parts.size(); ++place) {
      const bool is_fixed = place < variable.subscripts.size() && !variable.subscripts[place].empty();
      const bool is_spelt_out =
          variable.base != name.text && variable.base == name.text + to_text(name.parts[place]);
      if (!is_fixed && !is_spelt_out) free.push_back(name.parts[place]);
    }
    return free;
  }

  Term reference(const Term& name) const {
    const int id = variable_for(name);
    const Variable& variable = shape_.variables[id];
    Term result = variable_term(id);
    if (variable.length_name == name.text) return call("len", {result});
    const std::vector<Term> subscripts = free_subscripts(name, variable);
    if (are_all_running(subscripts)) {
      for (const Term& subscript : subscripts) result.text += subscript.text;
      return result;
    }
    for (const Term& subscript : subscripts) {
      const bool is_row = result.parts.empty() && has_row_subscript(shape_, id);
      const int first = is_row ? shape_.steps[shape_.rows_of(shape_.step_of(id))].first : variable.first;
      const bool has_letter = any_part(subscript, [&](const Term& part) { return is_letter(part); });
      result.parts.push_back(plus(bound(subscript), has_letter ? 0 : 1 - first));
    }
    return result;
  }

  // The length of the block, the array or the text, by how many subscripts there are.
  Term length(const Term& inner) const {
    const int id = inner.is_name() ? variable_for(inner) : inner.variable;
    const Variable& variable = shape_.variables[id];
    const int step = shape_.step_of(id);
    const int block = shape_.rows_of(step);
    std::vector<std::optional<Term>> levels;
    if (has_row_subscript(shape_, id)) levels.push_back(shape_.steps[block].count);
    if (block != none && !shape_.steps[block].alias.empty())
      levels.emplace_back(number_term(static_cast<Number>(shape_.steps[step].variables.size())));
    if (variable.count) levels.push_back(variable.count);
    if (variable.is_text && !variable.is_joined) levels.emplace_back();
    const bool is_whole = inner.is_name() && (variable.first == 0 || !variable.is_text);
    const std::size_t level = is_whole ? inner.parts.size() : levels.size() - 1;
    if (level < levels.size() && levels[level]) return *levels[level];
    Term text = variable_term(id);
    if (inner.is_name() && !inner.parts.empty() && has_row_subscript(shape_, id))
      text.text = inner.parts.front().text;
    return call("len", {text});
  }

  Term bound(const Term& term) const {
    return replaced(term, [&](const Term& part) -> std::optional<Term> {
      if (part.is_name()) return is_letter(part) ? index_term(part.text) : reference(part);
      if (!part.is("len|abs") || part.parts.size() != 1) return std::nullopt;
      const Term& inner = part.parts.front();
      if (!inner.is_variable() && (!inner.is_name() || is_letter(inner))) return std::nullopt;
      const bool is_text = shape_.variables[inner.is_name() ? variable_for(inner) : inner.variable].is_text;
      return part.is("len") || is_text ? std::optional(length(inner)) : std::nullopt;
    });
  }

  const Claim& claim_;
  const Shape& shape_;
  bool is_in_place_;
  std::vector<std::vector<int>> sets_;  ///< What each name may stand for.
  std::vector<int> chosen_;
};

}  // namespace

bool has_row_subscript(const Shape& shape, int variable) {
  const Variable& one = shape.variables[variable];
  const auto running = std::count(one.subscripts.begin(), one.subscripts.end(), "");
  return shape.rows_of(shape.step_of(variable)) != none && running > (one.is_array() ? 1 : 0);
}

std::vector<Term> bind_names(const Term& term, const Claim& claim, const Shape& shape,
                             const Statement& statement) {
  return NameBinder(claim, shape, statement).bind(term);
}

}  // namespace judge::input::infer
