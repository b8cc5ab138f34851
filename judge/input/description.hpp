#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "base/error.hpp"
#include "input/size.hpp"
#include "input/style.hpp"
#include "input/violation.hpp"

namespace judge::input {

struct Syntax;

/// Raised whenever the bytes for some description, seed and size change. Locks record it.
inline constexpr int generator_version = 1;

/// What a problem's inputs look like: "n: 1..1e5; a[n]: -1e9..1e9". Immutable, cheap to copy, thread-safe.
class Description {
 public:
  /// `where` is the place of the first character; further lines start in the same column.
  /// Throws an Error for a mistake, and for a description that plainly no input can meet.
  static Description parse(std::string_view text, const Location& where = {});

  /// With overrides such as "r=max c=max" or "n=1..100". Ranges bind validation too; min and max do not.
  /// Throws an Error for an unknown name or a range that leaves nothing.
  Description narrowed(std::string_view overrides, const Location& where = {}) const;

  /// A strictly valid input, the same on every platform. Throws an Error if none is found.
  std::string generate(std::uint64_t seed, Size size, const Style& style = {}) const;

  std::optional<Violation> validate(std::string_view text, Layout layout = Layout::strict) const;

  const std::string& text() const;  ///< As written, without overrides.
  const Syntax& syntax() const { return *syntax_; }

 private:
  explicit Description(Syntax syntax);

  std::shared_ptr<const Syntax> syntax_;
};

}  // namespace judge::input
