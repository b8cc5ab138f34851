#pragma once

#include <string>
#include <vector>

#include "input/model/syntax.hpp"

namespace judge::commands::exporting::python {

/// A condition in Python, and the trait that it stands for.
struct TraitCheck {
  input::Trait trait;
  std::string condition;
};

// Each gives the checks of the traits that are written. The strings are Python expressions.
std::vector<TraitCheck> text_checks(const input::Syntax& syntax, const input::Field& field,
                                    const std::string& text);
std::vector<TraitCheck> list_checks(const input::Syntax& syntax, const input::Field& field,
                                    const std::string& list);
std::vector<TraitCheck> graph_checks(const input::Syntax& syntax, const input::Block& block,
                                     const std::string& edges);

}  // namespace judge::commands::exporting::python
