#pragma once

#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "base/error.hpp"
#include "base/observer.hpp"
#include "base/units.hpp"
#include "problem/verdict.hpp"

namespace judge::report {

enum class Style { bold, dim, good, bad, caution, mark };
enum class Coloring { automatic, always, never };

/// Standard output for reports; standard error for notes, errors and, on a terminal, a live progress line.
/// Thread-safe. Text that a program or a file supplied must pass through `printable` before it is painted.
class Terminal : public Observer {
 public:
  explicit Terminal(Coloring coloring);
  ~Terminal() override;

  std::size_t width() const { return width_; }
  /// The rows of the screen now, or nothing for a file or a pipe.
  std::optional<std::size_t> height() const;
  /// Whether reports should keep within `width`, which a file or a pipe does not ask of them.
  bool is_bounded() const { return output_is_screen_; }
  std::string paint(Style style, std::string_view text) const;
  /// "AC" in green, "WA" in red and so on.
  std::string paint(Verdict verdict) const;

  /// Writes the bytes as they are. If the reader has gone they are dropped; another failure is an Error.
  void write(std::string_view bytes);
  void line(std::string_view text = {});
  /// Wrapped to the width of a terminal, whole when piped; every line is indented.
  void paragraph(std::string_view text, std::size_t indent = 0);
  /// Wipes the screen, if it is one, and forgets which warnings were shown.
  void start_over();

  void progress(const std::string& activity, std::size_t done = 0, std::size_t total = 0) override;
  void rest() override;
  void note(const std::string& message) override;
  /// The same warning is shown once.
  void warn(const Warning& warning) override;
  void error(const Error& error);
  /// A line on standard error, as it is: a prompt or a measurement.
  void remark(std::string_view text);

  bool verbose = false;  ///< Reports then clip nothing.

 private:
  std::string labelled(const Location& where, Style style, std::string_view label,
                       std::string_view text) const;
  void erase_progress();

  bool output_is_screen_;
  bool errors_are_screen_;
  bool colors_output_;
  bool colors_errors_;
  std::size_t width_;

  std::mutex writing_;
  bool shows_progress_ = false;
  Clock::time_point last_progress_;
  std::string last_activity_;
  std::set<std::string> warned_;
};

}  // namespace judge::report
