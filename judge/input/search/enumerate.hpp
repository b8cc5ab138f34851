#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "input/description.hpp"

namespace judge::input {

namespace search {
class Enumeration;
}

struct Enumerated {
  std::string text;
  std::size_t weight = 0;  ///< Its numbers and characters, plus the values of its counts and lengths.
};

/// A name whose range is too wide to take whole.
struct Thinned {
  std::string name;
  std::vector<std::string> values;  ///< The numbers or characters that it took, simplest first.
};

/// Every valid input once, by rising weight and then simplest first. A wide range gives only its simplest
/// values and its bounds. Where even the lightest inputs are hundreds, a value also weighs its place in that
/// order.
class Enumerator {
 public:
  /// It gives up after `patience` steps that lead to no input.
  explicit Enumerator(const Description& description, std::size_t patience = 20'000'000);
  Enumerator(Enumerator&&) noexcept;
  ~Enumerator();

  /// Nothing once there are no more inputs, or it gave up.
  std::optional<Enumerated> next();

  bool complete() const;                 ///< There are no more inputs of any weight.
  std::size_t finished_weight() const;   ///< All inputs up to this weight have been given.
  std::vector<Thinned> thinned() const;  ///< So far. If there are any, inputs were left out.

 private:
  std::unique_ptr<search::Enumeration> enumeration_;
};

}  // namespace judge::input
