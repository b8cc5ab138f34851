#include "search/features.hpp"

#include <bit>
#include <cmath>

#include "base/text.hpp"
#include "search/reference_limits.hpp"

namespace judge::search {
namespace {

enum class Sort : std::uint64_t { solution_branch, reference_branch, number, word, largest_answer };

/// A run with more may or may not be traced in time, and the corpus must not depend on the clock.
constexpr std::uint64_t most_traced_work = 100'000;
constexpr std::size_t answer_bytes_read = 1024;
/// Answers may be any text, so words share this many keys.
constexpr std::uint64_t kinds_of_word = 32;

std::uint64_t key_of(Sort sort, std::uint64_t detail) {
  return static_cast<std::uint64_t>(sort) << 56 | detail;
}

/// Numbers are of one kind if they have the same sign and as many bits. A word counts anew at each scale of
/// the input's length, since a `Yes` that is trivial in a tiny input is rare in a longer one.
std::uint64_t key_of_token(std::string_view token, std::uint64_t length_bits) {
  if (token.find_first_not_of("-.0123456789") != std::string_view::npos)
    return key_of(Sort::word, length_bits * kinds_of_word + hash_of(token).low % kinds_of_word);
  const auto bits = static_cast<std::uint64_t>(std::ceil(std::log2(magnitude_of(token) + 1)));
  return key_of(Sort::number, bits * 2 + (token.starts_with('-') ? 1 : 0));
}

}  // namespace

std::vector<Feature> features_of(const ComparisonResult& compared) {
  const std::uint64_t length_bits = std::bit_width(compared.ready.input.size());
  // Of two inputs that do the same, the shorter is kept, since an edit is likelier to hit what matters in it.
  const double brevity = -static_cast<double>(length_bits);
  std::vector<Feature> features;
  const auto add_branches = [&](Sort sort, const process::Coverage& coverage) {
    for (const process::Coverage::Branch& branch : coverage.branches)
      features.push_back(
          {key_of(sort, std::uint64_t{branch.id} << 8 | std::bit_width(branch.hits)), brevity});
  };
  if (compared.solution_coverage.work + compared.reference_coverage.work <= most_traced_work) {
    add_branches(Sort::solution_branch, compared.solution_coverage);
    add_branches(Sort::reference_branch, compared.reference_coverage);
  }

  const Blob::View view = compared.ready.answer.value_or(compared.output).view();
  const std::string_view answer = view.bytes().substr(0, answer_bytes_read);
  for (const std::string_view token : split_words(answer))
    features.push_back({key_of_token(token, length_bits), brevity});
  features.push_back({key_of(Sort::largest_answer, length_bits), magnitude_of(answer)});
  return features;
}

}  // namespace judge::search
