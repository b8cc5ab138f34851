#include "main/typed_line.hpp"

#include <algorithm>
#include <array>
#include <functional>

#include "base/shell.hpp"
#include "base/text.hpp"
#include "cli/options.hpp"
#include "cli/target.hpp"
#include "formats/folder.hpp"
#include "formats/locate.hpp"
#include "formats/solutions.hpp"
#include "main/command_table.hpp"

namespace judge::main {
namespace {

bool is_source(const std::string& word) {
  static const program::LanguageTable languages({});
  return formats::is_source_file(word, languages);
}

bool names_nothing(const std::string& word) {
  return !formats::is_present(word) && !formats::is_problem_argument(word);
}

/// Other tools take the problem's address, or the command that runs a solution.
void drop_runners_and_addresses(std::vector<std::string>& operands) {
  constexpr std::array runners = {"python",  "python3", "pypy", "pypy3", "g++", "gcc",
                                  "clang++", "java",    "node", "bash",  "sh"};
  const auto is_needless = [&](const std::string& word) {
    return word.find("://") != std::string::npos ||
           (std::ranges::count(runners, word) > 0 && names_nothing(word));
  };
  for (std::string& operand : operands) {
    const std::size_t blank = operand.find(' ');
    if (blank != std::string::npos && names_nothing(operand) && is_needless(operand.substr(0, blank)))
      operand.erase(0, blank + 1);
  }
  std::erase_if(operands, is_needless);
}

/// "a" for a.cpp.
void add_extension(std::string& operand) {
  if (!names_nothing(operand)) return;
  std::vector<fs::path> files = formats::list_folder(formats::full_path(operand).parent_path()).files;
  std::erase_if(files, [&](const fs::path& file) {
    return !is_source(file) ||
           to_lower(file.stem().native()) != to_lower(fs::path(operand).filename().native());
  });
  if (files.size() == 1) operand = fs::path(operand).replace_filename(files[0].filename());
}

void correct_problem(TypedLine& line) {
  std::vector<std::string>& operands = line.operands;
  if (operands.empty() || formats::is_problem_argument(operands[0])) return;
  if (const auto problem = std::ranges::find_if(operands, formats::is_problem_argument);
      problem != operands.end()) {
    if (!line.command->operands.ends_with("PROBLEM...]")) std::rotate(operands.begin(), problem, problem + 1);
  }
  if (!names_nothing(operands[0]) || fs::path(operands[0]).has_extension()) return;
  if (operands.size() <= line.command->fewest_operands) return;
  std::vector<std::string> known;
  for (const fs::path& path : formats::all_problems()) known.push_back(path.filename());
  operands[0] = nearest_word(operands[0], known).value_or(operands[0]);
}

/// Takes a source whose name holds one of these words out of the operands, unless it is the only one.
std::string take_source_called(std::vector<std::string>& operands, std::string_view words) {
  if (std::ranges::count_if(operands, is_source) < 2) return {};
  for (const std::string_view word : split_words(words)) {
    const auto found = std::ranges::find_if(operands, [&](const std::string& operand) {
      return is_source(operand) &&
             to_lower(fs::path(operand).filename().native()).find(word) != std::string::npos;
    });
    if (found == operands.end()) continue;
    std::string source = std::move(*found);
    operands.erase(found);
    return source;
  }
  return {};
}

/// Scripts for stress testing take a generator, a solution and a brute force, in any order.
void name_generator(TypedLine& line) {
  if (std::ranges::count(line.options, "--generator") > 0) return;
  const bool has_too_many = std::ranges::count_if(line.operands, is_source) > 2;
  const std::string generator =
      take_source_called(line.operands, has_too_many ? "gen rand" : "gen. generator");
  if (generator.empty()) return;
  line.options.insert(line.options.end(), {"--generator", shell_quote(generator) + " {seed}"});
  const std::string correct = take_source_called(line.operands, "brut slow naive correct good");
  if (!correct.empty()) line.operands.push_back(correct);
}

void place_test_data(TypedLine& line) {
  std::vector<std::string>& operands = line.operands;
  if (std::ranges::count(line.options, cli::option::lang.name) > 0) return;
  const auto data = std::stable_partition(operands.begin(), operands.end(), std::not_fn(cli::is_test_data));
  const auto files = operands.end() - data;
  const auto sources = std::count_if(operands.begin(), data, is_source);
  const std::string_view name = line.command->name;
  if (files == 0 || data == operands.begin()) return;

  if ((name == "stress" || name == "shrink") && files == 1) {
    line.command = find_command("shrink");
    if (sources != 2) return;
    line.options.insert(line.options.begin(), {"--against", data[-1]});
    operands.erase(data - 1);
  } else if ((name == "submit" || name == "run") && sources <= 1 && files == 1) {
    line.command = find_command("run");
    line.input_file = operands.back();
    operands.pop_back();
  } else if ((name == "submit" || name == "run") && sources <= 1 && files == 2) {
    line = {find_command("add"), operands};
    if (formats::is_problem_argument(operands[0]))
      line.operands.erase(line.operands.begin() + 1, line.operands.end() - 2);
  }
}

}  // namespace

void correct_operands(TypedLine& line) {
  if (takes_solution(*line.command)) drop_runners_and_addresses(line.operands);
  const bool takes_problem = line.command->operands.find("PROBLEM") != std::string_view::npos;
  if (!takes_problem && !takes_solution(*line.command)) return;
  for (std::string& operand : line.operands) {
    if (takes_solution(*line.command) || &operand == line.operands.data()) add_extension(operand);
  }
  if (takes_problem) correct_problem(line);
  if (line.command->name == "stress") name_generator(line);
  if (takes_solution(*line.command) || std::ranges::any_of(line.operands, is_source)) place_test_data(line);
}

}  // namespace judge::main
