#pragma once

#include "base/cache.hpp"

namespace judge::suite {

/// Puts an input that was made during a run into the cache, so that a report can name its file. With an
/// answer, its folder serves as --tests.
fs::path keep_input(const Cache& cache, const Blob& input, const std::optional<Blob>& answer = {});

}  // namespace judge::suite
