// A comparison becomes a bound or a trait where it can, since inputs are then built to meet it; else a
// `require`.
#include <algorithm>

#include "input/infer/binding.hpp"
#include "input/infer/facts.hpp"

namespace judge::input::infer {
namespace {

bool is_index(const Term& term) { return term.kind == Term::Kind::index; }
bool is_whole(const Term& term) { return term.is_variable() && term.parts.empty(); }
bool has_division(const Term& term) {
  return any_part(term, [](const Term& part) { return part.is("/"); });
}

class RelationReader {
 public:
  RelationReader(Facts& facts, const Shape& shape, const Observations& seen)
      : facts_(facts), shape_(shape), seen_(seen) {}

  bool add(const Term& relation) {
    if (relation.text == "||") return add_options(relation) || add_require(relation);
    if (!relation.is("<|<=|>|>=|=|!=")) return false;
    const Term& left = relation.parts[0];
    const Term& right = relation.parts[1];
    if (relation.is(">|>=")) return add(call(relation.is(">") ? "<" : "<=", {right, left}));
    if (right.is("row"))
      return left.is_variable() &&
             !shape_.steps[std::max(0, shape_.block_of(shape_.step_of(left.variable)))].alias.empty();
    if (last_variable(relation) == none) return !relation.is("=") || value_of(left) == value_of(right);
    if (left == right && relation.is("=|<=")) return true;
    if (left.is("tuple") || right.is("tuple")) return add_tuples(relation);
    // {u_i, v_i} != {u_j, v_j} is (u_i, v_i) != (v_j, u_j) too.
    if (left.is("set") || right.is("set")) {
      return relation.is("!=") && right.parts.size() == 2 && is_whole(right.parts[0]) &&
             left.parts.size() == 2 && left.parts[0].variable == right.parts[0].variable &&
             add_tuples(
                 call("!=", {call("tuple", left.parts), call("tuple", {right.parts[1], right.parts[0]})}));
    }
    if (left.is_variable() && left.variable == right.variable && add_neighbours(relation)) return true;
    if (relation.is("=") && add_diagonal(left, right)) return true;
    if (left.is("sum|total") && relation.is("<|<=|=")) return add_sum(relation);
    if (right.is("sum|total") && value_of(plus(left, relation.is("<") ? 1 : 0)).value_or(2) <= 1 &&
        relation.is("<|<=") && is_never_zero(right))
      return true;
    if (right.is("sum") && relation.is("=")) return add(call("=", {right, left}));
    if (left.is("abs") && relation.is("<|<=") && is_whole(left.parts[0]))
      return add(call(relation.text, {call("negative", {right}), left.parts[0]})) &&
             add(call(relation.text, {left.parts[0], right}));
    if (right.is("abs") && relation.is("<=") && value_of(left) == 0) return true;
    const auto is_count = [&](const Term& part) { return is_whole(part) && shape_.is_count(part.variable); };
    if (relation.is("<=") && value_of(left) == 1 && right.is("*") && is_count(right.parts[0]) &&
        is_count(right.parts[1]))
      return add(call("<=", {left, right.parts[0]})) && add(call("<=", {left, right.parts[1]}));
    // a_{i+1} <= 9 bounds all but the first.
    if (relation.is("<=") && left.is_variable() && any_part(left, is_index) && value_of(right))
      imply_upper_bounds(variable_term(left.variable), right);
    // The notation's division rounds down, which is the same only for an upper bound.
    if (right.is("/") && relation.is("<") && !has_division(left))
      return add(call("<=", {left, call("/", {plus(right.parts[0], -1), right.parts[1]})}));
    if (has_division(left) || (has_division(right) && relation.is("<|!="))) return false;
    return (!relation.is("!=") && add_bounds(relation)) || add_require(relation);
  }

 private:
  bool is_never_zero(const Term& sum) const {
    const int id = last_variable(sum);
    return id != none && (shape_.variables[id].is_text || seen_.variables[id].lowest >= 1);
  }

