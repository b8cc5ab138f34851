#include "cli/watch.hpp"

#include <algorithm>
#include <array>
#include <future>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "cli/options.hpp"
#include "formats/settings.hpp"

namespace judge::cli {
namespace {

bool may_hold_cases(const fs::path& path) {
  constexpr std::array extensions = {".in", ".ans", ".out", ".a", ".txt", ".yaml", ".yml", ".prob", ".lock"};
  const std::string extension = to_lower(path.extension().string());
  const std::string name = path.filename().string();
  if (name == "a.out" || (name.starts_with('.') && extension != ".prob" && name != ".cph")) return false;
  std::error_code error;
  return std::find(extensions.begin(), extensions.end(), extension) != extensions.end() ||
         (name != "__pycache__" && fs::is_directory(path, error));
}

}  // namespace

Watch::Watch(Invocation& invocation) : invocation_(invocation), watcher_(may_hold_cases) {}

void Watch::repeat(const std::function<void(grade::Session&)>& round) {
  const Cancellation& interrupt = invocation_.interrupt();
  while (!interrupt.requested()) {
    outdated_.reset();
    Cancellation abandoned;
    auto judging = std::async(std::launch::async, [&] {
      try {
        judge_once(round);
      } catch (...) {
        abandoned.request();
        throw;
      }
    });
    watcher_.await_change({&interrupt, &abandoned});
    outdated_.request();
    judging.get();
  }
}

void Watch::judge_once(const std::function<void(grade::Session&)>& round) {
  report::Terminal& terminal = invocation_.terminal();
  failed_this_round_ = false;
  if (!invocation_.wants_json()) terminal.start_over();
  try {
    const std::vector<fs::path> settings = formats::settings_files(fs::current_path());
    for (const fs::path& file : settings) watcher_.watch_file(file);
    grade::Session session(formats::read_settings(settings), invocation_.session_options(), outdated_);
    round(session);
  } catch (const Cancelled&) {
    return;
  } catch (const Error& error) {
    if (!has_started_) throw;
    if (!error.where.file.empty()) watcher_.watch_file(error.where.file);
    invocation_.conclude(
        ExitStatus::could_not_judge, [] { return report::Json::object(); }, [] {}, &error);
  }
  terminal.remark("Watching for changes. Ctrl-C ends.");
}

void Watch::attend(const Problem& problem, suite::SubmitRequest& request) {
  has_started_ = true;
  request.first_case = last_failure_;

  for (const Solution& solution : request.solutions) watch_source(solution.source.path);
  if (problem.reference) watch_source(problem.reference->source.path);
  if (problem.interactor) watch_source(problem.interactor->source.path);
  for (const Tool& checker : checker_programs(problem.checking)) watch_source(checker.source.path);
  for (const std::string& path : invocation_.arguments().all(option::tests)) watcher_.watch_file(path);

  std::set<fs::path> folders = {problem.folder, problem.cases_folder};
  for (const Case& test : problem.cases) {
    folders.insert(test.where.file.parent_path());
    if (const auto* printed = std::get_if<PrintedInput>(&test.input))
      watch_source(printed->generator.source.path);
    for (const Blob* stored : {std::get_if<Blob>(&test.input), test.answer ? &*test.answer : nullptr}) {
      if (stored == nullptr || stored->path().empty()) continue;
      folders.insert(stored->path().parent_path());
      if (!may_hold_cases(stored->path())) watcher_.watch_file(stored->path());
    }
  }
  folders.erase(fs::path());
  for (const fs::path& folder : folders) watcher_.watch_folder(folder);
}

void Watch::watch_build(const program::Build& build) {
  for (const fs::path& file : build.files) watcher_.watch_file(file);
  for (const fs::path& file : build.absent) watcher_.watch_file(file);
}

void Watch::watch_source(const fs::path& path) {
  watcher_.watch_file(path);
  std::error_code error;
  for (fs::directory_iterator entry(path, error), end; !error && entry != end; entry.increment(error)) {
    watcher_.watch_file(entry->path());
  }
}

void Watch::remember(const grade::CaseResult& result) {
  if (!is_failure(result.verdict) || std::exchange(failed_this_round_, true)) return;
  last_failure_ = result.name;
}

}  // namespace judge::cli
