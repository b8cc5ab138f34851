#include "report/json.hpp"

#include <cmath>
#include <nlohmann/json.hpp>

#include "base/files.hpp"
#include "base/text.hpp"

namespace judge::report {

double milliseconds_in(Duration time) { return std::round(static_cast<double>(time.count()) / 100) / 10; }

Json to_json(const Error& error) {
  const Location& where = error.where;
  Json json;
  json["message"] = printable(error.what());
  json["file"] = where.file.empty() ? Json() : Json(printable(display_path(where.file).string()));
  json["line"] = where.line == 0 ? Json() : Json(where.line);
  json["column"] = where.column == 0 ? Json() : Json(where.column);
  json["hint"] = printable(error.hint);
  return json;
}

Json json_report(std::string_view command, ExitStatus outcome, Json fields, const Error* error) {
  Json json;
  json["version"] = json_version;
  json["command"] = command;
  json["ok"] = outcome == ExitStatus::fine;
  json["status"] = static_cast<int>(outcome);
  json["error"] = error == nullptr ? Json() : to_json(*error);
  for (auto field = fields.begin(); field != fields.end(); ++field)
    json[field.key()] = std::move(field.value());
  return json;
}

std::string json_text(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace judge::report
