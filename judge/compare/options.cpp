#include "compare/options.hpp"

#include <fmt/format.h>

#include <array>
#include <charconv>
#include <cmath>
#include <string>
#include <vector>

#include "base/text.hpp"

namespace judge::compare {
namespace {

constexpr std::array<std::string_view, 5> mode_names = {"tokens", "lines", "exact", "unordered-lines",
                                                        "unordered-tokens"};

}  // namespace

std::string_view to_string(Mode mode) { return mode_names.at(static_cast<std::size_t>(mode)); }

Mode parse_mode(std::string_view name, const Location& where) {
  for (std::size_t index = 0; index < mode_names.size(); ++index) {
    if (mode_names[index] == name) return static_cast<Mode>(index);
  }
  const std::vector<std::string> known(mode_names.begin(), mode_names.end());
  const auto nearest = nearest_word(name, known);
  throw Error(where, fmt::format("unknown comparison mode \"{}\"", printable(clip(name, 40))),
              fmt::format("{}the modes are {}", nearest ? fmt::format("did you mean \"{}\"? ", *nearest) : "",
                          join(known, ", ")));
}

double parse_tolerance(std::string_view text, const Location& where) {
  text = trim(text);
  double value = 0;
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, value);
  if (error != std::errc() || stop != end || !std::isfinite(value) || value < 0) {
    throw Error(where, fmt::format("\"{}\" is not a tolerance", printable(clip(text, 40))),
                "write a number that is not negative, such as 1e-6 or 0.001");
  }
  return value;
}

std::optional<Warning> doubt_about(const Options& options) {
  if (options.tolerance.value_or(0) < 1) return std::nullopt;
  const int exponent = static_cast<int>(std::lround(std::log10(*options.tolerance)));
  return Warning{{},
                 fmt::format("a tolerance of {} lets almost any number pass; did you mean 1e-{}?",
                             *options.tolerance, exponent > 1 ? exponent : 6)};
}

}  // namespace judge::compare
