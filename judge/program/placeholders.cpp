#include "program/placeholders.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "process/machine.hpp"

namespace judge::program {
namespace {

/// The name of the placeholder that opens at `brace`, or nothing. A shell's ${name} is none.
std::string placeholder_at(const std::string& word, std::size_t brace) {
  const std::size_t end = word.find_first_not_of("abcdefghijklmnopqrstuvwxyz_", brace + 1);
  if (end == std::string::npos || word[end] != '}' || (brace > 0 && word[brace - 1] == '$')) return {};
  return word.substr(brace + 1, end - brace - 1);
}

std::string fill_within(std::string word, const Placeholders& values) {
  for (std::size_t at = word.find('{'); at != std::string::npos; at = word.find('{', at)) {
    const auto value = values.find(placeholder_at(word, at));
    if (value == values.end()) {
      ++at;
      continue;
    }
    const std::string text = join(value->second, " ");
    word.replace(at, value->first.size() + 2, text);
    at += text.size();
  }
  return word;
}

}  // namespace

Words fill(const Words& command, const Placeholders& values) {
  Words filled;
  for (const std::string& word : command) {
    const auto whole = word.starts_with('{') ? values.find(placeholder_at(word, 0)) : values.end();
    if (whole != values.end() && word.size() == whole->first.size() + 2) {
      append(filled, whole->second);
    } else {
      filled.push_back(fill_within(word, values));
    }
  }
  return filled;
}

Placeholders sizes_for(ByteSize memory_limit) {
  const std::uint64_t memory =
      std::max<std::uint64_t>(std::min(memory_limit, process::usable_memory()).bytes >> 20, 16);
  // A full heap and the runtime's own code and tables must fit the limit together.
  const std::uint64_t heap = memory - std::min(56 + memory / 128, memory / 2);
  // A runtime has to notice an overflow before the kernel does, and the JVM takes no more than 1 GiB.
  const std::uint64_t stack =
      std::clamp<std::uint64_t>(std::min(memory, process::largest_stack().bytes >> 20), 3, 1024) - 2;
  return {{"memory", {std::to_string(memory)}},
          {"heap", {std::to_string(heap)}},
          {"heap_hex", {fmt::format("{:x}", heap << 20)}},
          {"young_heap", {std::to_string(std::clamp<std::uint64_t>(heap / 8, 2, 128))}},
          {"stack_kib", {std::to_string(stack << 10)}},
          {"stack_bytes", {std::to_string(stack << 20)}}};
}

void check_placeholders(const Words& command, const Location& where) {
  const Words known = {"compiler", "flags", "source", "sources", "output",
                       "folder",   "main",  "memory", "heap"};
  for (const std::string& word : command) {
    for (std::size_t at = word.find('{'); at != std::string::npos; at = word.find('{', at + 1)) {
      const std::string name = placeholder_at(word, at);
      if (name.empty() || std::ranges::count(known, name) > 0) continue;
      throw Error(where, fmt::format("unknown placeholder {{{}}}", name),
                  fmt::format("use one of {{{}}}", join(known, "}, {")));
    }
  }
}

}  // namespace judge::program
