#include "report/shard.hpp"

#include <fmt/format.h>

#include <map>
#include <nlohmann/json.hpp>

#include "base/encoding.hpp"
#include "base/files.hpp"
#include "base/text.hpp"

namespace judge::report {
namespace {

struct Part {
  fs::path file;
  Json report;
  std::size_t number = 0;
  std::size_t count = 0;
  std::string run;
};

Json parse_report(const fs::path& file) {
  constexpr int deepest_report = 32;
  const auto within_depth = [&](int depth, Json::parse_event_t, Json&) {
    if (depth > deepest_report) throw Error(Location{file}, "this is nested too deeply to be a report");
    return true;
  };
  Json report = Json::parse(read_text(file), within_depth, false);
  if (!report.is_object() || !report.contains("version") || !report.contains("command")) {
    throw Error(Location{file}, "this is not a whole JSON report of the judge",
                "run that shard again with --json");
  }
  if (report["version"] != json_version) {
    throw Error(Location{file}, "this report is from a newer judge", "merge it with that version");
  }
  return report;
}

Part read_part(const fs::path& file) {
  Part part{file, parse_report(file)};
  const Json& report = part.report;
  try {
    const bool interrupted = report.at("status") == static_cast<int>(ExitStatus::interrupted);
    if (interrupted || (!report.contains("shard") && !report.at("error").is_null())) {
      const std::string cause =
          interrupted ? "interrupted" : report.at("error").at("message").get<std::string>();
      throw Error(Location{file}, "this shard did not finish: " + cause, "run it again");
    }
    if (!report.contains("shard")) {
      throw Error(Location{file}, "this report is not of a shard", "make each part with --shard K/N --json");
    }
    const Json& shard = report.at("shard");
    const suite::Shard place = suite::parse_shard(
        fmt::format("{}/{}", shard.at("number").dump(), shard.at("count").dump()), Location{file});
    part.number = place.number;
    part.count = place.count;
    part.run = report.at("command").get<std::string>() + shard.at("run").get<std::string>();
  } catch (const Json::exception& error) {
    throw Error(Location{file}, fmt::format("this report is damaged: {}", error.what()),
                "run that shard again");
  }
  return part;
}

void require_same_run(const Part& part, const Part& other) {
  if (part.count != other.count) {
    throw Error(Location{part.file},
                fmt::format("this is one of {} shards, but {} is one of {}", part.count, other.file.string(),
                            other.count),
                "give every shard the same N");
  }
  if (part.run != other.run) {
    throw Error(Location{part.file},
                fmt::format("this shard is from another run than {}", other.file.string()),
                "give every shard the same command, options, problem and solutions");
  }
}

}  // namespace

Json to_json(const suite::Shard& shard, const Hash& run) {
  return {{"number", shard.number}, {"count", shard.count}, {"run", run.hex()}};
}

std::vector<Json> read_shards(const std::vector<std::string>& files) {
  std::map<std::size_t, Part> parts;
  for (const std::string& file : files) {
    Part part = read_part(file);
    if (!parts.empty()) require_same_run(part, parts.begin()->second);
    if (const auto twin = parts.find(part.number); twin != parts.end()) {
      throw Error(Location{file}, fmt::format("shard {}/{} is repeated: {} holds it too", part.number,
                                              part.count, twin->second.file.string()));
    }
    parts.emplace(part.number, std::move(part));
  }

  const std::size_t count = parts.begin()->second.count;
  std::vector<Json> reports;
  for (std::size_t number = 1; number <= count; ++number) {
    if (!parts.contains(number)) {
      throw Error(
          fmt::format("shard {}/{} is missing; {} of {} were given", number, count, parts.size(), count),
          fmt::format("run it with --shard {}/{} --json, and merge them all", number, count));
    }
    reports.push_back(std::move(parts.at(number).report));
  }
  return reports;
}

}  // namespace judge::report
