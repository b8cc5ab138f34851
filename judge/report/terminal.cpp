#include "report/terminal.hpp"

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <cstdlib>

#include "base/files.hpp"
#include "base/text.hpp"
#include "report/layout.hpp"

namespace judge::report {
namespace {

constexpr auto progress_interval = std::chrono::milliseconds(60);

std::string_view environment_text(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

bool is_screen(int descriptor) { return ::isatty(descriptor) == 1 && environment_text("TERM") != "dumb"; }

bool wants_color(Coloring coloring, bool screen) {
  return coloring == Coloring::always ||
         (coloring == Coloring::automatic && screen && environment_text("NO_COLOR").empty());
}

std::size_t screen_width() {
  constexpr std::size_t narrowest = 40;
  for (const int descriptor : {STDOUT_FILENO, STDERR_FILENO}) {
    winsize size{};
    if (::ioctl(descriptor, TIOCGWINSZ, &size) == 0 && size.ws_col > 0) {
      return std::max<std::size_t>(size.ws_col, narrowest);
    }
  }
  return 80;
}

std::string in_style(Style style, std::string_view text) {
  constexpr std::array codes = {"1", "2", "32", "1;31", "33", "1;7;31"};
  return fmt::format("\x1b[{}m{}\x1b[0m", codes.at(static_cast<std::size_t>(style)), text);
}

void write_to_errors(std::string_view text) { std::fwrite(text.data(), 1, text.size(), stderr); }

std::string progress_bar(std::size_t done, std::size_t total) {
  constexpr std::size_t cells = 16;
  return fmt::format("[{:{}}] ", std::string(std::min(done, total) * cells / total, '='), cells);
}

}  // namespace

Terminal::Terminal(Coloring coloring)
    : output_is_screen_(is_screen(STDOUT_FILENO)),
      errors_are_screen_(is_screen(STDERR_FILENO)),
      colors_output_(wants_color(coloring, output_is_screen_)),
      colors_errors_(wants_color(coloring, errors_are_screen_)),
      width_(screen_width()) {}

Terminal::~Terminal() { erase_progress(); }

std::optional<std::size_t> Terminal::height() const {
  winsize size{};
  if (!output_is_screen_ || ::ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_row == 0)
    return std::nullopt;
  return size.ws_row;
}

std::string Terminal::paint(Style style, std::string_view text) const {
  return colors_output_ && !text.empty() ? in_style(style, text) : std::string(text);
}

std::string Terminal::paint(Verdict verdict) const {
  const Style style = verdict == Verdict::accepted  ? Style::good
                      : verdict == Verdict::skipped ? Style::caution
                                                    : Style::bad;
  return paint(style, to_string(verdict));
}

void Terminal::write(std::string_view bytes) {
  const std::lock_guard lock(writing_);
  erase_progress();
  while (!bytes.empty()) {
    const ssize_t count = ::write(STDOUT_FILENO, bytes.data(), bytes.size());
    if (count < 0 && errno == EPIPE) return;
    if (count < 0 && errno != EINTR) throw system_error("write to standard output");
    if (count > 0) bytes.remove_prefix(static_cast<std::size_t>(count));
  }
}

void Terminal::line(std::string_view text) { write(fmt::format("{}\n", text)); }

void Terminal::paragraph(std::string_view text, std::size_t indent) {
  for (const std::string& part : wrap(text, output_is_screen_ ? width_ - indent : std::string::npos)) {
    line(std::string(part.empty() ? 0 : indent, ' ') + part);
  }
}

void Terminal::start_over() {
  if (output_is_screen_) write("\x1b[H\x1b[2J");
  const std::lock_guard lock(writing_);
  warned_.clear();
}

void Terminal::progress(const std::string& activity, std::size_t done, std::size_t total) {
  if (!errors_are_screen_) return;
  const std::lock_guard lock(writing_);
  const auto now = Clock::now();
  // A new activity may be a long one, so it shows at once; a counter within it can wait.
  const auto verb_of = [](std::string_view text) { return text.substr(0, text.find(' ')); };
  if (shows_progress_ && verb_of(activity) == verb_of(last_activity_) &&
      now - last_progress_ < progress_interval) {
    return;
  }
  last_progress_ = now;
  last_activity_ = activity;
  shows_progress_ = true;
  std::string text = replace_all(replace_all(printable(activity), "\n", " "), "\t", " ");
  if (total > 0) text = fmt::format("{}{}/{} {}", progress_bar(done, total), done, total, text);
  text = fit(text, width_ - 1);
  write_to_errors(fmt::format("\r{}\x1b[K", colors_errors_ ? in_style(Style::dim, text) : text));
}

void Terminal::rest() {
  const std::lock_guard lock(writing_);
  erase_progress();
}

void Terminal::note(const std::string& message) { remark(labelled({}, Style::bold, "note", message)); }

void Terminal::warn(const Warning& warning) {
  const std::string text = labelled(warning.where, Style::caution, "warning", warning.message);
  {
    const std::lock_guard lock(writing_);
    if (!warned_.insert(text).second) return;
  }
  remark(text);
}

void Terminal::error(const Error& error) {
  std::string text = labelled(error.where, Style::bad, "error", error.what());
  for (const std::string_view quoted : split_lines(error.excerpt)) text += "\n    " + printable(quoted);
  if (!error.hint.empty()) text += "\n" + labelled({}, Style::bold, "hint", error.hint);
  remark(text);
}

void Terminal::remark(std::string_view text) {
  const std::lock_guard lock(writing_);
  erase_progress();
  write_to_errors(fmt::format("{}\n", text));
}

std::string Terminal::labelled(const Location& where, Style style, std::string_view label,
                               std::string_view text) const {
  const std::string place = to_string(Location{display_path(where.file), where.line, where.column});
  const std::string tag = fmt::format("{}:", label);
  const std::string whole = fmt::format("{}{}{} {}", printable(place), place.empty() ? "" : ": ",
                                        colors_errors_ ? in_style(style, tag) : tag, printable(text));
  return errors_are_screen_ ? join(wrap(whole, width_), "\n") : whole;
}

void Terminal::erase_progress() {
  if (std::exchange(shows_progress_, false)) write_to_errors("\r\x1b[K");
}

}  // namespace judge::report
