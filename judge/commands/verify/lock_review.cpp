#include "commands/verify/lock_review.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "compare/compare.hpp"

namespace judge::commands::verify {
namespace {

constexpr ByteSize largest_kept_text = ByteSize::mebibytes(32);

// Whether a program makes part of the case, so that it can move though no file of cases was edited.
bool is_derived(const grade::Context& context, const Case& test) {
  return std::holds_alternative<DrawnInput>(test.input) || std::holds_alternative<PrintedInput>(test.input) ||
         (!test.answer && context.problem.reference && grade::needs_answers(context.problem));
}

bool allows_several_answers(const Problem& problem) {
  return problem.comparison.tolerance || has_checker(problem.checking);
}

// By tokens if they differ, since that reads best.
std::string first_difference(const std::optional<Blob>& was, const std::optional<Blob>& now) {
  if (!was || !now) return "";
  for (const compare::Mode mode : {compare::Mode::tokens, compare::Mode::exact}) {
    if (const auto difference = compare::compare(*was, *now, {mode}, compare::Hints::unwanted)) {
      return ": " + difference->message;
    }
  }
  return "";
}

}  // namespace

LockReview::LockReview(const grade::Context& context)
    : context_(context), path_(formats::lock_path(context.problem)) {
  if (path_.empty()) return;
  const std::vector<Case>& cases = context.problem.cases;
  old_ = formats::read_lock(path_);
  needed_ = old_ || std::any_of(cases.begin(), cases.end(),
                                [&](const Case& test) { return is_derived(context, test); });
  if (old_ && old_->generator_version > input::generator_version) {
    throw Error({path_},
                fmt::format("the lock needs version {} of the input generator, and this judge has version {}",
                            old_->generator_version, input::generator_version),
                "upgrade the judge");
  }
}

void LockReview::keep_texts(const grade::ReadyCase& ready, const formats::CaseDigest& digest) const {
  if (!needed_) return;
  const Cache& cache = context_.session.cache;
  const auto keep = [&](const Hash& hash, const Blob& text) {
    if (text.size() <= largest_kept_text.bytes && !cache.find("pinned", hash))
      cache.store("pinned", hash, text);
  };
  keep(digest.input, ready.input);
  if (ready.answer) keep(digest.answer, *ready.answer);
}

Finding LockReview::moved(const Case& test, const formats::CaseDigest& was,
                          const formats::CaseDigest& now) const {
  const Cache& cache = context_.session.cache;
  grade::Worker& worker = context_.session.workers.first();
  grade::ReadyCase ready = prepare_case(context_, worker, test);
  Finding finding{.severity = Severity::error, .test = test.name};
  if (was.input != now.input) {
    finding.message =
        fmt::format("the input moved{}{}", was.answer == now.answer ? "" : ", and the answer with it",
                    first_difference(cache.find("pinned", was.input), ready.input));
    return finding;
  }

  const std::optional<Blob> answer = std::exchange(ready.answer, cache.find("pinned", was.answer));
  const std::string difference = first_difference(ready.answer, answer);
  finding.message = "the answer moved" + difference;
  if (!allows_several_answers(context_.problem) || !answer) return finding;
  if (!ready.answer) {
    finding.hint = "the old answer is not in the cache, so it is unknown whether it would accept the new one";
  } else if (check_text(context_, worker, ready, *answer).verdict == Verdict::accepted) {
    finding.severity = Severity::warning;
    finding.message = "the answer moved, but the old one accepts it" + difference;
  }
  return finding;
}

Findings LockReview::changes(const CaseSummaries& summaries) const {
  if (!needed_) return {};
  if (!old_)
    return {
        {.severity = Severity::error, .message = "no answers.lock pins the generated inputs and answers"}};

  Findings findings;
  std::set<std::string_view> names;
  for (std::size_t index = 0; index < summaries.size(); ++index) {
    const Case& test = context_.problem.cases[index];
    names.insert(test.name);
    const auto locked = old_->digests.find(test.name);
    if (locked == old_->digests.end()) {
      findings.push_back({Severity::error, test.name, "a new case, which is not in the lock"});
    } else if (!summaries[index].fault && locked->second != summaries[index].digest) {
      findings.push_back(moved(test, locked->second, summaries[index].digest));
    }
  }
  for (const auto& [name, digest] : old_->digests) {
    if (!names.contains(name))
      findings.push_back({Severity::error, name, "in the lock, but the case is missing"});
  }
  return findings;
}

void LockReview::rewrite(const CaseSummaries& summaries) const {
  formats::Lock lock{.generator_version = input::generator_version};
  for (std::size_t index = 0; index < summaries.size(); ++index) {
    lock.digests[context_.problem.cases[index].name] = summaries[index].digest;
  }
  formats::write_lock(path_, lock);
}

}  // namespace judge::commands::verify
