#include "suite/case_digest.hpp"

#include "base/encoding.hpp"

namespace judge::suite {

formats::CaseDigest digest_of(const Problem& problem, const grade::ReadyCase& ready) {
  if (!ready.answer) return {ready.input.hash(), {}};
  const Blob::View answer = ready.answer->view();
  const bool has_cr = problem.comparison.mode != compare::Mode::exact &&
                      answer.bytes().find("\r\n") != std::string_view::npos;
  return {ready.input.hash(), has_cr ? hash_of(with_lf_endings(answer.bytes())) : ready.answer->hash()};
}

}  // namespace judge::suite
