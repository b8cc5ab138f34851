#pragma once

#include <compare>
#include <map>
#include <string>
#include <vector>

#include "input/model/integer.hpp"

namespace judge::input {

/// A number, a text, or the code of a character.
struct Element {
  Integer number;
  std::string text;

  auto operator<=>(const Element&) const = default;  // NOLINT(modernize-use-nullptr)
};

/// How often each element occurs, which is at least once.
using Tally = std::map<Element, std::size_t>;

/// What a name holds as the input goes on: an integer or a bag. Every change can be taken back.
class State {
 public:
  void set(Integer number) { changes_.push_back({{std::move(number)}, 0}); }
  const Integer& number() const { return changes_.back().element.number; }

  void add(Element element);
  bool remove(Element element);  ///< False if the bag does not hold it.
  void clear();
  const Tally& tally() const { return tally_; }
  std::size_t size() const { return size_; }
  const Integer& sum() const { return sum_; }

  std::size_t changes() const { return changes_.size(); }
  const Element& changed(std::size_t ago) const { return changes_[changes_.size() - 1 - ago].element; }
  void rollback(std::size_t kept);

 private:
  struct Change {
    Element element;
    int step = 0;  ///< 1 if it went into the bag, -1 if it came out.
  };

  void apply(const Element& element, int step);

  std::vector<Change> changes_;
  Tally tally_;
  std::size_t size_ = 0;
  Integer sum_;
};

}  // namespace judge::input
