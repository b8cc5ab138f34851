#include "input/infer/shape.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "input/infer/words.hpp"

namespace judge::input::infer {
namespace {

bool fits_subscripts(const Shape& shape, const Variable& variable, const Term& name) {
  for (std::size_t index = 0; index < std::min(variable.subscripts.size(), name.parts.size()); ++index) {
    const std::string& fixed = variable.subscripts[index];
    const bool covers = !fixed.empty() && is_digit(fixed.front()) && shape.is_running(name.parts[index]);
    if (!fixed.empty() && !covers && fixed != to_text(name.parts[index])) return false;
  }
  return true;
}

}  // namespace

int Shape::add(Variable variable) {
  const int id = static_cast<int>(variables.size());
  variables.push_back(std::move(variable));
  steps.back().variables.push_back(id);
  return id;
}

void Shape::open(std::optional<Term> count, int first) {
  steps.push_back({.kind = Step::Kind::open, .count = std::move(count), .first = first});
}

int Shape::step_of(int variable) const {
  const auto holds = [&](const Step& step) {
    return !step.variables.empty() && step.variables.back() >= variable;
  };
  return static_cast<int>(std::find_if(steps.begin(), steps.end(), holds) - steps.begin());
}

int Shape::block_of(int step) const {
  for (int depth = 0; --step >= 0;) {
    if (steps[step].kind == Step::Kind::close) ++depth;
    if (steps[step].kind == Step::Kind::open && depth-- == 0) return step;
  }
  return none;
}

int Shape::end_of(int block) const {
  for (int depth = 0; ++block < std::ssize(steps);) {
    if (steps[block].kind == Step::Kind::open) ++depth;
    if (steps[block].kind == Step::Kind::close && depth-- == 0) break;
  }
  return block;
}

int Shape::rows_of(int step) const {
  const int block = block_of(step);
  return block == none || steps[block].is_tests ? none : block;
}

int Shape::rank_at(int variable, int step) const {
  int rank = variables[variable].is_array() ? 1 : 0;
  for (int block = block_of(step_of(variable)); block != none && end_of(block) <= step;
       block = block_of(block))
    ++rank;
  return rank;
}

std::optional<Term> Shape::list_length(int variable) const {
  if (variables[variable].is_array()) return variables[variable].count;
  const int block = block_of(step_of(variable));
  return block == none ? std::nullopt : steps[block].count;
}

bool Shape::is_count(int variable) const {
  const auto uses = [&](const auto& holder) {
    return holder.count &&
           any_part(*holder.count, [&](const Term& part) { return part.variable == variable; });
  };
  return std::any_of(variables.begin(), variables.end(), uses) ||
         std::any_of(steps.begin(), steps.end(), uses);
}

std::vector<int> Shape::named(const Term& name) const {
  if (!name.is_name() || name.text.empty()) return {};
  // Each test is looser than the one before.
  const std::function<bool(const Variable&)> tests[] = {
      [&](const Variable& one) {
        return one.alias == name.text || one.length_name == name.text ||
               (one.holds_nodes && to_lower(name.text) == "node.val");
      },
      [&](const Variable& one) {
        return one.base == name.text && one.subscripts.empty() == name.parts.empty() &&
               fits_subscripts(*this, one, name);
      },
      [&](const Variable& one) { return one.base == name.text && fits_subscripts(*this, one, name); },
      [&](const Variable& one) {
        return one.base + join(one.subscripts, "") ==
               name.text +
                   (name.parts.size() == 1 && !is_running(name.parts[0]) ? to_text(name.parts[0]) : "");
      },
      [&](const Variable& one) {
        return to_lower(one.base) == to_lower(name.text) && fits_subscripts(*this, one, name);
      }};
  std::vector<int> found;
  for (const auto& test : tests) {
    for (int id = 0; id < std::ssize(variables); ++id) {
      if (test(variables[id])) found.push_back(id);
    }
    if (!found.empty()) break;
  }
  return found;
}

bool Shape::is_running(const Term& subscript) const {
  if (!subscript.is_name() || !subscript.parts.empty() || subscript.text.size() != 1) return false;
  return is_one_of(subscript.text, "i|j") ||
         std::none_of(variables.begin(), variables.end(), [&](const Variable& one) {
           return one.base == subscript.text && one.subscripts.empty();
         });
}

Term Shape::with_products(const Term& term) const {
  return replaced(term, [&](const Term& part) -> std::optional<Term> {
    if (!part.is_name() || !part.parts.empty() || part.text.size() < 2 || part.text.size() > 3 ||
        !named(part).empty())
      return std::nullopt;
    Term product = name_term(part.text.substr(0, 1));
    for (const char letter : part.text.substr(1))
      product = call("*", {product, name_term(std::string(1, letter))});
    const bool is_unknown =
        any_part(product, [&](const Term& one) { return one.is_name() && named(one).empty(); });
    return is_unknown ? part : product;
  });
}

std::optional<Term> Shape::count_from(const Term& term) const {
  bool is_known = true;
  Term count = replaced(with_products(term), [&](const Term& part) -> std::optional<Term> {
    if (!part.is_name()) return std::nullopt;
    std::vector<int> found = named(part);
    std::erase_if(found, [&](int id) {
      const int block = block_of(step_of(id));
      return variables[id].count || variables[id].length_name == part.text ||
             (block != none && end_of(block) < std::ssize(steps));
    });
    if (found.empty() && part.text == "i") return index_term("i");
    is_known &= !found.empty();
    return found.empty() ? part : variable_term(found.back());
  });
  return is_known ? std::optional(std::move(count)) : std::nullopt;
}

Variable variable_for(const Term& reference, const Shape& shape) {
  Variable variable{.base = reference.text};
  if (reference.text.size() == 2 && is_digit(reference.text[1]) && reference.parts.empty())
    return {.base = reference.text.substr(0, 1), .subscripts = {reference.text.substr(1)}};
  for (const Term& part : reference.parts) {
    const bool runs = any_part(
        part, [&](const Term& one) { return shape.is_running(one) && is_one_of(one.text, "i|j|k"); });
    variable.subscripts.push_back(runs ? "" : to_text(part));
  }
  return variable;
}

}  // namespace judge::input::infer
