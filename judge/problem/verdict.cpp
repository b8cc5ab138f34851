#include "problem/verdict.hpp"

#include <array>

#include "base/text.hpp"

namespace judge {
namespace {

constexpr std::array<std::string_view, 9> verdict_codes = {"AC", "WA", "TLE", "MLE", "OLE",
                                                           "RE", "CE", "JE",  "SKIP"};

}  // namespace

std::string_view to_string(Verdict verdict) { return verdict_codes.at(static_cast<std::size_t>(verdict)); }

std::optional<Verdict> parse_verdict(std::string_view code) {
  for (std::size_t i = 0; i < verdict_codes.size(); ++i) {
    if (to_lower(code) == to_lower(verdict_codes[i])) return static_cast<Verdict>(i);
  }
  return std::nullopt;
}

}  // namespace judge
