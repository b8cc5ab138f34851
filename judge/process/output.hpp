#pragma once

#include "base/blob.hpp"

namespace judge::process {

/// A nameless file for a program's standard output: on the disk of `scratch` if large, else in memory.
Descriptor create_output_file(bool large, const fs::path& scratch);
/// The contents of a file that nothing writes to any more. A small one is read, to spare a descriptor.
Blob keep_as_blob(Descriptor file);

}  // namespace judge::process