  void add_trait(int variable, std::string trait, std::vector<Term> arguments = {}) {
    facts_.push_back({Fact::Kind::trait, variable, call("", std::move(arguments)), std::move(trait)});
  }

  // x = -1 or 1 <= x <= n
  bool add_options(const Term& either) {
    Term options = call("", {});
    const int id = last_variable(either);
    const auto is_it = [&](const Term& term) { return is_whole(term) && term.variable == id; };
    const std::function<bool(const Term&)> collect = [&](const Term& term) {
      if (term.text == "||") return collect(term.parts[0]) && collect(term.parts[1]);
      if (term.is("=") && is_it(term.parts[0])) {
        options.parts.push_back(term.parts[1]);
      } else if (term.is("&&") && term.parts.size() == 2 && is_it(term.parts[0].parts[1]) &&
                 is_it(term.parts[1].parts[0]) && term.parts[0].is("<|<=") && term.parts[1].is("<|<=")) {
        options.parts.push_back(
            call("range", {plus(term.parts[0].parts[0], term.parts[0].is("<") ? 1 : 0),
                           plus(term.parts[1].parts[1], term.parts[1].is("<") ? -1 : 0)}));
      } else {
        return false;
      }
      return true;
    };
    if (collect(either)) {
      facts_.push_back({Fact::Kind::options, id, std::move(options)});
      return true;
    }
    // x_i != x_j or y_i != y_j
    const Term& one = either.parts[0];
    const Term& other = either.parts[1];
    return one.is("!=") && other.is("!=") && one.parts[0].is_variable() &&
           one.parts[0].variable == one.parts[1].variable &&
           add_tuples(call("!=", {call("tuple", {one.parts[0], other.parts[0]}),
                                  call("tuple", {one.parts[1], other.parts[1]})}));
  }

  bool add_tuples(const Term& relation) {
    const std::vector<Term>& lefts = relation.parts[0].parts;
    const std::vector<Term>& rights = relation.parts[1].parts;
    if (!relation.parts[0].is("tuple") || !relation.parts[1].is("tuple") || lefts.size() != rights.size() ||
        lefts.size() < 2 || !relation.is("=|!="))
      return false;
    const bool is_other_row = is_whole(lefts[0]) && is_whole(rights[0]) && lefts[0].text != rights[0].text;
    if (is_other_row && relation.is("!=") && lefts[0].variable == rights[1].variable) {
      facts_.push_back({.kind = Fact::Kind::graph,
                        .variable = std::min(lefts[0].variable, lefts[1].variable),
                        .text = "simple"});
      return true;
    }
    if (is_other_row && relation.is("!=") && lefts[0].variable == rights[0].variable) {
      facts_.push_back({Fact::Kind::block_trait, lefts[0].variable, relation.parts[0], "distinct"});
      return true;
    }
    Term any = call("||", {});
    for (std::size_t place = 0; place < lefts.size(); ++place)
      any.parts.push_back(call(relation.text, {lefts[place], rights[place]}));
    const auto add_one = [&](const Term& equation) { return add(equation); };
    return relation.is("=") ? std::all_of(any.parts.begin(), any.parts.end(), add_one) : add_require(any);
  }

  // a_i < a_{i+1}, a_i != a_j, a_{i,j} = a_{j,i}
  bool add_neighbours(const Term& relation) {
    const Term& left = relation.parts[0];
    const Term& right = relation.parts[1];
    if (is_whole(left) && is_whole(right)) {
      const bool is_mirrored = left.text.size() == 2 && right.text == std::string{left.text[1], left.text[0]};
      if (relation.is("=") && is_mirrored)
        add_trait(left.variable, "symmetric");
      else if (relation.is("!="))
        add_trait(left.variable, "distinct");
      else if (relation.is("<|<=") && left.text < right.text)
        add_trait(left.variable, relation.is("<") ? "strictly sorted" : "sorted");
      else
        return false;
      return true;
    }
    const auto shift_of = [](const Term& side) {
      return side.parts.empty() ? std::optional<Number>(0)
             : any_part(side.parts.back(), is_index)
                 ? value_of(side.parts.back(),
                            [](const Term& part) {
                              return is_index(part) ? std::optional<Number>(0) : std::nullopt;
                            })
                 : std::nullopt;
    };
    const auto from = shift_of(left);
    const auto to = shift_of(right);
    if (!from || !to || (*to - *from != 1 && *from - *to != 1) || relation.is("=")) return false;
    if (relation.is("!="))
      add_trait(left.variable, "runs", {number_term(1)});
    else
      add_trait(left.variable,
                std::string(relation.is("<") ? "strictly " : "") + (*to > *from ? "sorted" : "descending"));
    return true;
  }

