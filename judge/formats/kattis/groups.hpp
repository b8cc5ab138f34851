#pragma once

#include "formats/kattis/data_tree.hpp"

namespace judge::formats::kattis {

/// Gives the problem its cases and groups, and the scheme of scoring that the group files call for.
void arrange_groups(Package& package, DataTree tree);

}  // namespace judge::formats::kattis
