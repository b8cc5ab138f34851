#include "commands/listen/listen.hpp"

#include <fmt/format.h>

#include <map>

#include "base/text.hpp"
#include "commands/listen/server.hpp"
#include "formats/folder.hpp"
#include "formats/loose/contest.hpp"
#include "formats/native/layout.hpp"
#include "formats/yaml/parse.hpp"

namespace judge::commands::listen {
namespace {

constexpr std::string_view cpp_template =
#include "commands/listen/embedded/main.cpp.inc"
    ;

/// The extension does not say when a contest is over, and a page that it fails to read is never sent.
constexpr std::chrono::seconds longest_gap_in_contest{20};

struct SolutionTemplate {
  fs::path file;  ///< Within the solutions folder.
  std::string text;
};

SolutionTemplate template_for(const grade::Session& session, const std::string& language) {
  const std::string extension = session.builder.extension_of(language);
  SolutionTemplate solution{.file = (extension == ".java" ? "Main" : "main") + extension};
  if (extension == ".cpp") solution.text = cpp_template;
  for (const program::LanguageSetting& setting : session.settings.languages) {
    if (setting.name == language && setting.solution_template)
      solution.text = read_file(*setting.solution_template);
  }
  return solution;
}

/// A key of the folder's problem.yaml. Empty if there is none to be read.
std::string setting_in(const fs::path& folder, const char* key) {
  try {
    const formats::YamlNode root = formats::read_yaml(folder / "problem.yaml");
    const formats::YamlNode* value = root.find(key);
    return value != nullptr ? value->text() : "";
  } catch (const Error&) {
    return {};  // Whatever is there is somebody's work, and of another problem.
  }
}

bool holds_task(const fs::path& folder, const Task& task) {
  const std::string mark = setting_in(folder, task.url.empty() ? "title" : "source");
  return !mark.empty() && mark == (task.url.empty() ? task.title : task.url);
}

/// The folder itself, unless another contest is there; then a folder inside it that is named after this one.
/// The problems of a contest have addresses that differ only at the end.
fs::path folder_of_contest(const fs::path& folder, const Task& task, bool flat) {
  const bool is_collected = formats::is_folder(folder / "problems") && !flat;
  if (task.contest.empty() || is_collected || (task.batch_size == 1 && !flat)) return folder;
  const std::vector<fs::path> problems =
      flat ? formats::ContestFolder(folder, {}).problem_folders() : formats::list_folder(folder).folders;
  bool has_another = false;
  for (const fs::path& problem : problems) {
    const std::string url = setting_in(problem, "source");
    if (url.empty()) continue;
    if (url.substr(0, url.rfind('/')) == task.url.substr(0, task.url.rfind('/'))) return folder;
    has_another = true;
  }
  return has_another ? folder / folder_name_for(task.contest) : folder;
}

ReceivedProblem receive_flat(const Task& task, const fs::path& parent, const SolutionTemplate& solution) {
  const std::string name = source_name_for(task.title);
  const std::string extension = solution.file.extension();
  fs::path source = parent / (name + extension);
  fs::path folder = formats::ContestFolder(parent, source).own_folder();
  for (int number = 2; formats::is_present(folder); ++number) {
    if (holds_task(folder, task)) return {.title = task.title, .folder = folder, .is_new = false};
    source = parent / fmt::format("{}-{}{}", name, number, extension);
    folder = formats::ContestFolder(parent, source).own_folder();
  }
  for (const auto& [file, text] : files_of(task).files) write_file_atomically(folder / file.filename(), text);
  if (!formats::is_present(source)) write_file_atomically(source, solution.text);
  return {.title = task.title,
          .folder = folder,
          .solution = source,
          .cases = task.interactive ? 0 : task.samples.size()};
}

bool is_taken(const fs::path& folder) {
  return formats::is_present(folder) || formats::is_present(formats::part_of_problem(folder, "testcases")) ||
         formats::is_present(formats::part_of_problem(folder, "solutions"));
}

ReceivedProblem receive(const Task& task, const fs::path& parent, const SolutionTemplate& solution) {
  formats::NewProblem problem = files_of(task);
  const std::string plain_name = problem.name;
  fs::path folder = formats::new_problem_folder(parent, problem.name);
  for (int number = 2; is_taken(folder); ++number) {
    if (holds_task(folder, task)) return {.title = task.title, .folder = folder, .is_new = false};
    problem.name = fmt::format("{}-{}", plain_name, number);
    folder = formats::new_problem_folder(parent, problem.name);
  }
  problem.files["solutions" / solution.file] = solution.text;
  formats::write_new_problem(parent, problem);
  return {.title = task.title,
          .folder = folder,
          .solution = formats::part_of_problem(folder, "solutions") / solution.file,
          .cases = task.interactive ? 0 : task.samples.size()};
}

void warn_of_gaps(const Task& task, const fs::path& folder, Observer& observer) {
  const Location where{folder / "problem.yaml"};
  if (task.interactive)
    observer.warn({where, "this problem is interactive, and needs an interactor to be judged"});
  if (task.names_input_by_pattern) {
    observer.warn({where, "the site has solutions look for an input file; here they read standard input"});
  }
}

}  // namespace

ListenResult listen(const grade::Session& session, const ListenRequest& request, ListenObserver& observer) {
  const SolutionTemplate solution = template_for(session, request.language);
  Server server(request.port);
  ListenResult result{.port = server.port()};
  observer.listening(server.port());

  Clock::time_point deadline = Clock::time_point::max();
  std::map<std::string, std::size_t> arrived_by_batch;
  std::map<std::string, fs::path> folder_by_batch;
  const bool flat = request.flat || !formats::ContestFolder(request.folder, {}).problem_folders().empty();
  while (const auto arrival = server.next(session.cancellation, deadline)) {
    const Task* task = std::get_if<Task>(&*arrival);
    if (task == nullptr) {
      observer.note("refused a request: " + std::get<Request::Refusal>(*arrival).reason);
      continue;
    }
    try {
      fs::path& folder = folder_by_batch[task->batch];
      if (folder.empty() || task->batch_size == 1) folder = folder_of_contest(request.folder, *task, flat);
      result.problems.push_back(flat ? receive_flat(*task, folder, solution)
                                     : receive(*task, folder, solution));
      observer.problem_received(result.problems.back());
      if (result.problems.back().is_new) warn_of_gaps(*task, result.problems.back().folder, observer);
    } catch (const Error& error) {
      if (request.once) throw;
      observer.warn({error.where, fmt::format("{} was not saved: {}", printable(task->title), error.what())});
    }
    if (!request.once) continue;
    const bool is_complete = ++arrived_by_batch[task->batch] >= task->batch_size;
    deadline = is_complete ? Clock::now() : Clock::now() + longest_gap_in_contest;
  }
  result.interrupted = session.cancellation.requested();
  return result;
}

}  // namespace judge::commands::listen
