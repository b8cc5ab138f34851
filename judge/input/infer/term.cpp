#include "input/infer/term.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "base/text.hpp"
#include "input/infer/words.hpp"

namespace judge::input::infer {
namespace {

constexpr Number largest_exact = 1e19L;

bool is_exact_integer(Number value) {
  return std::fabs(value) <= largest_exact && value == std::floor(value);
}

// 200000 is 2e5.
std::string short_form(Number value) {
  std::string digits = fmt::format("{:.0f}", value == 0 ? 0 : value);
  const std::size_t kept = digits.find_last_not_of('0') + 1;
  const std::size_t zeros = digits.size() - kept;
  return zeros < 4 || kept > 3 ? digits : fmt::format("{}e{}", digits.substr(0, kept), zeros);
}

int precedence_of(const Term& term) {
  if (term.is("&&") || term.text == "||") return term.is("&&") ? 2 : 1;
  if (term.is("<|<=|>|>=|=|!=")) return 3;
  if (term.is("+|-")) return 4;
  if (term.is("*|/|%")) return 5;
  if (term.is("negative")) return 6;
  return term.is("^") ? 7 : 8;
}

std::optional<Number> value_of_call(const Term& term, const std::vector<Number>& values) {
  if (values.empty()) return std::nullopt;
  const Number left = values.front();
  const Number right = values.back();
  if (term.is("+")) return left + right;
  if (term.is("-")) return left - right;
  if (term.is("*")) return left * right;
  if (term.is("/") && right != 0) return std::floor(left / right);
  if (term.is("^")) return std::pow(left, right);
  if (term.is("negative")) return -left;
  if (term.is("min")) return *std::min_element(values.begin(), values.end());
  if (term.is("max")) return *std::max_element(values.begin(), values.end());
  return std::nullopt;
}

// The shortest spelling of a constant that has one.
std::optional<std::string> constant_text(const Term& term) {
  const auto value = value_of(term);
  if (value && is_exact_integer(*value)) {
    std::string text = short_form(*value);
    const bool is_off_by_little =
        term.is("+|-") && term.parts[0].kind == Term::Kind::number && to_text(term.parts[0]).size() > 6;
    if (text.size() <= 6 || term.kind == Term::Kind::number || is_off_by_little) return text;
  }
  if (term.is("^") && term.parts[0].text == "10" && value_of(term.parts[1]))
    return "1e" + to_text(term.parts[1]);
  return std::nullopt;
}

}  // namespace

bool Term::is(std::string_view operators) const { return kind == Kind::call && is_one_of(text, operators); }

Term number_term(Number value) { return {Term::Kind::number, short_form(value)}; }

Term plus(const Term& term, Number amount) {
  if (amount == 0) return term;
  if (const auto value = value_of(term); value && std::fabs(*value) < 1e6 && is_exact_integer(*value))
    return number_term(*value + amount);
  if (const auto last = term.is("+|-") ? value_of(term.parts[1]) : std::nullopt;
      last && is_exact_integer(*last))
    return plus(term.parts[0], amount + (term.is("+") ? *last : -*last));
  return call(amount > 0 ? "+" : "-", {term, number_term(std::fabs(amount))});
}

std::optional<Number> value_of(const Term& term, const ValueOf& value_of_name) {
  if (term.kind == Term::Kind::number) return std::strtold(term.text.c_str(), nullptr);
  if (term.kind != Term::Kind::call) return value_of_name ? value_of_name(term) : std::nullopt;
  std::vector<Number> values;
  for (const Term& part : term.parts) {
    const auto value = value_of(part, value_of_name);
    if (!value) return std::nullopt;
    values.push_back(*value);
  }
  return value_of_call(term, values);
}

void for_each_part(const Term& term, const std::function<void(const Term&)>& visit) {
  visit(term);
  for (const Term& part : term.parts) for_each_part(part, visit);
}

bool any_part(const Term& term, const std::function<bool(const Term&)>& test) {
  return test(term) || std::any_of(term.parts.begin(), term.parts.end(),
                                   [&](const Term& part) { return any_part(part, test); });
}

Term replaced(const Term& term, const std::function<std::optional<Term>(const Term&)>& replace) {
  if (auto other = replace(term)) return std::move(*other);
  Term copy{term.kind, term.text, {}, term.variable};
  copy.parts.reserve(term.parts.size());
  for (const Term& part : term.parts) copy.parts.push_back(replaced(part, replace));
  return copy;
}

int last_variable(const Term& term) {
  int last = -1;
  for_each_part(term, [&](const Term& part) { last = std::max(last, part.variable); });
  return last;
}

std::string to_text(const Term& term, const std::vector<std::string>& names) {
  if (auto constant = constant_text(term)) return std::move(*constant);
  if (term.is("+") && value_of(term.parts[0]) && !value_of(term.parts[1]))
    return to_text(call("+", {term.parts[1], term.parts[0]}), names);
  if (const auto amount = term.is("+|-") ? value_of(term.parts[1]) : std::nullopt;
      amount && is_exact_integer(*amount)) {
    const Term joined = plus(term.parts[0], term.is("+") ? *amount : -*amount);
    if (!joined.is("+|-") || joined.parts[0] != term.parts[0]) return to_text(joined, names);
  }
  if (term.kind == Term::Kind::text)
    return fmt::format("\"{}\"", replace_all(replace_all(term.text, "\\", "\\\\"), "\"", "\\\""));
  const int precedence = precedence_of(term);
  std::vector<std::string> parts;
  for (const Term& part : term.parts) {
    const bool binds_right = !parts.empty() || precedence >= 6;
    const bool is_negative = value_of(part).value_or(0) < 0 && binds_right && precedence > 3;
    const bool is_loose =
        precedence_of(part) < precedence + (binds_right && precedence > 2 ? 1 : 0) && !constant_text(part);
    parts.push_back(precedence < 8 && (is_loose || is_negative) ? fmt::format("({})", to_text(part, names))
                                                                : to_text(part, names));
  }
  if (term.kind != Term::Kind::call) {
    const bool is_named = term.is_variable() && term.variable < std::ssize(names);
    return (is_named ? names[term.variable] : term.text) +
           (parts.empty() ? "" : fmt::format("[{}]", join(parts, "][")));
  }
  if (term.is("for")) return fmt::format("{} for i in 1..{}", parts[0], parts[1]);
  if (precedence == 8) return fmt::format("{}({})", term.text, join(parts, ", "));
  if (precedence == 6) return "-" + parts.front();
  return join(parts, precedence > 3 ? term.text : fmt::format(" {} ", term.is("=") ? "==" : term.text));
}

}  // namespace judge::input::infer
