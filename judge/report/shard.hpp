#pragma once

#include <string>
#include <vector>

#include "base/hash.hpp"
#include "report/json.hpp"
#include "suite/selection.hpp"

namespace judge::report {

/// The `shard` field of a partial report. `run` must be the same in all parts of one run, on any machine, and
/// differ for another run. A command adds to it whatever it needs to join its parts.
Json to_json(const suite::Shard& shard, const Hash& run);

/// Reads the reports of all the parts of one run, and returns them in order. Throws an Error if a part is
/// missing, repeated, unfinished or from another run.
std::vector<Json> read_shards(const std::vector<std::string>& files);

}  // namespace judge::report
