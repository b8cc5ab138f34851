#include "grade/function_call.hpp"

#include "base/text.hpp"
#include "grade/fault.hpp"
#include "grade/function/arguments.hpp"
#include "grade/function/result_text.hpp"

namespace judge::grade {
namespace {

constexpr double tolerance_of_real_results = 1e-5;

std::optional<function::Value> result_in(const Blob& json, function::Type type) {
  std::optional<function::Value> value = function::parse_json(json.view().bytes());
  return value ? function::returned_as(type, std::move(*value)) : std::nullopt;
}

function::Value expected_result(const Blob& returns, function::Type type) {
  std::optional<function::Value> value = function::parse_json(returns.view().bytes());
  if (value) value = function::read_as(type, std::move(*value));
  if (value) return std::move(*value);
  throw Error("'returns' is " + printable(clip(trim(returns.text()), 60)) + ", which is not of type " +
                  to_string(type),
              "correct the case, or the type in the function's signature");
}

/// Stands for a result that has the wrong type, in words that no answer has.
Blob misfit_text(const Blob& output, function::Type type) {
  const std::string result(trim(output.view().bytes()));
  if (result.empty()) return Blob("(the program ended before the function returned)\n");
  return Blob(result + " (not of type " + to_string(type) + ")\n");
}

std::vector<function::Value> values_of(const FunctionArguments& arguments) {
  std::optional<function::Value> list = function::parse_json(arguments.json);
  if (list && list->is_array()) return std::move(list->items);
  throw Error("'args' is not a list of numbers, texts and lists", "write it like args: [[2, 7, 11], 9]");
}

bool opens_array(const Blob& text) { return trim(text.view().bytes()).starts_with('['); }

}  // namespace

struct FunctionCalls::State {
  std::vector<function::Signature> signatures;
  const input::Description* description = nullptr;
  compare::Options comparison;

  const function::Signature& signature_of(const Driver* driver) const {
    if (signatures.empty()) {
      throw Error("a case has 'args' or 'returns', but the problem names no function",
                  "add a line such as 'function: int f(int[] a)' to problem.yaml, or pass --function");
    }
    return signatures.at(driver != nullptr ? driver->signature : 0);
  }

  /// Described problems are written in plain text, and the others in JSON.
  Blob written(const function::Value& result, function::Type type, bool as_json = false) const {
    if (as_json || description == nullptr) return Blob(function::to_json(result) + "\n");
    return Blob(function::plain_text(result, type));
  }

  /// The value of a text that is the JSON of a result, as on sites that judge functions.
  std::optional<function::Value> json_in(const Blob& text, function::Type type) const {
    return description == nullptr || opens_array(text) ? result_in(text, type) : std::nullopt;
  }

  Comparable exactly(function::Value actual, function::Value expected, function::Type type) const {
    return {Blob(function::exact_text(std::move(actual), type, comparison.mode)),
            Blob(function::exact_text(std::move(expected), type, comparison.mode)),
            function::exact_options(type, comparison)};
  }

  Comparable of_program(const Blob& output, const Blob& returns, bool for_checker) const {
    const function::Type type = signature_of(nullptr).result;
    function::Value expected = expected_result(returns, type);
    if (for_checker) return {output, written(expected, type), comparison};
    if (auto actual = json_in(output, type)) return exactly(std::move(*actual), std::move(expected), type);
    return {output, Blob(function::plain_text(expected, type, output.view().bytes())), comparison};
  }

  Comparable of_function(function::Type type, const Blob& output, const Blob& answer, bool answer_is_returns,
                         bool for_checker) const {
    std::optional<function::Value> expected =
        answer_is_returns ? expected_result(answer, type) : json_in(answer, type);
    std::optional<function::Value> actual = result_in(output, type);
    if (expected && for_checker) {
      const bool as_json = !answer_is_returns;
      return {actual ? written(*actual, type, as_json) : misfit_text(output, type),
              written(*expected, type, as_json), comparison};
    }
    if (!actual) return {misfit_text(output, type), answer, comparison};
    if (expected) return exactly(std::move(*actual), std::move(*expected), type);
    return {Blob(function::plain_text(*actual, type, answer.view().bytes())), answer, comparison};
  }
};

FunctionCalls::FunctionCalls(const Problem& problem, const input::Description* description) {
  State state{{}, description, problem.comparison};
  for (const Written& written : problem.functions) {
    state.signatures.push_back(program::function::parse_signature(written.text, written.where));
    const bool gives_reals = state.signatures.back().result.kind == function::Kind::real;
    if (gives_reals && !state.comparison.tolerance && state.comparison.mode != compare::Mode::exact) {
      state.comparison.tolerance = tolerance_of_real_results;
    }
  }
  state_ = std::make_shared<const State>(std::move(state));
}

std::optional<Driver> FunctionCalls::driver_for(const program::Source& solution, std::string_view language,
                                                const Cache& cache) const {
  if (state_->signatures.empty()) return std::nullopt;
  return program::function::write_driver(solution, language, state_->signatures, cache);
}

Blob FunctionCalls::call_input(const Driver& driver, const Blob& text) const {
  const function::Signature& signature = state_->signature_of(&driver);
  const Blob::View view = text.view();
  std::vector<function::Value> arguments =
      state_->description != nullptr ? function::bind_arguments(signature, *state_->description, view.bytes())
                                     : function::split_arguments(view.bytes());
  return Blob(function::argument_lines(function::fit_arguments(signature, std::move(arguments))));
}

Blob FunctionCalls::call_input(const Driver& driver, const FunctionArguments& arguments) const {
  const function::Signature& signature = state_->signature_of(&driver);
  return Blob(function::argument_lines(function::fit_arguments(signature, values_of(arguments))));
}

Blob FunctionCalls::input_text(const FunctionArguments& arguments) const {
  const function::Signature& signature = state_->signature_of(nullptr);
  const std::vector<function::Value> values = function::fit_arguments(signature, values_of(arguments));
  if (state_->description == nullptr) return Blob(function::argument_lines(values));
  return Blob(function::described_text(signature, *state_->description, values));
}

Blob FunctionCalls::output_text(const Blob& result) const {
  const function::Type type = state_->signature_of(nullptr).result;
  const std::optional<function::Value> value = result_in(result, type);
  return value ? state_->written(*value, type) : misfit_text(result, type);
}

Blob FunctionCalls::answer_text(const Blob& result) const {
  const function::Type type = state_->signature_of(nullptr).result;
  if (const auto value = result_in(result, type)) return state_->written(*value, type);
  throw ProblemFault("the reference gave " +
                     printable(clip_tail(trim(misfit_text(result, type).text()), 80)));
}

Comparable FunctionCalls::comparable(const Driver* driver, const Blob& output, const Blob& answer,
                                     bool answer_is_returns, bool for_checker) const {
  if (driver != nullptr) {
    const function::Type type = state_->signature_of(driver).result;
    return state_->of_function(type, output, answer, answer_is_returns, for_checker);
  }
  if (answer_is_returns) return state_->of_program(output, answer, for_checker);
  return {output, answer, state_->comparison};
}

}  // namespace judge::grade
