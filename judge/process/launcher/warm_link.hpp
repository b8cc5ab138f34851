#pragma once

#include <optional>

#include "base/files.hpp"
#include "process/launcher/streams.hpp"
#include "process/launcher/tree.hpp"

namespace judge::process {

/// The launcher's end of the socket to a warm program, whose first process is called the server.
///
/// The program starts on its first input like any other. If it can serve, it greets with one byte; then, for
/// ever, it does the run, sends a report of four 64-bit numbers, and receives a byte with the next three
/// streams. The servers are in embedded/. Those for C and Python make a process for each run. The others can
/// neither fork nor receive descriptors: they run the program themselves, and the judge refills the streams
/// that they have.
class WarmLink {
 public:
  struct Report {
    ExitInfo exit_info;
    bool leftovers = false;  ///< The run left something behind, such as processes, so the server must go.
  };

  WarmLink();

  /// For the program. The link must not keep it, or it would never see the server go.
  Descriptor take_far_end() { return std::move(far_end_); }
  /// Negative once the program has closed its end.
  int descriptor() const { return socket_.get(); }
  bool serving() const { return serving_; }

  bool send(const Streams& streams) const;
  /// Reads whatever the server has said.
  std::optional<Report> receive();

 private:
  Descriptor socket_;
  Descriptor far_end_;
  bool serving_ = false;
};

}  // namespace judge::process
