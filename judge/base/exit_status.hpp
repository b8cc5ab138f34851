#pragma once

namespace judge {

/// How a command went. The values are its exit status, and the greater of two wins.
enum class ExitStatus { fine = 0, found_failure = 1, could_not_judge = 2, interrupted = 130 };

}  // namespace judge
