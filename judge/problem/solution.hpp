#pragma once

#include <string>
#include <vector>

#include "problem/verdict.hpp"
#include "program/source.hpp"

namespace judge {

/// What `verify` asks of a solution.
struct Expectation {
  std::vector<Verdict> allowed = {Verdict::accepted};
};

struct Solution {
  std::string name;  ///< The path as typed, or within the problem's solutions folder: "accepted/a.cpp".
  program::Source source;
  Expectation expected;
};

}  // namespace judge
