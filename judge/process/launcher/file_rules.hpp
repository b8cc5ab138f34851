#pragma once

#include <sys/types.h>

#include <cstdint>
#include <string>
#include <vector>

#include "base/files.hpp"
#include "process/launcher/streams.hpp"
#include "process/wire/messages.hpp"

namespace judge::process {

/// Whether both can be opened anew, as /dev/stdin and /dev/stdout, with no rule to allow it.
bool needs_no_rules(const Streams& streams);

/// Makes Landlock rule sets, and keeps the last for as long as it fits.
class FileRules {
 public:
  explicit FileRules(int landlock);

  /// The rule set for this run, or -1 on a kernel without Landlock. Valid until the next call.
  int prepare(const Request& request, const Streams& streams);

 private:
  struct Grant {
    Descriptor file;
    std::uint64_t access = 0;
  };
  /// Rules bind to inodes, so a path that was replaced needs a new rule.
  struct Identity {
    dev_t device = 0;
    ino_t inode = 0;
    std::uint64_t access = 0;
    bool operator==(const Identity&) const = default;
  };

  static Grant open_grant(const std::string& path, std::uint64_t access);
  static std::vector<Identity> identify(const Request& request);
  void open_system_grants();
  void allow(int file, std::uint64_t access) const;
  void build(const Request& request);

  int landlock_;
  std::uint64_t handled_;
  // Both stay open: on 9p, as under WSL's /mnt/c, a file gets a new inode once nothing holds it.
  std::vector<Grant> system_;
  std::vector<Grant> requested_;
  Descriptor ruleset_;
  std::vector<Identity> built_for_;
};

}  // namespace judge::process
