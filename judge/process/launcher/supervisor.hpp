#pragma once

#include "base/files.hpp"
#include "process/launcher/filter_bypass.hpp"
#include "process/wire/messages.hpp"

namespace judge::process {

/// Decides the system calls that a fixed filter cannot, because they are fine on the run's own files and
/// processes and on no others.
class Supervisor {
 public:
  Supervisor(const FilterBypass& bypass, Descriptor listener)
      : bypass_(bypass), listener_(std::move(listener)) {}

  /// Readable when a call awaits a decision; negative if none ever will.
  int descriptor() const { return listener_.get(); }
  /// Decides one call, and says what was refused, if that is worth telling.
  Denial decide(const Request& request) const;

 private:
  const FilterBypass& bypass_;
  Descriptor listener_;
};

}  // namespace judge::process
