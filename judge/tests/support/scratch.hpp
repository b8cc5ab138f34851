#pragma once

#include <string>
#include <string_view>

#include "base/files.hpp"

namespace judge::test {

/// A temporary folder for a test's files.
class Scratch {
 public:
  const fs::path& path() const { return folder_.path(); }
  fs::path operator/(const fs::path& name) const { return path() / name; }

  fs::path write(const fs::path& name, std::string_view bytes) const {
    write_file(path() / name, bytes);
    return path() / name;
  }
  fs::path write_script(const fs::path& name, std::string_view bytes) const {
    fs::permissions(write(name, bytes), fs::perms(0755));
    return path() / name;
  }
  std::string read(const fs::path& name) const { return read_file(path() / name); }

 private:
  TempFolder folder_;
};

/// The Error that `action` throws. Fails the test, by throwing, if there is none.
template <typename Action>
Error error_of(Action action) {
  try {
    action();
  } catch (const Error& error) {
    return error;
  }
  throw std::logic_error("expected an Error, but none was thrown");
}

}  // namespace judge::test
