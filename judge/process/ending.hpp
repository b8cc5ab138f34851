#pragma once

namespace judge::process {

/// How a run ended. Of several limits that were passed, the one listed first is given.
enum class Ending {
  exited,
  signalled,
  memory_limit,
  output_limit,
  cpu_limit,
  idle,  ///< It passed the wall limit without using up its CPU time.
  process_limit,
  not_started,  ///< Never the program's fault.
  stopped,      ///< In an interaction only: ended by the runner once the other side had failed.
};

}  // namespace judge::process