  bool add_diagonal(const Term& left, const Term& right) {
    if (!is_whole(left) || left.text.size() != 2 || left.text[0] != left.text[1]) return false;
    add_trait(left.variable, "diagonal", {right});
    return true;
  }

  bool add_sum(const Term& relation) {
    const Term& inner = relation.parts[0].parts.front();
    const Term limit = plus(relation.parts[1], relation.is("<") ? -1 : 0);
    const int id = last_variable(inner);
    if (id == none) return false;
    const bool is_plain = is_whole(inner) || (inner.is("len") && is_whole(inner.parts[0]));
    const int step = shape_.step_of(id);
    const int block = shape_.block_of(step);
    const bool is_in_tests =
        block != none && (shape_.steps[block].is_tests || shape_.block_of(block) != none);
    const bool is_list = shape_.variables[id].is_array() || shape_.rows_of(step) != none;
    if (relation.parts[0].is("total") || !is_list ||
        (!is_in_tests && relation.is("<|<=") && value_of(limit))) {
      if (relation.is("=")) return false;
      add_trait(id, "total", is_plain ? std::vector{limit} : std::vector{limit, inner});
    } else if (is_whole(inner) && (relation.is("=") || seen_.variables[id].lowest >= 0)) {
      add_trait(id, "sum", {relation.is("=") ? limit : call("range", {number_term(0), limit})});
    } else {
      return false;
    }
    imply_upper_bounds(inner, limit);
    return true;
  }

  // No summand or factor is above the whole.
  void imply_upper_bounds(const Term& smaller, const Term& limit) {
    if (smaller.is("+|*")) {
      for (const Term& part : smaller.parts) imply_upper_bounds(part, limit);
    } else if (const int id = bounded_variable(smaller); id != none && !any_part(limit, is_index)) {
      facts_.push_back({.kind = Fact::Kind::upper, .variable = id, .term = limit, .is_implied = true});
    }
  }

  // The variable whose range this term is: a number itself, or the length of a text.
  int bounded_variable(const Term& term) const {
    const Term& inner = term.is("len") ? term.parts.front() : term;
    return is_whole(inner) && shape_.variables[inner.variable].is_text == term.is("len") ? inner.variable
                                                                                         : none;
  }

  // Moves all but the latest variable from `side` to `other`.
  static bool isolate(Term& side, Term& other, bool is_upper, bool is_equal) {
    while (side.is("+|-|*")) {
      const std::size_t place = last_variable(side.parts[1]) > last_variable(side.parts[0]) ? 1 : 0;
      const Term rest = side.parts[1 - place];
      if (last_variable(rest) == last_variable(side) || (side.is("-") && place == 1)) return false;
      if (side.is("*") && (is_equal || !(value_of(rest) > 0))) return false;
      if (side.is("*") && !is_upper) other = plus(other, *value_of(rest) - 1);
      const auto amount = side.is("*") ? std::nullopt : value_of(rest);
      other = amount && *amount < 1e6 ? plus(other, side.is("+") ? -*amount : *amount)
                                      : call(side.is("+")   ? "-"
                                             : side.is("-") ? "+"
                                                            : "/",
                                             {other, rest});
      side = Term(side.parts[place]);
    }
    return true;
  }

