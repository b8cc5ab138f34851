#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string_view>

#include "base/blob.hpp"

namespace judge::compare {

/// The bytes that separate tokens.
class Blanks {
 public:
  explicit constexpr Blanks(bool with_page_breaks = true)
      : bits_(bit(' ') | bit('\t') | bit('\n') | bit('\r') | (with_page_breaks ? bit('\v') | bit('\f') : 0)) {
  }
  constexpr bool contain(char byte) const {
    return static_cast<unsigned char>(byte) <= ' ' && (bits_ & bit(byte)) != 0;
  }

 private:
  static constexpr std::uint64_t bit(char byte) { return std::uint64_t{1} << byte; }
  std::uint64_t bits_;
};

/// Reads a stretch of text from left to right. In a mapped file it gives back the memory behind it.
class Cursor {
 public:
  /// The most that is read between two chances to give memory back.
  static constexpr std::size_t stride = 1 << 20;

  explicit Cursor(std::string_view text) : at_(text.data()), end_(at_ + text.size()), released_(at_) {}
  explicit Cursor(const Blob::View& view) : Cursor(view.bytes()) { view_ = &view; }

  const char* position() const { return at_; }
  std::string_view rest() const { return {at_, static_cast<std::size_t>(end_ - at_)}; }
  bool at_end() const { return at_ == end_; }

  /// Going back is allowed, but only over what this cursor has passed.
  void move_to(const char* position) {
    at_ = position;
    if (at_ - released_ < static_cast<std::ptrdiff_t>(stride)) return;
    released_ = at_;
    if (view_ != nullptr) view_->release_before(static_cast<std::size_t>(at_ - view_->bytes().data()));
  }
  void advance(std::size_t count) { move_to(at_ + count); }

  /// A copy that stops at `end`.
  Cursor up_to(const char* end) const {
    Cursor part = *this;
    part.end_ = end;
    return part;
  }

  std::string_view take_gap(Blanks blanks = Blanks()) {
    return take_while([blanks](char byte) { return blanks.contain(byte); });
  }
  /// Skips any blanks first. Empty at the end of the text.
  std::string_view take_token(Blanks blanks = Blanks()) {
    if (!at_end() && blanks.contain(*at_)) take_gap(blanks);
    const char* start = at_;
    skip_short_word();
    take_while([blanks](char byte) { return !blanks.contain(byte); });
    return {start, static_cast<std::size_t>(at_ - start)};
  }
  /// The rest of the line, without its LF or CRLF.
  Cursor take_line() {
    const Cursor start = *this;
    std::string_view line = take_while([](char byte) { return byte != '\n'; });
    if (!at_end()) {
      advance(1);
      if (line.ends_with('\r')) line.remove_suffix(1);
    }
    return start.up_to(line.data() + line.size());
  }

 private:
  // Passes up to 32 bytes above the space, eight at a time. Most tokens then cost no branch for each byte.
  void skip_short_word() {
    if (std::endian::native != std::endian::little || rest().size() < 32) return;
    constexpr std::uint64_t ones = 0x0101010101010101;
    for (int step = 0; step < 4; ++step, at_ += 8) {
      std::uint64_t word = 0;
      std::memcpy(&word, at_, 8);
      const std::uint64_t low_bytes = (word - ones * '!') & ~word & ones * 0x80;
      if (low_bytes == 0) continue;
      at_ += std::countr_zero(low_bytes) / 8;
      return;
    }
  }

  template <typename Predicate>
  std::string_view take_while(Predicate holds) {
    const char* start = at_;
    const char* limit = nullptr;
    do {
      limit = at_ + std::min(rest().size(), stride);
      const char* stop = at_;
      while (stop != limit && holds(*stop)) ++stop;
      move_to(stop);
    } while (at_ == limit && !at_end());
    return {start, static_cast<std::size_t>(at_ - start)};
  }

  const char* at_;
  const char* end_;
  const char* released_;
  const Blob::View* view_ = nullptr;
};

}  // namespace judge::compare
