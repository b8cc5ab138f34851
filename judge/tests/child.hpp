#pragma once

#include <sys/types.h>

#include <map>
#include <ostream>
#include <string>
#include <vector>

#include "base/files.hpp"
#include "base/units.hpp"

namespace judge::test {

struct Finished {
  int status = 0;  ///< As a shell gives it: 128 plus the signal, if one ended it.
  std::string out;
  std::string err;
  ByteSize peak_memory;  ///< Of the process or any child that it waited for.

  bool says(std::string_view text) const { return (out + err).find(text) != std::string::npos; }
};
std::ostream& operator<<(std::ostream& stream, const Finished& finished);

/// On a terminal, which has 80 columns, all that is printed arrives in `out`.
enum class Streams { pipes, terminal };

/// A process that a test started, in a session of its own. It is killed if the test ends first.
class Child {
 public:
  Child(const std::vector<std::string>& argv, const fs::path& folder,
        const std::map<std::string, std::string>& environment, Streams streams);
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child();

  pid_t id() const { return id_; }
  void type(std::string_view text);
  void signal(int number) const;
  /// Reads until the text has been printed after the last text awaited. Throws if it never is.
  void await(std::string_view text);
  /// What has been read so far.
  const Finished& printed() const { return finished_; }
  /// Closes its input and waits for its end.
  Finished finish();

 private:
  bool read_more();

  pid_t id_ = 0;
  bool ended_ = false;
  Descriptor input_;
  Descriptor output_;
  Descriptor errors_;
  Finished finished_;
  std::size_t awaited_out_ = 0;
  std::size_t awaited_err_ = 0;
};

}  // namespace judge::test
