#pragma once

#include "formats/lock.hpp"
#include "grade/ready_case.hpp"

namespace judge::suite {

/// What a lock holds for the case. It is the same whichever line endings a checkout gave the files, unless
/// the comparison is exact.
formats::CaseDigest digest_of(const Problem& problem, const grade::ReadyCase& ready);

}  // namespace judge::suite
