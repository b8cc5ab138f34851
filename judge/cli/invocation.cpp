#include "cli/invocation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <nlohmann/json.hpp>

#include "base/shell.hpp"
#include "base/text.hpp"
#include "cli/options.hpp"
#include "cli/signals.hpp"
#include "formats/folder.hpp"
#include "formats/settings.hpp"
#include "process/features.hpp"

namespace judge::cli {
namespace {

// Each job costs a launcher and a few descriptors.
constexpr std::uint64_t most_jobs = 256;

// `--html a.cpp b.cpp` is an easy slip.
void refuse_to_replace_other_files(const Arguments& arguments) {
  for (const Option& option : {option::junit, option::html}) {
    const fs::path path = arguments.text(option).value_or("");
    if (!formats::is_file(path) || fs::is_empty(path)) continue;
    const std::string extension = formats::extension_of(path);
    const bool is_report =
        extension == ".html" || extension == ".xml" || formats::file_starts_with(path, "<");
    if (is_report && path.filename() != "problem.xml") continue;
    throw Error(location_of(option),
                fmt::format("{} is not a report, and would be lost", printable(path.string())),
                fmt::format("write the report's own name after {}", option.name));
  }
}

std::optional<Error> write_report_files(const Arguments& arguments, const report::Document& document) {
  try {
    if (const auto path = arguments.text(option::junit)) write_file_atomically(*path, document.junit());
    if (const auto path = arguments.text(option::html)) write_file_atomically(*path, document.html());
    return std::nullopt;
  } catch (const Error& error) {
    return error;
  }
}

}  // namespace

Invocation::Invocation(const Command& command, Arguments arguments, report::Terminal& terminal,
                       Cancellation& interrupt)
    : command_(command), arguments_(std::move(arguments)), terminal_(terminal), interrupt_(interrupt) {
  refuse_to_replace_other_files(arguments_);
  terminal_.verbose = arguments_.has(option::verbose);
}

const Cancellation& Invocation::interrupt() {
  interrupt_through(interrupt_);
  return interrupt_;
}

bool Invocation::wants_json() const { return arguments_.has(option::json); }

const program::Settings& Invocation::settings() {
  if (!settings_) settings_ = formats::read_settings(formats::settings_files(fs::current_path()));
  return *settings_;
}

grade::Session& Invocation::session() {
  if (session_) return *session_;
  const grade::SessionOptions options = session_options();
  session_ = std::make_unique<grade::Session>(settings(), options, interrupt());
  if (options.sandbox) mention_sandbox_gaps();
  return *session_;
}

// Once for each cache, since a kernel does not gain features between two commands.
void Invocation::mention_sandbox_gaps() {
  const std::string gaps = process::sandbox_warning();
  if (gaps.empty() || session_->cache.find("notice", hash_of(gaps))) return;
  terminal_.warn({{}, gaps});
  session_->cache.store("notice", hash_of(gaps), Blob(gaps));
}

grade::SessionOptions Invocation::session_options() const {
  return {.jobs = std::min(most_jobs, arguments_.number(option::jobs, 1).value_or(grade::usable_cores())),
          .sandbox = !arguments_.has(option::no_sandbox),
          .reuse = !arguments_.has(option::no_cache),
          .unclipped = arguments_.has(option::verbose)};
}

program::BuildOptions Invocation::build_options() const {
  program::BuildOptions options{.debug = arguments_.has(option::debug)};
  for (const std::string& flags : arguments_.all(option::flags)) {
    for (std::string& flag : shell_split(flags, location_of(option::flags)))
      options.flags.push_back(std::move(flag));
  }
  return options;
}

suite::Shard Invocation::shard() const {
  const auto text = arguments_.text(option::shard);
  return text ? suite::parse_shard(*text, location_of(option::shard)) : suite::Shard();
}

std::string Invocation::command_line(const std::vector<std::string>& words) const {
  std::vector<Option> lasting = option::problem_group().options;
  lasting.insert(lasting.end(), {option::lang, option::flags, option::debug, option::no_sandbox});
  std::vector<std::string> line = {program_invocation_name};
  for (const std::string& word : words) {
    const bool is_value = line.back().starts_with("--") && line.back() != option::save.name;
    std::error_code error;
    line.push_back(word.starts_with('-') && !is_value && fs::exists(word, error) ? "./" + word : word);
  }
  for (std::string& word : arguments_.repeat(lasting)) line.push_back(std::move(word));
  return pasteable_line(line);
}

int Invocation::conclude(ExitStatus outcome, const std::function<report::Json()>& fields,
                         const std::function<void()>& print, const Error* error,
                         const std::function<void(report::Document&)>& describe) {
  terminal_.rest();
  report::Document document(command_.name, outcome, error);
  if (describe && (arguments_.has(option::junit) || arguments_.has(option::html))) describe(document);
  // The results are still shown when a file cannot be written.
  const std::optional<Error> unwritten = write_report_files(arguments_, document);
  if (unwritten) outcome = std::max(outcome, ExitStatus::could_not_judge);

  if (wants_json()) {
    terminal_.write(report::json_text(
        report::json_report(command_.name, outcome, fields(), unwritten ? &*unwritten : error)));
  } else {
    print();
  }
  if (error != nullptr) terminal_.error(*error);
  if (unwritten) terminal_.error(*unwritten);
  return static_cast<int>(outcome);
}

std::string pasteable_line(const std::vector<std::string>& words) {
  std::vector<std::string> quoted;
  for (const std::string& word : words) {
    if (printable(word) == word && word.find_first_of("\n\t") == std::string::npos) {
      quoted.push_back(shell_quote(word));
      continue;
    }
    std::string spelt = printable(replace_all(word, "\\", "\\\\"));
    for (const auto& [byte, name] : {std::pair{"'", "\\'"}, {"\n", "\\n"}, {"\t", "\\t"}})
      spelt = replace_all(spelt, byte, name);
    quoted.push_back(fmt::format("$'{}'", spelt));
  }
  return join(quoted, " ");
}

}  // namespace judge::cli
