#include "input/infer/domains.hpp"

#include <algorithm>
#include <cmath>

namespace judge::input::infer {
namespace {

constexpr int longest_implication = 6;
constexpr Number unseen_highest = 10;

class DomainFinder {
 public:
  DomainFinder(const Shape& shape, const Observations& seen, const Facts& facts)
      : shape_(shape), seen_(seen), facts_(facts) {}

  std::vector<Domain> find() {
    for (int id = 0; id < std::ssize(shape_.variables); ++id) domains_.push_back(domain_of(id));
    return std::move(domains_);
  }

 private:
  // The highest or lowest that the term can be, if that is plain.
  std::optional<Number> extreme(const Term& term, bool is_highest, int depth = 0) const {
    if (depth > 4 * longest_implication) return std::nullopt;
    if (const auto value = value_of(term)) return value;
    const Term& inner = term.is("len") ? term.parts.front() : term;
    if (inner.is_variable() && inner.variable < std::ssize(domains_) &&
        domains_[inner.variable].options.empty())
      return extreme(is_highest ? domains_[inner.variable].highest : domains_[inner.variable].lowest,
                     is_highest, depth + 4);
    if (!term.is("+|-") && !term.is(is_highest ? "min" : "max")) return std::nullopt;
    const auto left = extreme(term.parts.front(), is_highest, depth + 1);
    const auto right = extreme(term.parts.back(), is_highest != term.is("-"), depth + 1);
    if (term.is("min|max")) return left ? left : right;
    return left && right ? std::optional(term.is("+") ? *left + *right : *left - *right) : std::nullopt;
  }

  // The tightest of the bounds, without those that can never be.
  std::optional<Term> tightest(std::vector<Term> bounds, bool is_upper) const {
    for (std::size_t index = 0; index < bounds.size();) {
      const auto nearest = extreme(bounds[index], !is_upper);
      const bool is_idle = std::any_of(bounds.begin(), bounds.end(), [&](const Term& other) {
        const auto farthest = extreme(other, is_upper);
        const bool is_tighter =
            nearest && farthest && (is_upper ? *farthest <= *nearest : *farthest >= *nearest);
        return &other != &bounds[index] &&
               (is_tighter || other == bounds[index] || other == plus(bounds[index], is_upper ? -1 : 1));
      });
      if (is_idle)
        bounds.erase(bounds.begin() + static_cast<std::ptrdiff_t>(index));
      else
        ++index;
    }
    if (bounds.size() > 1) return call(is_upper ? "min" : "max", std::move(bounds));
    return bounds.empty() ? std::nullopt : std::optional(bounds.front());
  }

  // The term with each variable from `first_hidden` on, and each list, at its own bound.
  std::optional<Term> loosened(const Term& term, bool is_upper, int first_hidden, int depth) const {
    const Term& inner = term.is("len") ? term.parts.front() : term;
    if (inner.is_variable()) {
      const bool is_hidden =
          inner.variable >= first_hidden || shape_.rank_at(inner.variable, shape_.step_of(first_hidden)) > 0;
      return is_hidden ? stated_bound(inner.variable, is_upper, first_hidden, depth + 1) : term;
    }
    if (term.kind == Term::Kind::index ||
        (term.kind == Term::Kind::call && !term.is("+|-|*|/|^|min|max|negative")))
      return std::nullopt;
    Term result = term;
    for (std::size_t place = 0; place < term.parts.size(); ++place) {
      const bool turns = term.is("negative") || (place == 1 && term.is("-|/"));
      const auto part = loosened(term.parts[place], is_upper != turns, first_hidden, depth);
      if (!part) return std::nullopt;
      result.parts[place] = *part;
    }
    const auto amount = result.is("+|-") ? value_of(result.parts[1]) : std::nullopt;
    return amount && *amount < 1e6 ? plus(result.parts[0], result.is("+") ? *amount : -*amount) : result;
  }

