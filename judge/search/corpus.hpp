#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "input/draw/random.hpp"
#include "search/candidate.hpp"

namespace judge::search {

/// Something that an input did, such as reaching a branch, and how well it did it.
struct Feature {
  std::uint64_t key = 0;
  double value = 0;
};

/// The inputs worth editing: for each key, the one with the largest value.
class Corpus {
 public:
  bool is_improved_by(std::span<const Feature> features) const;
  void add(const Candidate& candidate, std::span<const Feature> features);

  bool empty() const { return inputs_.empty(); }
  std::size_t size() const { return inputs_.size(); }
  /// Any input, but most often a recent one, since its neighbours have not been tried yet.
  const Candidate& pick(input::Random& random) const;
  /// Null if no input has had the key.
  const Candidate* best(std::uint64_t key) const;

 private:
  struct Record {
    std::uint64_t key;
    double value;
    const Candidate* holder;
  };

  const Record* find(std::uint64_t key) const;

  std::vector<Record> records_;                           ///< By key.
  std::vector<std::shared_ptr<const Candidate>> inputs_;  ///< The oldest first.
};

}  // namespace judge::search
