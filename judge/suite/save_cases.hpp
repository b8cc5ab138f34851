#pragma once

#include <string>
#include <vector>

#include "formats/case_writer.hpp"
#include "grade/context.hpp"
#include "grade/ready_case.hpp"

namespace judge::suite {

struct FoundCase {
  grade::ReadyCase ready;
  std::string note;
  std::string subtask;  ///< If set, it becomes a pair of files in the folder of that group.
};

struct SavedCases {
  std::vector<formats::SavedCase> cases;
  fs::path lock;  ///< If it was updated.
};

/// Adds the cases to the problem and to its lock. What the lock already holds is left as it is, so an answer
/// that has moved is still found by `verify`.
SavedCases save_and_lock(const grade::Context& context, const std::vector<FoundCase>& found,
                         const std::string& group);

}  // namespace judge::suite
