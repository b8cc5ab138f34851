#pragma once

#include <poll.h>

#include <cstdint>
#include <string>
#include <string_view>

#include "base/files.hpp"

namespace judge::process {

/// Carries bytes from one program to another through two pipes. Standing between them, the judge hears the
/// dialogue and decides when each learns that the other has gone. Neither ever meets a broken pipe.
class Relay {
 public:
  Relay();

  /// The speaker's standard output, which the relay must not keep open.
  Descriptor take_speaker_end() { return std::move(from_speaker_.write); }
  int listener_end() const { return to_listener_.read.get(); }

  /// What to wait for before calling `pump`.
  pollfd event() const;
  /// Moves what can be moved without waiting. Returns what was newly heard, valid until the next call.
  std::string_view pump();

  /// The speaker has closed its output, and all of it has been passed on.
  bool exhausted() const { return !from_speaker_.read && pending_.empty(); }
  std::uint64_t heard() const { return heard_; }
  std::uint64_t discarded() const { return discarded_; }

  /// Lets the listener see the end of its input.
  void hang_up() { to_listener_.write = Descriptor(); }
  bool hung_up() const { return !to_listener_.write; }
  /// From now on the speaker talks to nobody.
  void lose_listener();

 private:
  struct Pipe {
    Pipe();
    Descriptor read;
    Descriptor write;
  };

  std::string_view listen();

  Pipe from_speaker_;
  Pipe to_listener_;
  std::string buffer_;
  std::string_view pending_;  ///< The part of the buffer that the listener has had no room for.
  std::uint64_t heard_ = 0;
  std::uint64_t discarded_ = 0;
};

}  // namespace judge::process
