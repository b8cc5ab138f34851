#include "program/program.hpp"

#include "program/placeholders.hpp"

namespace judge::program {

process::Command Program::command(ByteSize memory_limit) const {
  const Placeholders sizes = sizes_for(memory_limit);
  process::Command sized = unsized_command;
  sized.argv = fill(sized.argv, sizes);
  sized.environment = fill(sized.environment, sizes);
  return sized;
}

}  // namespace judge::program
