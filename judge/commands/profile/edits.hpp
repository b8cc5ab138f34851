#pragma once

#include <optional>
#include <random>
#include <string>
#include <vector>

#include "commands/profile/collisions.hpp"
#include "input/binding.hpp"

/// Changes to the values of an input that leave its shape alone. The caller checks that they keep it valid.
namespace judge::commands::profile {

/// The lists of integers that look most like keys, because their values are spread the widest.
struct KeyLists {
  std::vector<std::string> names;
  KeySpace space;
};

std::optional<KeyLists> key_lists_in(const input::Data& data);

struct KeyLayout {
  bool repeat = true;  ///< Fill a list by repeating the costly keys, or else keep the rest of its values.
  bool sort = false;
};

input::Data with_keys(input::Data data, const KeyLists& lists, const Collision& collision, KeyLayout layout);

/// Changes a stretch of one variable: sorts, reverses, fills or copies it, or moves a single number.
void edit_at_random(input::Datum& variable, std::mt19937_64& random);

}  // namespace judge::commands::profile
