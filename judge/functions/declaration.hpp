#pragma once

#include "functions/driver_language.hpp"

namespace judge::functions {

/// What the source says of a function, in its declaration or its documentation comment. A type that it does
/// not state is `any`; a function that returns nothing has the result `void`, with no changed parameter.
struct Declaration {
  Signature signature;
  std::string foreign_type;  ///< One of its types that only LeetCode defines, such as Node.
};

Declaration read_declaration(const SourceFile& file, const Definition& definition, program::Family family);

}  // namespace judge::functions
