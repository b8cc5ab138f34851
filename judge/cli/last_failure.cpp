#include "cli/last_failure.hpp"

#include <cerrno>

#include "base/shell.hpp"
#include "cli/options.hpp"

namespace judge::cli {
namespace {

constexpr std::string_view last_failure_kind = "last-failure";

Hash key_of_solution(const std::string& solution) {
  std::error_code error;
  return hash_of(fs::weakly_canonical(fs::absolute(solution), error).native());
}

}  // namespace

OptionGroup settings_of_a_run() {
  return {"Problem settings",
          {option::input_format, option::time_limit, option::memory_limit, option::interactor, option::grader,
           option::io, option::function}};
}

std::string record_failure(Invocation& invocation, const std::vector<std::string>& problem_words,
                           const std::string& solution, const std::vector<std::string>& selection) {
  std::vector<Option> lasting = settings_of_a_run().options;
  lasting.insert(lasting.end(), {option::lang, option::flags, option::debug, option::tests});
  const std::string operand = solution.starts_with('-') ? "./" + solution : solution;
  std::vector<std::string> words = {fs::current_path()};
  program::append(words, problem_words);
  words.push_back(operand);
  program::append(words, invocation.arguments().repeat(lasting));
  program::append(words, selection);
  invocation.session().cache.store(last_failure_kind, key_of_solution(solution), Blob(shell_join(words)));
  return pasteable_line({program_invocation_name, "run", operand, "--last"});
}

std::optional<LastFailure> last_failure_of(const Cache& cache, const std::string& solution) {
  const std::optional<Blob> line = cache.find(last_failure_kind, key_of_solution(solution));
  if (!line) return std::nullopt;
  const std::vector<std::string> words = shell_split(line->text());
  return LastFailure{words.at(0), {words.begin() + 1, words.end()}};
}

}  // namespace judge::cli
