// Hunts bugs of the kinds that contestants make, with the judge's inputs and with plain uniform ones.
// Usage: planted_bugs [SEEDS [PART_OF_A_NAME]]

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "campaign.hpp"

namespace judge::planted {
namespace {

constexpr std::size_t most_draws = 1000;

struct Tally {
  std::size_t searches = 0;
  std::vector<std::size_t> runs;  ///< Of each search that found the bug, like the next.
  std::vector<std::size_t> tokens;
  std::size_t fewest = 0;  ///< Searches that ended with the fewest tokens possible.

  void add(const Bug& bug, const std::optional<Catch>& found) {
    ++searches;
    if (!found) return;
    runs.push_back(found->runs);
    tokens.push_back(tokens_in(found->input));
    fewest += tokens.back() <= tokens_in(bug.smallest) ? 1 : 0;
  }
};

std::string median(std::vector<std::size_t> values) {
  std::sort(values.begin(), values.end());
  return values.empty() ? "-" : std::to_string(values[values.size() / 2]);
}

std::string columns(const Tally& tally) {
  const auto share = [&](std::size_t part) { return 100 * part / std::max<std::size_t>(tally.searches, 1); };
  return fmt::format("{:>4}% {:>4} {:>6} {:>5}%", share(tally.runs.size()), median(tally.runs),
                     median(tally.tokens), share(tally.fewest));
}

void report(std::uint64_t seeds, std::string_view filter) {
  fmt::print("{:30} {:24}  {}\n", "", "judge, shrunk", "uniform, as found");
  fmt::print("{:30} {}  {}\n", "bug", "found runs tokens fewest", "found runs tokens fewest");
  Tally all_judged;
  Tally all_uniform;
  for (const Bug& bug : all_bugs()) {
    if (bug.name.find(filter) == std::string::npos) continue;
    Tally judged;
    Tally uniform;
    for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
      std::optional<Catch> found = search(bug, {}, seed, most_draws);
      if (found) found->input = shrunk(bug, found->input).input;
      for (Tally* tally : {&judged, &all_judged}) tally->add(bug, found);
      found = search(bug, input::Style::uniform(), seed, most_draws);
      for (Tally* tally : {&uniform, &all_uniform}) tally->add(bug, found);
    }
    fmt::print("{:30} {}  {}\n", bug.name, columns(judged), columns(uniform));
  }
  fmt::print("{:30} {}  {}\n", "all", columns(all_judged), columns(all_uniform));
  fmt::print("Runs and tokens are medians over {} seeds, with up to {} inputs each.\n", seeds, most_draws);
}

}  // namespace
}  // namespace judge::planted

int main(int argc, char** argv) {
  judge::planted::report(argc > 1 ? std::strtoull(argv[1], nullptr, 10) : 5, argc > 2 ? argv[2] : "");
}
