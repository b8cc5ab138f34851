#pragma once

#include <sys/types.h>

#include "process/launcher/filter_bypass.hpp"
#include "process/launcher/streams.hpp"
#include "process/wire/messages.hpp"

namespace judge::process {

struct SpawnPlan {
  const Request& request;
  const FilterBypass& bypass;
  Streams streams;
  bool attached = false;   ///< It stays in the judge's process group and may write files of any size.
  int ruleset = -1;        ///< Landlock's.
  int server_socket = -1;  ///< Becomes descriptor 3 of a program that is to wait for further runs.
  int counters = -1;       ///< Becomes descriptor 4 of a traced program.
};

struct Spawned {
  pid_t id = 0;   ///< To be waited for even after an error.
  int error = 0;  ///< Why the program was not reached.
};

Spawned spawn(const SpawnPlan& plan);

}  // namespace judge::process
