#pragma once

#include <cstdint>
#include <nlohmann/json_fwd.hpp>
#include <string>

#include "base/error.hpp"
#include "base/exit_status.hpp"
#include "base/units.hpp"

namespace judge::report {

using Json = nlohmann::ordered_json;

inline constexpr int json_version = 1;

double milliseconds_in(Duration time);  ///< To a tenth.
Json to_json(const Error& error);

/// A command's whole report: `version`, `command`, `ok`, `status` and `error`, then the given fields.
Json json_report(std::string_view command, ExitStatus outcome, Json fields, const Error* error = nullptr);

/// Always valid UTF-8. Pass what a program printed through `printable` first, so that no byte is lost.
std::string json_text(const Json& json);

}  // namespace judge::report
