#pragma once

#include <map>
#include <optional>
#include <string>

#include "base/hash.hpp"
#include "problem/problem.hpp"

namespace judge::formats {

/// The hashes of one case's input and answer.
struct CaseDigest {
  Hash input;
  Hash answer;
  bool operator==(const CaseDigest&) const = default;
};

/// What answers.lock holds.
struct Lock {
  int generator_version = 1;
  std::map<std::string, CaseDigest> digests;  ///< By case name.
  bool operator==(const Lock&) const = default;
};

/// Where the problem's lock is or would be. Empty for an imported package.
fs::path lock_path(const Problem& problem);
/// Nothing if there is no such file.
std::optional<Lock> read_lock(const fs::path& file);
void write_lock(const fs::path& file, const Lock& lock);

}  // namespace judge::formats
