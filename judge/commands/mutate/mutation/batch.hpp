#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>

#include "commands/mutate/mutation/mutation.hpp"
#include "program/program.hpp"
#include "program/source.hpp"

/// Many versions of one source as one program. A compiler spends most of its time on starting, on the
/// library and on linking, and for a batch it does each once.
namespace judge::commands::mutate::mutation {

/// Whole sources by number. The first must be the unchanged one.
using Versions = std::map<std::size_t, std::string>;

/// Whether this mutation of a single-file program can go into a batch.
bool fits_in_batch(std::string_view language, std::string_view source, const Mutation& mutation);

/// Writes the batch into an empty folder. It must be built with batch_flags.
program::Source write_batch(const program::Source& original, std::string_view language,
                            const Versions& versions, const fs::path& folder);
program::Words batch_flags(std::string_view language);

/// The versions that the log of a failed build has errors in.
std::set<std::size_t> versions_at_fault(std::string_view log);
/// A built batch, made to behave as one of its versions.
program::Program one_version_of(program::Program batch, std::size_t version);

}  // namespace judge::commands::mutate::mutation
