#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "functions/value.hpp"
#include "problem/problem.hpp"

namespace judge::input {
class Description;
struct Datum;
}  // namespace judge::input

namespace judge::functions {

Value value_of(const input::Datum& datum);
/// Splits at commas and blanks outside brackets and quotes, and drops each `name =`.
std::vector<std::string_view> split_values(std::string_view text);
/// The values in a text that no description explains: one to a line, or `nums = [2, 7], target = 9`.
std::vector<Value> split_arguments(std::string_view text);
/// The description's variables that are named like the parameters.
std::vector<Value> bind_arguments(const Signature& signature, const input::Description& description,
                                  std::string_view text);
/// Each value in the form of its parameter's type. Throws if there are too many, too few, or one does not
/// fit.
std::vector<Value> fit_arguments(const Signature& signature, std::vector<Value> arguments);

/// One line of JSON for each.
std::string argument_lines(const std::vector<Value>& arguments);
/// A line such as `nums = [2,7]` for each that has a parameter.
std::string named_argument_lines(const Signature& signature, const std::vector<Value>& arguments);
/// As in ["Stack", "push"] and [[], [5]].
bool is_series_of_calls(const std::vector<Value>& arguments);
/// What a driver reads for one case. Throws as fit_arguments does.
std::string call_lines(const Signature& signature, std::vector<Value> arguments);
/// Whether the text starts like `nums = [2, 7]`.
bool names_its_arguments(std::string_view text);
/// The described input that has these arguments as its variables.
std::string described_text(const Signature& signature, const input::Description& description,
                           const std::vector<Value>& arguments);
/// The lines that the problem's description lacks if its trees are to have every shape.
std::string missing_depths(const Problem& problem);

}  // namespace judge::functions
