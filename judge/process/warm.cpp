#include "process/warm.hpp"

namespace judge::process {

std::string_view warm_stub_source() {
  return
#include "process/embedded/warm_stub.c.inc"
      ;
}

}  // namespace judge::process
