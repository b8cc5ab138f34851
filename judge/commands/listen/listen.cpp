#include "commands/listen/listen.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "commands/listen/server.hpp"
#include "formats/folder.hpp"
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

bool holds_task(const fs::path& folder, const Task& task) {
  try {
    const formats::YamlNode root = formats::read_yaml(folder / "problem.yaml");
    const formats::YamlNode* mark = root.find(task.url.empty() ? "title" : "source");
    return mark != nullptr && mark->text() == (task.url.empty() ? task.title : task.url);
  } catch (const Error&) {
    return false;  // Whatever is there is somebody's work, and of another problem.
  }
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

ListenResult listen(const grade::Session& session, const ListenRequest& request, Observer& observer) {
  const SolutionTemplate solution = template_for(session, request.language);
  Server server(request.port);
  ListenResult result{.port = server.port()};
  request.on_ready(server.port());

  Clock::time_point deadline = Clock::time_point::max();
  std::map<std::string, std::size_t> arrived_by_batch;
  while (const auto arrival = server.next(session.cancellation, deadline)) {
    const Task* task = std::get_if<Task>(&*arrival);
    if (task == nullptr) {
      observer.note("refused a request: " + std::get<Request::Refusal>(*arrival).reason);
      continue;
    }
    try {
      result.problems.push_back(receive(*task, request.folder, solution));
      request.on_problem(result.problems.back());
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
