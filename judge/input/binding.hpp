#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "input/description.hpp"

namespace judge::input {

/// What a name stands for in one input. Each enclosing block and each bracket adds a level of lists.
struct Datum {
  enum class Kind { number, text, list };

  Kind kind = Kind::list;
  std::string text;  ///< A number as it is printed ("-12", "0.50"), or the text itself.
  std::vector<Datum> items;

  bool operator==(const Datum&) const = default;
};

using Data = std::map<std::string, Datum, std::less<>>;

/// A name of the description, as seen from outside all blocks.
struct Declaration {
  std::string name;
  bool is_text = false;
  bool is_real = false;
  int rank = 0;  ///< 0 for a single value, 1 for a list, 2 for a list of lists.
};

/// In the order written. Of a name that is declared afresh, only the first declaration counts.
std::vector<Declaration> declarations(const Description& description);

/// The value of each declared name. Reads leniently, and throws an Error if the input is invalid.
Data data_of(const Description& description, std::string_view input, const fs::path& file = {});

/// The input with these values, in strict form. Counts and lengths that are left out, such as n in a[n], are
/// worked out. Throws an Error if a value is missing or has the wrong shape; bounds are left to `validate`.
std::string input_from(const Description& description, const Data& data, const Location& where = {});

}  // namespace judge::input
