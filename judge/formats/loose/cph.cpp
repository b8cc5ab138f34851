#include "formats/loose/cph.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "formats/folder.hpp"
#include "formats/native/case_file.hpp"

namespace judge::formats {
namespace {

// The name is .SOURCE_HASH.prob. The hash is of the source's full path, so it goes stale when a folder moves.
bool is_cph_name_for(const std::string& name, const fs::path& solution) {
  return name.ends_with(".prob") &&
         (solution.empty() || name.substr(0, name.rfind('_')) == "." + solution.filename().string());
}

nlohmann::json parse_cph_file(const fs::path& file) {
  // The extension writes null for what it does not know.
  const auto drop_nulls = [](int /*depth*/, nlohmann::json::parse_event_t event,
                             const nlohmann::json& value) {
    return event != nlohmann::json::parse_event_t::value || !value.is_null();
  };
  return nlohmann::json::parse(read_text(file), drop_nulls);
}

fs::path source_of_cph_file(const fs::path& file) {
  try {
    return parse_cph_file(file).value("srcPath", "");
  } catch (const nlohmann::json::exception&) {
    return {};
  }
}

std::string cph_file_name(const nlohmann::json& stored, const char* stream) {
  const nlohmann::json named = stored.value(stream, nlohmann::json::object());
  return named.value("type", "") == "file" ? fs::path(named.value("fileName", "")).filename().string() : "";
}

void read_cph_settings(const nlohmann::json& stored, const Location& where, Problem& problem) {
  problem.title = stored.value("name", "");
  problem.source = stored.value("url", "");
  if (const double time = stored.value("timeLimit", 0.0); time > 0) {
    problem.time_limit = parse_duration(fmt::format("{}ms", time), where);
  }
  if (const double memory = stored.value("memoryLimit", 0.0); memory > 0) {
    problem.memory_limit = parse_size(fmt::format("{}MiB", memory), where);
  }
  problem.io = {cph_file_name(stored, "input"), cph_file_name(stored, "output")};
  if (stored.value("interactive", false)) {
    problem.warnings.push_back({where, "this problem is interactive, so its tests need --interactor"});
  }
  if (!stored.value("customCheckerPath", "").empty()) {
    problem.warnings.push_back({where, "CPH's custom checker is not run; give one with --checker"});
  }
}

}  // namespace

std::vector<fs::path> cph_files_for(const fs::path& folder, const fs::path& solution) {
  std::vector<fs::path> files;
  std::error_code error;
  for (fs::directory_iterator entry(folder / ".cph", error), end; !error && entry != end;
       entry.increment(error)) {
    if (is_cph_name_for(entry->path().filename(), solution) && is_file(*entry)) files.push_back(*entry);
  }
  return solution.empty() && files.size() > 1 ? std::vector<fs::path>() : files;
}

fs::path choose_cph_file(const fs::path& folder, const fs::path& solution, std::vector<Warning>& warnings) {
  std::vector<fs::path> files = cph_files_for(folder, solution);
  if (files.empty() || solution.empty()) return files.empty() ? fs::path() : files[0];
  std::sort(files.begin(), files.end(), [](const fs::path& left, const fs::path& right) {
    return fs::last_write_time(left) > fs::last_write_time(right);
  });
  for (const fs::path& file : files) {
    std::error_code absent;
    if (fs::equivalent(source_of_cph_file(file), solution, absent)) return file;
  }
  // One file for a source that is gone is what moving a folder leaves.
  if (const fs::path other = source_of_cph_file(files[0]); files.size() > 1 || is_present(other)) {
    warnings.push_back({{display_path(files[0])},
                        fmt::format("these tests are used, though CPH saved them for {}",
                                    other.empty() ? "another source" : printable(other.native()))});
  }
  return files[0];
}

std::vector<Case> read_cph_file(const fs::path& file, Problem& problem) {
  const Location where{display_path(file)};
  std::vector<Case> cases;
  try {
    const nlohmann::json stored = parse_cph_file(file);
    read_cph_settings(stored, where, problem);
    check_case_count(stored.at("tests").size(), where);
    for (const nlohmann::json& test : stored.at("tests")) {
      Case& added = cases.emplace_back(Case{.name = std::to_string(cases.size() + 1), .where = where});
      added.input = Blob(with_last_newline(test.at("input").get<std::string>()));
      added.hand_written = true;
      // CPH stores an empty text for an answer that was never filled in.
      if (const std::string answer = test.value("output", ""); !answer.empty())
        added.answer = Blob(with_last_newline(answer));
    }
  } catch (const nlohmann::json::exception& error) {
    const std::string_view reason = error.what();
    throw Error(where,
                "this is not a CPH problem: " + printable(clip(reason.substr(reason.find(' ') + 1), 200)),
                "save the tests again in the editor, or delete this file");
  }
  return cases;
}

}  // namespace judge::formats
