#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "formats/problem_writer.hpp"

namespace judge::commands::listen {

/// One problem, as the Competitive Companion browser extension sends it.
struct Task {
  std::string title;
  std::string url;
  std::string contest;    ///< "Codeforces - Round 950"
  Duration time_limit{};  ///< Zero if none was sent.
  ByteSize memory_limit;  ///< Likewise.
  bool interactive = false;
  NamedFiles io;
  bool names_input_by_pattern = false;
  std::vector<formats::NewCase> samples;
  std::string batch;           ///< Shared by the problems of a contest.
  std::size_t batch_size = 1;  ///< How many share it.
};

/// Throws an Error if the body is not such a problem.
Task parse_task(std::string_view body);

/// A folder name from a title in any script: "A. Two Sums" gives "a-two-sums".
std::string folder_name_for(std::string_view title);
/// What its source is called among the others of a contest: "a" for "A. Two Sums", else its folder's name.
std::string source_name_for(std::string_view title);
/// Its problem.yaml and its samples.
formats::NewProblem files_of(const Task& task);

}  // namespace judge::commands::listen
