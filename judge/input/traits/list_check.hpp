#pragma once

#include "input/traits/trait.hpp"

namespace judge::input {

/// Checks all the traits of a field's list, or with `characters` those of each of its texts.
class ListCheck {
 public:
  explicit ListCheck(const Field& field, bool characters = false);
  /// Checks the block's traits on pairs.
  ListCheck(const Block& block, const Field& pair);

  bool empty() const { return checks_.empty(); }
  void start(const Values& values, std::size_t offset = 0);
  std::optional<std::string> add(Element next, std::size_t offset = 0);
  std::optional<ListFault> finish() const;
  bool is_hopeless() const;

 private:
  std::vector<std::pair<const WrittenTrait*, std::unique_ptr<TraitCheck>>> checks_;
  const Traits* traits_;
  ListSoFar list_;
};

}  // namespace judge::input
