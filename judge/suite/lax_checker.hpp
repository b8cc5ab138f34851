#pragma once

#include <string>

#include "formats/lock.hpp"
#include "suite/result_cache.hpp"

namespace judge::suite {

inline constexpr const char* garbage_output = "?! garbage -1e99x\n@@@ 7 zzz\n";

/// "accepts", "fails on", or nothing if the checker rejects the output as it should.
std::string checker_mistake(const grade::Context& context, const ResultCache& result_cache, const Case& test,
                            const formats::CaseDigest& digest, const std::string& output);

}  // namespace judge::suite
