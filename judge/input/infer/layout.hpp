#pragma once

#include "input/infer/match.hpp"
#include "input/infer/statement.hpp"

/// From what a statement says of its input's layout to a Shape.
namespace judge::input::infer {

/// Readings of its pictures of the input, the likeliest first.
std::vector<Shape> shapes_of_templates(const Statement& statement);
/// From sentences such as "The second line contains n integers a_1, ..., a_n".
Shape shape_of_prose(const Statement& statement);
/// The shape with its last block holding the statement's forms of queries, such as "1 x" and "2 l r", if it
/// has any.
std::optional<Shape> with_query_forms(const Shape& shape, const Statement& statement);

/// Of the lines of a picture: one that only stands for more of the same, and one such as "1 x".
bool is_gap_line(Words words);
bool is_form_line(Words words);
/// A variable for a_1 ... a_n, or nothing if its count is unknown.
std::optional<Variable> array_from(const Term& first, const Term& last, const Shape& shape);

struct FittedShape {
  Shape shape;
  bool is_as_stated = true;  ///< Otherwise the samples overruled the statement.
};

/// The first of the shapes that fits the samples, if need be after a small change.
std::optional<FittedShape> fit_shape(const std::vector<Shape>& shapes,
                                     const std::vector<SampleLines>& samples);
/// Gives the variables of `found` the names of those of `stated`, as far as they are of the same kinds.
void copy_names(const Shape& stated, Shape& found);

/// A function's arguments as lines of text.
struct ArgumentLayout {
  Shape shape;
  std::vector<std::string> samples;  ///< With empty_text for an empty string.
};

/// From examples such as `nums = [1,2], k = 3`. Throws an Error if they are of no kind that a description
/// has.
ArgumentLayout layout_of_arguments(const Statement& statement, const std::vector<std::string>& examples);

}  // namespace judge::input::infer
