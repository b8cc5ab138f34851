#pragma once

#include "base/units.hpp"

namespace judge {

/// The points on which problem formats differ. Each reader sets them, so that judging never asks for a
/// format.
struct Policies {
  /// A jury chose every byte: no last newline is added, and a built-in checker sees an answer's marks.
  bool keeps_file_bytes = false;
  /// For checkers, validators and generators, before the allowance for large files.
  Duration tool_time_limit = std::chrono::seconds(10);
  ByteSize tool_memory_limit = ByteSize::mebibytes(2048);
  /// A solution that is meant to be too slow should need this multiple of the time limit.
  double slowness_margin = 1.5;
  bool has_lock = true;  ///< answers.lock pins the cases.
  /// Otherwise the reference's expectation alone says where it may fail.
  bool reference_passes_every_case = false;
  bool folders_may_repeat_inputs = false;
  bool group_stops_at_any_failure = false;
  bool python_means_pypy_or_cpython = false;  ///< An expectation is met if it is under either.
  /// As on LeetCode: every case is a call, and on the site global state outlives it.
  bool solutions_are_functions = false;
};

}  // namespace judge
