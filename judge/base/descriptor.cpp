// Apart from files.cpp because the launcher links this and nothing else of the module.

#include <unistd.h>

#include "base/files.hpp"

namespace judge {

Descriptor::~Descriptor() {
  if (number_ >= 0) ::close(number_);
}

}  // namespace judge
