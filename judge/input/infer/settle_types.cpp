#include <algorithm>

#include "input/infer/facts.hpp"

namespace judge::input::infer {
namespace {

// The names in 1 <= |s|, which no one writes of a number, and in len(s).
std::vector<Term> measured_texts(const Term& formula) {
  std::vector<Term> names;
  if (formula.is("<=") && value_of(formula.parts[0]) > 0 && formula.parts[1].is("abs"))
    names.push_back(formula.parts[1].parts[0]);
  for_each_part(formula, [&](const Term& part) {
    if (part.is("len")) names.push_back(part.parts[0]);
  });
  return names;
}

}  // namespace

void settle_types(Shape& shape, const Observations& seen, const Claims& claims, const Statement& statement) {
  for (int id = 0; id < std::ssize(shape.variables); ++id) {
    const Seen& values = seen.variables[id];
    Variable& variable = shape.variables[id];
    // Rows of a grid may look like numbers.
    const bool has_bits = values.characters.count() == 2 && values.characters['0'] &&
                          std::any_of(values.words.begin(), values.words.end(), [](const std::string& word) {
                            return word.size() > 3 && std::count(word.begin(), word.end(), '1') > 1;
                          });
    const bool is_row = values.decimals == 0 &&
                        (values.longest > 20 || has_bits ||
                         (values.longest > (values.values > 1 ? 2 : 4) && !values.as_long_as.empty()));
    variable.is_text |= variable.is_joined || values.numbers < values.values ||
                        (is_row && variable.base.empty() && !statement.has_arguments);
  }
  for (const Claim& claim : statement.has_arguments ? std::vector<Claim>() : claims.claims) {
    const bool is_spelt =
        (claim.effect == Effect::characters || claim.effect == Effect::choices) && claim.is_spelling;
    if (claim.is_aside || claim.terms.empty()) continue;
    for (const Term& name :
         claim.effect == Effect::text || is_spelt ? claim.terms : measured_texts(claim.terms.front())) {
      for (const int id : shape.named(name.is("run") ? name.parts.front() : name)) {
        const bool is_list_length =
            claim.effect != Effect::text && seen.variables[id].values > 0 &&
            (shape.variables[id].is_array() ||
             (name.is_name() && name.parts.empty() && !shape.variables[id].subscripts.empty() &&
              claim.effect == Effect::holds));
        shape.variables[id].is_text |= !is_list_length;
      }
    }
  }
  for (int id = 0; id < std::ssize(shape.variables); ++id) shape.variables[id].is_text &= !shape.is_count(id);
}

}  // namespace judge::input::infer
