#pragma once

#include "base/cache.hpp"

namespace judge::suite {

/// Puts an input that was made during a run into the cache, so that a report can name its file.
fs::path keep_input(const Cache& cache, const Blob& input);

}  // namespace judge::suite
