#include "functions/calls.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "functions/arguments.hpp"
#include "functions/result_text.hpp"
#include "input/description.hpp"
#include "problem/fault.hpp"

namespace judge::functions {
namespace {

constexpr double tolerance_of_real_results = 1e-5;

std::optional<Value> result_in(const Blob& json, Type type) {
  std::optional<Value> value = parse_json(json.view().bytes());
  return value ? returned_as(type, std::move(*value)) : std::nullopt;
}

Value expected_result(const Blob& returns, Type type) {
  std::optional<Value> value = parse_json(returns.view().bytes());
  if (value) value = read_as(type, std::move(*value));
  if (value) return std::move(*value);
  throw Error("'returns' is " + printable(clip(trim(returns.text()), 60)) + ", which is not of type " +
                  to_string(type),
              "correct the case, or the type in the function's signature");
}

/// Stands for a result that has the wrong type, in words that no answer has.
Blob wrong_type_text(const Blob& output, Type type) {
  const std::string result(trim(output.view().bytes()));
  if (result.empty()) return Blob("(the program ended before the function returned)\n");
  return Blob(result + " (not of type " + to_string(type) + ")\n");
}

std::vector<Value> values_of(const FunctionArguments& arguments) {
  std::optional<Value> list = parse_json(arguments.json);
  if (list && list->is_array()) return std::move(list->items);
  throw Error("'args' is not a list of numbers, texts and lists", "write it like args: [[2, 7, 11], 9]");
}

bool differ_only_in_order(const Value& left, const Value& right) {
  constexpr std::size_t most_worth_sorting = 1000;
  if (left.items.size() != right.items.size() || left.items.size() > most_worth_sorting ||
      to_json(left) == to_json(right))
    return false;
  const auto sorted = [](const Value& list) {
    std::vector<std::string> items;
    items.reserve(list.items.size());
    for (const Value& item : list.items) items.push_back(to_json(item));
    std::sort(items.begin(), items.end());
    return items;
  };
  return sorted(left) == sorted(right);
}

bool opens_array(const Blob& text) { return trim(text.view().bytes()).starts_with('['); }

}  // namespace

struct FunctionCalls::State {
  std::vector<Signature> signatures;
  const input::Description* description = nullptr;
  compare::Options comparison;
  bool solutions_are_functions = false;

  const Signature& signature_of(const Driver* driver) const {
    if (signatures.empty()) {
      throw Error("a case has 'args' or 'returns', but the problem names no function",
                  "add a line such as 'function: int f(int[] a)' to problem.yaml, or pass --function");
    }
    return signatures.at(driver != nullptr ? driver->signature : 0);
  }

  /// Results are written in plain text where whole programs may share a described problem, and else in JSON.
  bool speaks_json() const { return description == nullptr || solutions_are_functions; }

  std::vector<Value> arguments_in(const Signature& signature, std::string_view text) const {
    const bool is_described =
        description != nullptr && !signature.is_class &&
        !(names_its_arguments(text) && description->validate(text, input::Layout::lenient));
    return is_described ? bind_arguments(signature, *description, text) : split_arguments(text);
  }

  Blob written(const Value& result, Type type, bool as_json = false) const {
    if (as_json || speaks_json()) return Blob(to_json(result) + "\n");
    return Blob(plain_text(result, type));
  }

  /// The value of a text that is the JSON of a result, as on sites that judge functions.
  std::optional<Value> json_in(const Blob& text, Type type) const {
    return speaks_json() || opens_array(text) ? result_in(text, type) : std::nullopt;
  }

  Comparable exactly(Value actual, Value expected, Type type) const {
    // A node is expected by its value.
    if (type.is(Kind::tree_node) && !expected.is_array() && !actual.items.empty())
      actual = Value(actual.items[0]);
    const bool is_reordered =
        differ_only_in_order(actual, expected) && type.depth > 0 && type.kind != Kind::any;
    return {
        Blob(exact_text(std::move(actual), type, comparison)),
        Blob(exact_text(std::move(expected), type, comparison)), exact_options(type, comparison),
        is_reordered ? "only the order differs; if any order will do, add --compare unordered-lines" : ""};
  }

  Comparable of_program(const Blob& output, const Blob& returns, bool for_checker) const {
    const Type type = signature_of(nullptr).result;
    Value expected = expected_result(returns, type);
    if (for_checker) return {output, written(expected, type), comparison};
    if (auto actual = json_in(output, type)) return exactly(std::move(*actual), std::move(expected), type);
    return {output, Blob(plain_text(expected, type, output.view().bytes())), comparison};
  }

