#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace judge::input::infer {

/// Holds every 64-bit integer exactly.
using Number = long double;

/// A formula of a statement or of a draft.
struct Term {
  enum class Kind {
    number,
    text,
    name,      ///< As the statement writes it. The parts are its subscripts.
    variable,  ///< Of a Shape. The parts pick an element; without any, `text` has the letters that run over
               ///< it.
    index,     ///< Of a block or an array.
    call,      ///< An operator or a function.
  };

  Kind kind = Kind::number;
  std::string text;
  std::vector<Term> parts;
  int variable = -1;

  bool is(std::string_view operators) const;
  bool is_name() const { return kind == Kind::name; }
  bool is_variable() const { return kind == Kind::variable; }
  bool operator==(const Term&) const = default;
};

Term number_term(Number value);
inline Term name_term(std::string name) { return {Term::Kind::name, std::move(name)}; }
inline Term variable_term(int variable) { return {Term::Kind::variable, "", {}, variable}; }
inline Term index_term(std::string letter) { return {Term::Kind::index, std::move(letter)}; }
inline Term call(std::string name, std::vector<Term> parts) {
  return {Term::Kind::call, std::move(name), std::move(parts)};
}
/// With the constants joined: n-1 plus 1 is n.
Term plus(const Term& term, Number amount);

using ValueOf = std::function<std::optional<Number>(const Term&)>;
/// Nothing if a name, variable or index has no value.
std::optional<Number> value_of(const Term& term, const ValueOf& value_of_name = {});

/// Calls `visit` on the term and on all that is in it, subscripts too.
void for_each_part(const Term& term, const std::function<void(const Term&)>& visit);
bool any_part(const Term& term, const std::function<bool(const Term&)>& test);
/// The term with each part replaced for which `replace` gives something.
Term replaced(const Term& term, const std::function<std::optional<Term>(const Term&)>& replace);
/// The highest variable in it, or -1.
int last_variable(const Term& term);

/// In the notation. `names` are those of the variables.
std::string to_text(const Term& term, const std::vector<std::string>& names = {});

}  // namespace judge::input::infer
