#pragma once

#include <optional>

#include "base/error.hpp"

namespace judge::test {

fs::path source_root();
/// A file of recorded outside data, if ../shared/data lies beside the checkout. Tests skip without it.
std::optional<fs::path> shared_data(const fs::path& name);

}  // namespace judge::test
