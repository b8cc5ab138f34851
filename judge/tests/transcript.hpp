#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "tests/markdown.hpp"

namespace judge::test {

struct Exchange {
  int line = 0;
  std::string command;  ///< What follows "$ ", with the lines that continue it after a backslash.
  std::string output;
};

std::vector<Exchange> exchanges_in(const CodeBlock& block);

/// Whether `printed` reads as `shown` does, where a line of "..." stands for any lines. Spacing and line
/// breaks do not count, nor what differs from run to run: times, memory, counts of inputs tried, and paths in
/// the cache.
bool reads_as(std::string_view printed, std::string_view shown);

}  // namespace judge::test