  bool add_bounds(const Term& relation) {
    bool is_done = false;
    if (!relation.is("="))
      imply_upper_bounds(relation.parts[0].is("+|*") ? relation.parts[0] : Term(), relation.parts[1]);
    for (const bool is_upper : {true, false}) {
      Term side = relation.parts[is_upper ? 0 : 1];
      Term other = relation.parts[is_upper ? 1 : 0];
      const int latest = last_variable(side);
      const bool is_real = latest != none && seen_.variables[latest].decimals > 0;
      if (relation.is("<") && !is_real) other = plus(other, is_upper ? -1 : 1);
      if (!isolate(side, other, is_upper, relation.is("="))) continue;
      const int id = bounded_variable(side);
      if (id == none || other.kind == Term::Kind::text) continue;
      const auto bound =
          last_variable(other) < id ? seen_from(side.is("len") ? side.parts[0] : side, other) : std::nullopt;
      if (!bound && any_part(other, is_index)) continue;
      for (const Fact::Kind kind : {Fact::Kind::lower, Fact::Kind::upper}) {
        if (relation.is("=") || is_upper == (kind == Fact::Kind::upper))
          facts_.push_back(
              {.kind = kind, .variable = id, .term = bound.value_or(other), .is_implied = !bound});
      }
      is_done |= bound && !(is_real && relation.is("<"));
    }
    return is_done;
  }

  // An element of a row of the block that is being read needs no subscript for that row.
  Term within_rows(Term reference, int step) const {
    const bool is_current = has_row_subscript(shape_, reference.variable) &&
                            shape_.end_of(shape_.rows_of(shape_.step_of(reference.variable))) > step;
    if (is_current && !reference.parts.empty() && is_index(reference.parts.front()))
      reference.parts.erase(reference.parts.begin());
    return reference;
  }

  // The term as the bounds of `owner` must spell it.
  std::optional<Term> seen_from(const Term& owner, const Term& term) const {
    const Variable& variable = shape_.variables[owner.variable];
    const int step = shape_.step_of(owner.variable);
    const int block = shape_.rows_of(step);
    const Term own_index = index_term(variable.is_array() ? shape_.index_at(step) : "i");
    bool is_spelt = true;
    Term result = replaced(term, [&](const Term& part) -> std::optional<Term> {
      if (part.is("sum|total|min|max") && part.parts.size() == 1) {
        is_spelt &= is_whole(part.parts[0]) && shape_.rank_at(part.parts[0].variable, step) > 0;
        return part;
      }
      if (is_index(part)) {
        const bool is_own = variable.is_array() && owner.text.ends_with(part.text);
        is_spelt &= is_own || block != none;
        return is_own ? plus(own_index, variable.first - 1)
                      : plus(index_term("i"), block == none ? 0 : shape_.steps[block].first - 1);
      }
      if (!part.is_variable()) return std::nullopt;
      const int rank = shape_.rank_at(part.variable, step);
      is_spelt &= part.parts.empty() || (rank > 0 && !any_part(part, is_index));
      if (rank == 0 || !part.parts.empty()) {
        is_spelt &= rank > 0 || part.text.empty() || owner.text.empty() || part.text[0] == owner.text[0];
        return part;
      }
      is_spelt &= rank == 1 && !part.text.empty() && owner.text.ends_with(part.text.back()) &&
                  shape_.list_length(part.variable) == shape_.list_length(owner.variable);
      return Term{Term::Kind::variable, "", {own_index}, part.variable};
    });
    return is_spelt ? std::optional(std::move(result)) : std::nullopt;
  }

  int step_for(const Term& condition) const {
    int step = shape_.step_of(last_variable(condition));
    for_each_part(condition, [&](const Term& part) {
      const bool is_summed =
          part.is("sum") && is_whole(part.parts[0]) && !shape_.variables[part.parts[0].variable].is_array();
      const bool is_other_row = part.is_variable() && !part.parts.empty() && !is_index(part.parts[0]) &&
                                has_row_subscript(shape_, part.variable);
      const int block =
          is_summed || is_other_row
              ? shape_.rows_of(shape_.step_of(last_variable(is_summed ? part : variable_term(part.variable))))
              : none;
      if (block != none) step = std::max(step, shape_.end_of(block));
    });
    return step;
  }

