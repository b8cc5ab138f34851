#include "search/corpus.hpp"

#include <algorithm>
#include <unordered_set>

namespace judge::search {

bool Corpus::is_improved_by(std::span<const Feature> features) const {
  return std::ranges::any_of(features, [&](const Feature& feature) {
    const Record* record = find(feature.key);
    return record == nullptr || feature.value > record->value;
  });
}

void Corpus::add(const Candidate& candidate, std::span<const Feature> features) {
  const Candidate* added = inputs_.emplace_back(std::make_shared<const Candidate>(candidate)).get();
  for (const Feature& feature : features) {
    const auto place = std::ranges::lower_bound(records_, feature.key, {}, &Record::key);
    if (place == records_.end() || place->key != feature.key) {
      records_.insert(place, {feature.key, feature.value, added});
    } else if (feature.value > place->value) {
      *place = {feature.key, feature.value, added};
    }
  }
  std::unordered_set<const Candidate*> holders;
  for (const Record& record : records_) holders.insert(record.holder);
  std::erase_if(inputs_, [&](const auto& kept) { return !holders.contains(kept.get()); });
}

const Candidate& Corpus::pick(input::Random& random) const {
  constexpr std::size_t recent = 8;
  const std::size_t among = random.one_in(3) ? std::min(size(), recent) : size();
  return *inputs_[size() - 1 - random.below(among)];
}

const Candidate* Corpus::best(std::uint64_t key) const {
  const Record* record = find(key);
  return record != nullptr ? record->holder : nullptr;
}

const Corpus::Record* Corpus::find(std::uint64_t key) const {
  const auto place = std::ranges::lower_bound(records_, key, {}, &Record::key);
  return place != records_.end() && place->key == key ? &*place : nullptr;
}

}  // namespace judge::search