  std::optional<Term> stated_bound(int id, bool is_upper, int first_hidden, int depth) const {
    if (depth > longest_implication || ++steps_ > 20'000) return std::nullopt;
    for (const bool is_implied : {false, true}) {
      std::vector<Term> bounds;
      for (const Fact& fact : facts_) {
        if (fact.variable != id || fact.kind != (is_upper ? Fact::Kind::upper : Fact::Kind::lower) ||
            fact.is_implied != is_implied || fact.sentence == none) {
          continue;
        }
        const auto bound =
            depth == 0 && !is_implied ? fact.term : loosened(fact.term, is_upper, first_hidden, depth);
        if (bound) bounds.push_back(*bound);
      }
      if (!bounds.empty()) return tightest(std::move(bounds), is_upper);
    }
    return std::nullopt;
  }

  // An earlier size that the values never pass, so that they may be positions.
  std::optional<Term> size_above(int id) const {
    const Seen& values = seen_.variables[id];
    const bool is_list = shape_.variables[id].is_array() || shape_.block_of(shape_.step_of(id)) != none;
    if (shape_.is_count(id) || values.values < 2 || values.lowest < 0 || values.decimals > 0)
      return std::nullopt;
    // The ends of an edge share their range.
    const int block = shape_.block_of(shape_.step_of(id));
    const int first_end = block == none ? none : endpoints_in(shape_, block);
    const int partner = first_end == none || id > first_end + 1 ? id : 2 * first_end + 1 - id;
    if (std::max(values.highest, seen_.variables[partner].highest) < 2) return std::nullopt;
    for (const int other : values.never_above) {
      const std::vector<int>& shared = seen_.variables[partner].never_above;
      const bool is_size = shape_.is_count(other) || (is_list && shape_.step_of(other) != shape_.step_of(id));
      const bool counts_tests = other == 0 && shape_.steps.size() > 1 && shape_.steps[1].is_tests;
      if (is_size && !counts_tests && !shape_.variables[other].is_text &&
          std::find(shared.begin(), shared.end(), other) != shared.end())
        return variable_term(other);
    }
    return std::nullopt;
  }

  // A short length that never changes, such as that of a pair or of a time of day.
  std::optional<Term> fixed_length(int id) const {
    const Seen& values = seen_.variables[id];
    const Variable& variable = shape_.variables[id];
    if (variable.is_text && values.values > 2 && values.shortest == values.longest && values.longest <= 8)
      return number_term(static_cast<Number>(values.longest));
    const bool is_pair = values.values > 1 && values.lowest == 2 && values.highest == 2 &&
                         (variable.base.ends_with("_width") || variable.base.ends_with("_length"));
    return is_pair ? std::optional(number_term(2)) : std::nullopt;
  }

  Term guessed_lowest(int id) const {
    const Seen& values = seen_.variables[id];
    if (shape_.variables[id].is_text) return number_term(values.shortest == 0 ? 0 : 1);
    if (values.lowest < 0) return number_term(values.lowest == -1 ? -1 : -rounded_up(-values.lowest));
    const auto is_one_less = [&](const auto& holder) { return holder.count == plus(variable_term(id), -1); };
    const bool needs_two = std::any_of(shape_.steps.begin(), shape_.steps.end(), is_one_less) ||
                           std::any_of(shape_.variables.begin(), shape_.variables.end(), is_one_less);
    return number_term(std::min<Number>(std::floor(values.lowest), needs_two ? 2 : 1));
  }

  Term guessed_highest(int id, const Term& lowest) const {
    const Seen& values = seen_.variables[id];
    const bool is_text = shape_.variables[id].is_text;
    if (const auto size = is_text ? std::nullopt : size_above(id)) return *size;
    const Number seen = values.values == 0 ? unseen_highest
                        : is_text          ? static_cast<Number>(values.longest)
                                           : values.highest;
    const Number highest = rounded_up(std::max(seen, extreme(lowest, false).value_or(0)));
    return highest < 1e19L
               ? number_term(highest)
               : call("^", {number_term(10), number_term(std::ceil(std::log10(highest) + 1e-9L))});
  }

  // A whole alphabet once the samples show a good part of it.
  static std::bitset<256> guessed_characters(const Seen& values) {
    std::bitset<256> characters;
    for (int byte = ' '; byte <= '~'; ++byte) characters[byte] = values.characters[byte];
    const bool is_unseen = characters.none();
    for (const std::string_view span : {"az", "AZ", "09"}) {
      int seen = 0;
      for (int byte = static_cast<unsigned char>(span[0]); byte <= span[1]; ++byte)
        seen += characters[byte] ? 1 : 0;
      for (int byte = static_cast<unsigned char>(span[0]);
           byte <= span[1] && (seen > 4 || (is_unseen && span == "az")); ++byte)
        characters.set(byte);
    }
    return characters;
  }

  void find_text(int id, Domain& domain, bool has_length) const {
    const Seen& values = seen_.variables[id];
    const Variable& variable = shape_.variables[id];
    if (variable.is_joined) {
      domain.lowest = domain.highest = *variable.count;
      domain.is_guessed = false;
    } else if (!has_length && !values.as_long_as.empty() && values.longest > 1 &&
               !shape_.variables[values.as_long_as.back()].is_text) {
      domain.lowest = domain.highest = variable_term(values.as_long_as.back());
    }
    if (domain.characters.any() || !domain.options.empty()) return;
    domain.is_guessed = true;
    domain.characters = guessed_characters(values);
    const bool are_keywords = values.words.size() <= 4 && values.values >= 2 * values.words.size() + 1 &&
                              values.shortest > 1 && values.numbers == 0 && values.as_long_as.empty() &&
                              !has_length && !variable.count && !variable.takes_line;
    for (const std::string& word : are_keywords ? values.words : decltype(values.words)())
      domain.options.push_back({Term::Kind::text, word});
  }

  // 0 or 1 or 2 is 0..2.
  static void join_neighbours(Domain& domain) {
    for (std::size_t index = 1; index < domain.options.size(); ++index) {
      const auto value = value_of(domain.options[index]);
      if (!value || value_of(domain.options[index - 1]) != *value - 1) return;
    }
    if (domain.options.size() > 1)
      domain.options = {call("range", {domain.options.front(), domain.options.back()})};
  }

  Domain domain_of(int id) const {
    const Seen& values = seen_.variables[id];
    if (shape_.variables[id].is_depth)
      return {number_term(1), shape_.list_length(id).value_or(number_term(1))};
    steps_ = 0;
    auto lowest = stated_bound(id, false, id, 0);
    const auto highest = stated_bound(id, true, id, 0);
    // No one says that a count or a length is not negative, or that a word is not empty.
    if (!lowest && highest && shape_.variables[id].is_text) lowest = guessed_lowest(id);
    Domain domain{.lowest = lowest.value_or(guessed_lowest(id)),
                  .decimals = values.decimals,
                  .is_guessed = !lowest || !highest};
    domain.highest = highest.value_or(guessed_highest(id, domain.lowest));
    if (const auto length = lowest || highest ? std::nullopt : fixed_length(id))
      domain.lowest = domain.highest = *length;
    bool has_decimals = values.decimals == 0 || shape_.variables[id].is_text;
    for (const Fact& fact : facts_) {
      if (fact.variable != id) continue;
      if (fact.kind == Fact::Kind::lower && fact.sentence == none && !lowest) domain.lowest = fact.term;
      if (fact.kind == Fact::Kind::options) domain.options = fact.term.parts;
      if (fact.kind == Fact::Kind::decimals)
        domain.decimals =
            static_cast<std::size_t>(std::clamp<Number>(value_of(fact.term).value_or(0), 0, 100));
      has_decimals |= fact.kind == Fact::Kind::decimals;
      domain.has_fixed_decimals |= fact.kind == Fact::Kind::decimals && fact.text == "exactly";
      if (fact.kind != Fact::Kind::characters) continue;
      std::bitset<256> characters;
      for (const char byte : fact.text) characters.set(static_cast<unsigned char>(byte));
      domain.characters = domain.characters.any() ? domain.characters & characters : characters;
    }
    join_neighbours(domain);
    domain.is_guessed = (domain.is_guessed && domain.options.empty()) || !has_decimals;
    if (shape_.variables[id].is_text) find_text(id, domain, highest.has_value());
    return domain;
  }

  const Shape& shape_;
  const Observations& seen_;
  const Facts& facts_;
  std::vector<Domain> domains_;
  mutable std::size_t steps_ = 0;
};

}  // namespace

Number rounded_up(Number value) {
  if (value <= 3) return std::ceil(value);
  for (Number power = 1; std::isfinite(power); power *= 10) {
    for (const Number digit : {1, 2, 5}) {
      if (digit * power >= value) return digit * power;
    }
  }
  return value;
}

std::vector<Domain> domains_of(const Shape& shape, const Observations& seen, const Facts& facts) {
  return DomainFinder(shape, seen, facts).find();
}

}  // namespace judge::input::infer
