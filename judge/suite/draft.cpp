#include "suite/draft.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/encoding.hpp"
#include "formats/folder.hpp"
#include "functions/arguments.hpp"

namespace judge::suite {
namespace {

std::string statement_of(const Problem& problem) {
  fs::path file = problem.statement;
  for (const char* name : {"statement.md", "statement.txt", "statement.html", "statement.tex"}) {
    const bool is_missing = file.empty() || formats::extension_of(file) == ".pdf";
    if (is_missing) file = formats::is_file(problem.folder / name) ? problem.folder / name : fs::path();
  }
  return file.empty() ? "" : read_text(file);
}

std::uint64_t stored_size(const Case& test) {
  const auto* arguments = std::get_if<FunctionArguments>(&test.input);
  return arguments != nullptr ? arguments->json.size() : std::get<Blob>(test.input).size();
}

// As LeetCode's examples have them: "nums = [1,2], k = 3".
std::string named_arguments(const Problem& problem, const Case& test) {
  const auto signature =
      functions::parse_signature(problem.functions.front().text, problem.functions.front().where);
  const auto* arguments = std::get_if<FunctionArguments>(&test.input);
  const std::vector<functions::Value> values =
      arguments != nullptr ? functions::parse_json(arguments->json).value_or(functions::Value()).items
                           : functions::split_arguments(decode_text(std::get<Blob>(test.input).text()));
  return named_argument_lines(signature, values);
}

}  // namespace

ProblemEvidence evidence_of(const Problem& problem, std::vector<input::Sample> more) {
  ProblemEvidence found{{.statement = statement_of(problem), .has_arguments = !problem.functions.empty()}};
  if (!found.evidence.has_arguments) found.evidence.samples = std::move(more);
  std::vector<std::pair<std::uint64_t, const Case*>> stored;
  for (const Case& test : problem.cases) {
    const bool has_arguments =
        found.evidence.has_arguments && std::holds_alternative<FunctionArguments>(test.input);
    if (!test.reference_only && (has_arguments || std::holds_alternative<Blob>(test.input)))
      stored.emplace_back(stored_size(test), &test);
  }
  std::sort(stored.begin(), stored.end());
  std::uint64_t size = 0;
  for (const input::Sample& sample : found.evidence.samples) size += sample.text.size();
  for (const auto& [bytes, test] : stored) {
    size += bytes + 100;
    if (size <= input::most_sample_bytes) {
      const Blob* blob = std::get_if<Blob>(&test->input);
      found.evidence.samples.push_back(
          {blob != nullptr && !blob->path().empty() ? display_path(blob->path()).string() : test->name,
           found.evidence.has_arguments ? named_arguments(problem, *test) : decode_text(blob->text())});
    } else if (found.evidence.samples.empty() && found.evidence.statement.empty()) {
      throw Error(Location{test->name},
                  fmt::format("a description is worked out from at most {} MiB of inputs",
                              input::most_sample_bytes >> 20),
                  "add a smaller case, or give the statement with --statement");
    } else {
      ++found.left_out;
    }
  }
  return found;
}

std::optional<input::Draft> try_draft(const Problem& problem) {
  try {
    return input::infer_description(evidence_of(problem).evidence);
  } catch (const Error&) {
    return std::nullopt;
  }
}

}  // namespace judge::suite
