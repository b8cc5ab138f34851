#include "input/violation.hpp"

namespace judge::input {

Error Violation::in(const fs::path& file) const {
  return {{file, line, column},
          message,
          only_layout ? "only the layout is wrong: lenient reading accepts this input" : "",
          excerpt};
}

}  // namespace judge::input