  bool add_require(const Term& condition) {
    const auto is_odd_sum = [](const Term& part) {
      return part.is("total") || (part.is("sum") && !is_whole(part.parts[0]));
    };
    if (last_variable(condition) == none || any_part(condition, is_odd_sum)) return false;
    const int step = step_for(condition);
    // The step after a block's end is outside it, as the end itself is to rank_at.
    const int place = shape_.steps[step].kind == Step::Kind::close ? step + 1 : step;
    const std::string letter = shape_.index_at(place);
    std::optional<Term> length;
    std::set<char> letters;
    Number lowest = 0;
    Number highest = 0;
    bool is_spelt = true;
    int first = shape_.rows_of(place) == none ? 1 : shape_.steps[shape_.rows_of(place)].first;
    const auto run_over = [&](int id) {
      const bool is_text = shape_.rank_at(id, step) == 0;
      const auto own = is_text ? call("len", {variable_term(id)}) : shape_.list_length(id);
      is_spelt &= own && shape_.rank_at(id, step) <= 1 && (!length || length == own);
      length = own;
      first = shape_.variables[id].is_array() || is_text
                  ? shape_.variables[id].first
                  : shape_.steps[shape_.block_of(shape_.step_of(id))].first;
    };
    Term term = replaced(condition, [&](const Term& part) -> std::optional<Term> {
      if (part.is("sum|min|max|gcd") && part.parts.size() == 1) return part;
      if (!part.is_variable()) return std::nullopt;
      Term reference = within_rows(part, step);
      const int rank = shape_.rank_at(part.variable, step);
      const bool is_character = shape_.variables[part.variable].is_text &&
                                std::ssize(part.text) > (has_row_subscript(shape_, part.variable) ? 1 : 0) &&
                                shape_.variables[part.variable].is_joined;
      if (reference.parts.empty() && (rank > 0 || is_character))
        reference.parts = {index_term(part.text.empty() ? "i" : part.text.substr(part.text.size() - 1))};
      if (reference.parts.empty() && !part.text.empty()) row_letters_.insert(part.text[0]);
      for (Term& subscript : reference.parts) {
        if (!any_part(subscript, is_index)) continue;
        for_each_part(subscript, [&](const Term& one) {
          if (is_index(one)) letters.insert(one.text[0]);
        });
        const auto shift = value_of(subscript, [](const Term& one) {
          return is_index(one) ? std::optional<Number>(0) : std::nullopt;
        });
        is_spelt &= shift && !any_part(subscript, [](const Term& one) { return one.is("*|/"); });
        lowest = std::min(lowest, shift.value_or(0));
        highest = std::max(highest, shift.value_or(0));
        subscript = plus(name_term(letter), shift.value_or(0));
        run_over(part.variable);
      }
      return reference;
    });
    if (!is_spelt || letters.size() > 1 || row_letters_.size() > 1) return false;
    term = replaced(term, [&](const Term& part) {
      return is_index(part) ? std::optional(plus(length ? name_term(letter) : index_term("i"), first - 1))
                            : std::nullopt;
    });
    if (length) term = call("", {term, number_term(1 - lowest), plus(*length, -highest)});
    facts_.push_back(
        {.kind = Fact::Kind::require, .term = std::move(term), .text = length ? letter : "", .step = step});
    return true;
  }

  Facts& facts_;
  const Shape& shape_;
  const Observations& seen_;
  std::set<char> row_letters_;  ///< More than one means a condition on pairs of rows.
};

}  // namespace

bool add_relation(Facts& facts, const Term& relation, const Shape& shape, const Observations& seen) {
  return RelationReader(facts, shape, seen).add(relation);
}

}  // namespace judge::input::infer
