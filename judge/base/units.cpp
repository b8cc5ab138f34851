#include "base/units.hpp"

#include <fmt/format.h>

#include <charconv>
#include <cmath>
#include <initializer_list>

#include "base/text.hpp"

namespace judge {
namespace {

struct Unit {
  std::string_view spellings;
  double factor;
};

struct Quantity {
  double value = 0;
  bool has_unit = false;
};

Quantity parse_quantity(std::string_view text, std::initializer_list<Unit> units, double bare_factor,
                        const Location& where, const std::string& advice) {
  const std::string_view written = trim(text);
  double number = 0;
  const auto [end, error] = std::from_chars(written.data(), written.data() + written.size(), number);
  if (error != std::errc{} || !std::isfinite(number)) {
    throw Error(where, fmt::format("\"{}\" does not start with a number", clip(written, 40)), advice);
  }
  if (number <= 0) throw Error(where, fmt::format("\"{}\" must be more than zero", written), advice);
  const std::string unit = to_lower(trim(written.substr(static_cast<std::size_t>(end - written.data()))));
  if (unit.empty()) return {number * bare_factor, false};
  if (unit.starts_with(',')) {
    throw Error(where, fmt::format("the comma in \"{}\" is ambiguous", written),
                "write fractions with a point and no separators, such as 1.5 or 1500");
  }
  for (const Unit& known : units) {
    for (const std::string_view spelling : split_words(known.spellings)) {
      if (unit == spelling) return {number * known.factor, true};
    }
  }
  throw Error(where, fmt::format("unknown unit \"{}\"", clip(unit, 40)), advice);
}

Quantity parse_microseconds(std::string_view text, const Location& where) {
  const std::string advice = R"(write a duration such as "2s" or "500ms")";
  const Quantity time = parse_quantity(text,
                                       {{"ms msec msecs millis millisecond milliseconds", 1e3},
                                        {"s sec secs second seconds", 1e6},
                                        {"m min mins minute minutes", 60e6},
                                        {"h hr hrs hour hours", 3600e6}},
                                       1e6, where, advice);
  if (time.value < 1e3 || time.value > 365 * 24 * 3600e6) {
    throw Error(where, fmt::format("\"{}\" is not between a millisecond and a year", trim(text)), advice);
  }
  return time;
}

std::string with_digits(double value, int decimals, std::string_view unit) {
  std::string digits = fmt::format("{:.{}f}", value, decimals);
  if (decimals > 0) {
    digits.erase(digits.find_last_not_of('0') + 1);
    if (digits.ends_with('.')) digits.pop_back();
  }
  return fmt::format("{} {}", digits, unit);
}

}  // namespace

Duration parse_duration(std::string_view text, const Location& where) {
  return Duration(std::llround(parse_microseconds(text, where).value));
}

Duration parse_time_limit(std::string_view text, const Location& where) {
  const Quantity time = parse_microseconds(text, where);
  if (!time.has_unit && time.value >= 100e6) {
    throw Error(where, fmt::format("a time limit of {} could be seconds or milliseconds", trim(text)),
                fmt::format("write {0}ms or {0}s", trim(text)));
  }
  return Duration(std::llround(time.value));
}

ByteSize parse_size(std::string_view text, const Location& where) {
  constexpr double kibi = 1024;
  const std::string advice = R"(write a size such as "256MiB" or "1GiB")";
  const Quantity size =
      parse_quantity(text,
                     {{"b byte bytes", 1},
                      {"k kb kib kilobyte kilobytes kibibyte kibibytes", kibi},
                      {"m mb mib megabyte megabytes mebibyte mebibytes", kibi * kibi},
                      {"g gb gib gigabyte gigabytes gibibyte gibibytes", kibi * kibi * kibi}},
                     kibi * kibi, where, advice);
  if (!size.has_unit && size.value >= 65536 * kibi * kibi) {
    throw Error(where, fmt::format("a size of {} could be bytes, KiB or MiB", trim(text)),
                fmt::format("add the unit, as in {0}KiB or {0}B", trim(text)));
  }
  if (size.value < 1 || size.value > 0x1p44) {
    throw Error(where, fmt::format("\"{}\" is not between a byte and 16 TiB", trim(text)), advice);
  }
  return {static_cast<std::uint64_t>(size.value)};
}

std::string to_string(Duration time) {
  const double seconds = seconds_in(time);
  if (seconds < 0.01) return with_digits(seconds * 1e3, 1, "ms");
  if (seconds < 0.9995) return with_digits(seconds * 1e3, 0, "ms");
  return with_digits(seconds, seconds < 10 ? 2 : seconds < 100 ? 1 : 0, "s");
}

std::string to_string(ByteSize size) {
  auto value = static_cast<double>(size.bytes);
  for (const char* unit : {"B", "KiB", "MiB"}) {
    if (value < 1024) return with_digits(value, value < 100 ? 1 : 0, unit);
    value /= 1024;
  }
  return with_digits(value, 2, "GiB");
}

}  // namespace judge