  Comparable of_function(Type type, const Blob& output, const Blob& answer, bool answer_is_returns,
                         bool for_checker) const {
    std::optional<Value> expected = answer_is_returns ? expected_result(answer, type) : json_in(answer, type);
    std::optional<Value> actual = result_in(output, type);
    if (expected && for_checker) {
      const bool as_json = !answer_is_returns;
      return {actual ? written(*actual, type, as_json) : wrong_type_text(output, type),
              written(*expected, type, as_json), comparison};
    }
    if (!actual) return {wrong_type_text(output, type), answer, comparison};
    if (expected) return exactly(std::move(*actual), std::move(*expected), type);
    return {Blob(plain_text(*actual, type, answer.view().bytes())), answer, comparison};
  }
};

FunctionCalls::FunctionCalls(const Problem& problem, const input::Description* description) {
  State state{{}, description, problem.comparison, problem.policies.solutions_are_functions};
  for (const Written& written : problem.functions) {
    state.signatures.push_back(parse_signature(written.text, written.where));
    const Signature& signature = state.signatures.back();
    const auto returns_real = [](const Signature& each) { return each.result.kind == Kind::real; };
    const bool gives_reals = returns_real(signature) ||
                             std::any_of(signature.methods.begin(), signature.methods.end(), returns_real);
    if (gives_reals && !state.comparison.tolerance && state.comparison.mode != compare::Mode::exact) {
      state.comparison.tolerance = tolerance_of_real_results;
    }
  }
  state_ = std::make_shared<const State>(std::move(state));
}

std::optional<Driver> FunctionCalls::driver_for(const program::Source& solution, std::string_view language,
                                                const Cache& cache) const {
  if (state_->signatures.empty()) return std::nullopt;
  return write_driver(solution, language, state_->signatures, cache);
}

Blob FunctionCalls::call_input(const Driver& driver, const Blob& text) const {
  const Signature& signature = state_->signature_of(&driver);
  return Blob(driver.earlier_calls +
              call_lines(signature, state_->arguments_in(signature, text.view().bytes())));
}

Blob FunctionCalls::call_input(const Driver& driver, const FunctionArguments& arguments) const {
  return Blob(driver.earlier_calls + call_lines(state_->signature_of(&driver), values_of(arguments)));
}

Blob FunctionCalls::input_text(const FunctionArguments& arguments) const {
  const Signature& signature = state_->signature_of(nullptr);
  if (signature.is_class) return Blob(argument_lines(values_of(arguments)));
  const std::vector<Value> values = fit_arguments(signature, values_of(arguments));
  if (state_->description == nullptr) return Blob(argument_lines(values));
  if (!state_->solutions_are_functions) return Blob(described_text(signature, *state_->description, values));
  // A page's example is judged even if the description, which may be a draft, cannot hold it.
  try {
    std::string text = described_text(signature, *state_->description, values);
    if (!state_->description->validate(text, input::Layout::lenient)) return Blob(std::move(text));
  } catch (const Error&) {
    return Blob(named_argument_lines(signature, values));
  }
  return Blob(named_argument_lines(signature, values));
}

FunctionArguments FunctionCalls::arguments_of(const Blob& text) const {
  const Signature& signature = state_->signature_of(nullptr);
  std::vector<Value> values = state_->arguments_in(signature, text.view().bytes());
  if (!signature.is_class) values = fit_arguments(signature, std::move(values));
  return {to_json(Value::of_array(std::move(values)))};
}

Blob FunctionCalls::shown_input(const Blob& text) const {
  if (!state_->solutions_are_functions || state_->signatures.empty() || state_->signatures[0].is_class)
    return text;
  try {
    return Blob(named_argument_lines(state_->signatures[0], values_of(arguments_of(text))));
  } catch (const Error&) {
    return text;  // A case may be outside the description.
  }
}

Blob FunctionCalls::plain_result(const Blob& text) const {
  if (state_->signatures.empty()) return text;
  const Type type = state_->signatures[0].result;
  const std::optional<Value> value = state_->json_in(text, type);
  return value ? Blob(plain_text(*value, type)) : text;
}

const Signature* FunctionCalls::sole_signature() const {
  const bool is_sole =
      state_->signatures.size() == 1 && !state_->signatures[0].is_class && state_->speaks_json();
  return is_sole ? state_->signatures.data() : nullptr;
}

Blob FunctionCalls::output_text(const Blob& result) const {
  const Type type = state_->signature_of(nullptr).result;
  const std::optional<Value> value = result_in(result, type);
  return value ? state_->written(*value, type) : wrong_type_text(result, type);
}

Blob FunctionCalls::answer_text(const Blob& result) const {
  const Type type = state_->signature_of(nullptr).result;
  if (const auto value = result_in(result, type)) return state_->written(*value, type);
  throw ProblemFault("the reference gave " +
                     printable(clip_tail(trim(wrong_type_text(result, type).text()), 80)));
}

Comparable FunctionCalls::comparable(const Driver* driver, const Blob& output, const Blob& answer,
                                     bool answer_is_returns, bool for_checker) const {
  if (driver != nullptr) {
    const Type type = state_->signature_of(driver).result;
    return state_->of_function(type, output, answer, answer_is_returns, for_checker);
  }
  if (answer_is_returns) return state_->of_program(output, answer, for_checker);
  return {output, answer, state_->comparison};
}

}  // namespace judge::functions
