#pragma once

#include <cstdint>
#include <string>

#include "base/files.hpp"

namespace judge::process {

/// A pipe for standard error that is always drained, and of which only the start and the end are kept.
class ErrorLog {
 public:
  ErrorLog();

  int read_end() const { return read_end_.get(); }
  int write_end() const { return write_end_.get(); }
  /// Takes in what is there, up to a buffer's worth. Returns whether there may be more.
  bool drain();
  /// To be called when no writer is left.
  std::string finish();

 private:
  Descriptor read_end_;
  Descriptor write_end_;
  std::string head_;
  std::string tail_;
  std::uint64_t total_ = 0;
};

}  // namespace judge::process
