#pragma once

#include <cstddef>
#include <string>

#include "base/error.hpp"

namespace judge {

/// Hears what a command is doing while it runs. Called from any thread. This base ignores everything.
class Observer {
 public:
  virtual ~Observer() = default;

  /// Replaces the last activity. Cheap enough to call for every case. A total of 0 means unknown.
  virtual void progress(const std::string& /*activity*/, std::size_t /*done*/ = 0,
                        std::size_t /*total*/ = 0) {}
  /// The last activity is over, and no other follows for now.
  virtual void rest() {}
  /// Something that the user should know, and that is no fault.
  virtual void note(const std::string& /*message*/) {}
  virtual void warn(const Warning& /*warning*/) {}
};

}  // namespace judge
