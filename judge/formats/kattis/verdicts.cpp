#include "formats/kattis/verdicts.hpp"

#include <algorithm>

#include "base/files.hpp"
#include "base/text.hpp"

namespace judge::formats::kattis {

std::vector<Verdict> verdicts_named(std::string_view word) {
  struct Meaning {
    std::string_view words;
    std::vector<Verdict> verdicts;
  };
  static const std::vector<Meaning> meanings = {
      {"ac accepted correct", {Verdict::accepted}},
      {"wa wrong_answer", {Verdict::wrong_answer, Verdict::output_limit}},
      {"no_output presentation_error", {Verdict::wrong_answer}},
      {"tle time_limit_exceeded timelimit", {Verdict::time_limit}},
      {"rte run_time_error run_error",
       {Verdict::runtime_error, Verdict::memory_limit, Verdict::output_limit}},
      {"mle memory_limit_exceeded memory_limit", {Verdict::memory_limit, Verdict::runtime_error}},
      {"ole output_limit_exceeded output_limit", {Verdict::output_limit}},
      {"compiler_error compile_error", {Verdict::compile_error}},
      {"brute_force", {Verdict::time_limit, Verdict::runtime_error, Verdict::memory_limit}},
      {"rejected",
       {Verdict::wrong_answer, Verdict::time_limit, Verdict::runtime_error, Verdict::memory_limit,
        Verdict::output_limit}},
  };
  const std::string wanted = replace_all(to_lower(word), "-", "_");
  for (const Meaning& meaning : meanings) {
    const std::vector<std::string_view> words = split_words(meaning.words);
    if (std::find(words.begin(), words.end(), wanted) != words.end()) return meaning.verdicts;
  }
  return {};
}

std::string label_for(const std::vector<std::string>& words) {
  std::vector<std::string> codes;
  for (const std::string& word : words) {
    if (word == "rejected") return "any failure";
    if (word == "brute_force") return "TLE or RE";
    const std::vector<Verdict> verdicts = verdicts_named(word);
    if (verdicts.empty()) continue;
    const std::string code(to_string(verdicts[0]));
    if (std::find(codes.begin(), codes.end(), code) == codes.end()) codes.push_back(code);
  }
  return join(codes, " or ");
}

std::vector<std::string> tagged_results(const fs::path& program) {
  std::vector<std::string> results;
  if (fs::is_directory(program)) {
    for (const fs::directory_entry& entry : fs::directory_iterator(program)) {
      if (results.empty() && entry.is_regular_file()) results = tagged_results(entry.path());
    }
    return results;
  }
  const std::string source = read_file(program);
  const std::size_t tag = std::min(source.find("@EXPECTED_RESULTS@:"), source.find("@EXPECTED_SCORE@:"));
  if (tag == std::string::npos) return results;
  const std::size_t start = source.find(':', tag) + 1;
  const std::string line = replace_all(source.substr(start, source.find('\n', start) - start), ",", " ");
  for (const std::string_view word : split_words(line)) {
    if (!verdicts_named(word).empty()) results.emplace_back(word);
  }
  return results;
}

}  // namespace judge::formats::kattis
