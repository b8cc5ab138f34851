#pragma once

#include <cstddef>
#include <string>

#include "base/error.hpp"

namespace judge {

/// Hears what a command is doing while it runs. Called from any thread. This base passes everything on, so
/// that a command can derive from it to add events of its own.
class Observer {
 public:
  Observer() = default;
  explicit Observer(Observer* next) : next_(next) {}
  virtual ~Observer() = default;

  /// Replaces the last activity. Cheap enough to call for every case. A total of 0 means unknown.
  virtual void progress(const std::string& activity, std::size_t done = 0, std::size_t total = 0) {
    if (next_ != nullptr) next_->progress(activity, done, total);
  }
  /// The last activity is over, and no other follows for now.
  virtual void rest() {
    if (next_ != nullptr) next_->rest();
  }
  /// Something that the user should know, and that is no fault.
  virtual void note(const std::string& message) {
    if (next_ != nullptr) next_->note(message);
  }
  virtual void warn(const Warning& warning) {
    if (next_ != nullptr) next_->warn(warning);
  }

 private:
  Observer* next_ = nullptr;
};

}  // namespace judge
