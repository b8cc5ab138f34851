#pragma once

#include <string>
#include <string_view>

#include "compare/options.hpp"
#include "functions/value.hpp"

namespace judge::functions {

/// The result as a whole program would print it: a line for each row or string, and blanks between numbers.
/// Where programs differ (YES or true, a row or a column of numbers) it follows `model`, the text that it
/// will be compared with.
std::string plain_text(const Value& result, Type type, std::string_view model = {});

/// The options under which two results, each written by `exact_text`, are to be compared.
compare::Options exact_options(Type type, compare::Options wanted);
/// The result in JSON, which keeps [[1], [2]] apart from [[1, 2]], laid out to suit the comparison.
std::string exact_text(Value result, Type type, const compare::Options& wanted);

}  // namespace judge::functions
