#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/cache.hpp"
#include "input/description.hpp"
#include "input/model/expression.hpp"
#include "program/source.hpp"

namespace judge::functions {

struct Signature;

/// A checker that is just `check(..., out)`: it reads one sub-test's output and returns what is to be
/// compared.
///
/// Its driver reads the number of calls and then each call's arguments, one JSON value to a line, and the
/// files `answer` and `output`. For each call, and then for what is left over, it prints a line about the
/// answer and one about the output: "= BEGIN END RESULT", or "! BEGIN END WHY" as its last. The numbers are
/// byte offsets, and the last RESULT is `end`.
struct CheckFunction {
  struct Parameter {
    std::string name;
    std::string type;  ///< As C++ declares it; empty for `auto`, and in Python.
  };

  fs::path file;
  std::vector<Parameter> parameters;  ///< `out` among them.
  bool returns_value = true;          ///< If not, it needs no answer.
};

CheckFunction read_check_function(const fs::path& file);

/// A whole program in one file. `description` may be null.
program::Source write_check_driver(const CheckFunction& function, const program::Source& checker,
                                   const input::Description* description, const Cache& cache);

struct CheckArgument {
  input::Id variable = 0;
  bool per_subtest = false;  ///< Each call gets one element of the variable's list.
};

/// What the parameters other than `out` stand for. Throws an Error for one that the description does not
/// name.
std::vector<CheckArgument> bind_parameters(const CheckFunction& function,
                                           const input::Description* description);
/// A variable with one element for each sub-test. Nothing if the function is called once.
std::optional<input::Id> subtest_variable(const input::Description* description);

/// The driver's standard input. Throws a ProblemFault if the input does not fit the description.
std::string check_driver_input(const CheckFunction& function, const input::Description* description,
                               std::string_view input);
/// The same from the arguments of a bare function, as a JSON list.
std::string check_driver_input(const CheckFunction& function, const Signature& signature,
                               std::string_view arguments);

}  // namespace judge::functions
