#pragma once

#include <optional>
#include <vector>

#include "base/observer.hpp"
#include "functions/calls.hpp"
#include "grade/toolbox.hpp"
#include "input/description.hpp"

namespace judge::grade {

/// Where a problem's inputs come from, and what makes one valid. Thread-safe.
class Inputs {
 public:
  /// Throws an Error for a bad description, constraint or signature.
  Inputs(Session& session, const Problem& problem, const Toolbox& tools);

  /// Null if the problem has none.
  const input::Description* description() const { return description_ ? &*description_ : nullptr; }
  /// The same, narrowed by the constraints of the case's group.
  const input::Description* description_for(const Case& test) const;
  const functions::FunctionCalls& functions() const { return functions_; }

  /// The text that a whole program reads. Throws a ProblemFault if a generator fails.
  Blob of(Worker& worker, const Case& test) const;
  /// A stored text as a program should get it: without a byte order mark or CRLF, and with a last newline.
  Blob cleaned(const Blob& stored) const;
  /// Runs a generator now, whatever the cache holds. The text is cleaned.
  Blob print(Worker& worker, const PrintedInput& printed) const;

  /// What the first validator program to refuse the input says, or nothing. An input that is no case's
  /// (`test` is null) is valid if it is so with the arguments of any case.
  std::optional<std::string> validators_objection(Worker& worker, const Blob& text, const Case* test) const;
  std::optional<std::string> objection_of(Worker& worker, const Tool& validator, const Blob& text,
                                          const Case* test) const;

 private:
  Blob draw(const Case& test, const DrawnInput& drawn) const;

  Session& session_;
  const Problem& problem_;
  const Toolbox& tools_;
  std::optional<input::Description> description_;
  std::vector<std::optional<input::Description>> narrowed_;  ///< By group.
  functions::FunctionCalls functions_;
};

struct Context;

/// Builds the problem's validator programs, so that no budget pays for it. One whose toolchain is missing is
/// dropped with a warning, as `verify` drops it. Throws a ProblemFault if one does not compile.
void build_validators(Context& context, Observer& observer);

}  // namespace judge::grade
