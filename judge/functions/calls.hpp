#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "base/cache.hpp"
#include "functions/driver.hpp"
#include "problem/problem.hpp"

namespace judge::input {
class Description;
}

namespace judge::functions {

/// An output and its answer, ready for the problem's comparison or checker.
struct Comparable {
  Blob output;
  Blob answer;
  compare::Options options;  ///< To use in place of the problem's.
  std::string hint;          ///< For the case that they do not match.
};

/// Lets bare functions and whole programs share a problem's cases. Immutable and thread-safe.
///
/// A run of a solution with a Driver is fed `call_input`, and its standard output is the function's result.
/// Wherever a `const Driver*` is asked for, null stands for a whole program.
class FunctionCalls {
 public:
  /// Throws if a signature is malformed. `description` may be null, and must outlive this.
  FunctionCalls(const Problem& problem, const input::Description* description);

  /// Nothing if the solution is a whole program or the problem names no function. `language` is a name in
  /// the language table. If `Driver::mismatch` is set, the verdict is CE with that message.
  std::optional<Driver> driver_for(const program::Source& solution, std::string_view language,
                                   const Cache& cache) const;

  /// The standard input of a driver. Throws if the case does not fit the signature: a fault of the problem.
  Blob call_input(const Driver& driver, const Blob& text) const;
  Blob call_input(const Driver& driver, const FunctionArguments& arguments) const;
  /// What a whole program, a checker or a validator reads for a case given as `args`.
  Blob input_text(const FunctionArguments& arguments) const;
  /// The other way round.
  FunctionArguments arguments_of(const Blob& text) const;
  /// An input as reports show it: `nums = [2,7]` where the solutions are LeetCode's, and else as it is.
  Blob shown_input(const Blob& text) const;
  /// An output or an answer for a check function, which reads tokens: JSON becomes plain text.
  Blob plain_result(const Blob& text) const;
  /// The function whose parameters, in place of a description's names, say what an input holds. May be null.
  const Signature* sole_signature() const;

  /// What a whole program would have printed for a driver's result.
  Blob output_text(const Blob& result) const;
  /// The same for a reference. Throws a ProblemFault if the result has the wrong type.
  Blob answer_text(const Blob& result) const;
  /// `output` is what the run printed, untouched. `answer_is_returns` says that the answer is a case's
  /// `returns`. A checker is given `output` and `answer` of the result when `for_checker` is set.
  Comparable comparable(const Driver* driver, const Blob& output, const Blob& answer, bool answer_is_returns,
                        bool for_checker = false) const;

 private:
  struct State;
  std::shared_ptr<const State> state_;
};

}  // namespace judge::functions
