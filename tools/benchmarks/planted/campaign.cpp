#include "campaign.hpp"

#include <unordered_set>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "input/search/seed.hpp"
#include "input/search/shrink.hpp"

namespace judge::planted {

std::optional<Catch> search(const Bug& bug, const input::Style& style, std::uint64_t seed,
                            std::size_t most_draws) {
  const auto description = input::Description::parse(bug.description);
  std::unordered_set<Hash> seen;
  for (std::size_t run = 0; run < most_draws; ++run) {
    std::string text = description.generate(input::search_seed(seed, run), input::search_size(run), style);
    if (seen.insert(hash_of(text)).second && bug.shows_on(text)) return Catch{seen.size(), std::move(text)};
  }
  return std::nullopt;
}

Catch shrunk(const Bug& bug, const std::string& failing) {
  const auto first_failing = [&](std::span<const std::string> batch) {
    return bug.shows_on(batch.front()) ? std::optional<std::size_t>(0) : std::nullopt;
  };
  input::Shrunk result = input::shrink(input::Description::parse(bug.description), failing, first_failing);
  return {result.runs, std::move(result.input)};
}

std::size_t tokens_in(std::string_view input) {
  std::size_t tokens = 0;
  for (const std::string_view word : split_words(input)) {
    tokens += word.find_first_not_of("-0123456789") == std::string_view::npos ? 1 : word.size();
  }
  return tokens;
}

}  // namespace judge::planted
