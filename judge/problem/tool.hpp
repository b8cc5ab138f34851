#pragma once

#include <string>
#include <vector>

#include "program/source.hpp"

namespace judge {

enum class Protocol { testlib, kattis };

/// One of the problem's own programs: a checker, interactor, validator, generator or grader.
struct Tool {
  program::Source source;
  Protocol protocol = Protocol::testlib;
  std::vector<std::string> arguments;
};

}  // namespace judge
