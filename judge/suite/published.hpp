#pragma once

#include <optional>
#include <string>

#include "grade/ready_case.hpp"
#include "grade/session.hpp"

namespace judge::suite {

/// How the case differs from the digests that its package states, if it has any. Thread-safe.
std::optional<std::string> difference_from_published(grade::Session& session, const grade::ReadyCase& ready);

}  // namespace judge::suite
