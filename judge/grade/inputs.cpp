#include "grade/inputs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <csignal>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "grade/checking.hpp"
#include "grade/context.hpp"
#include "problem/description.hpp"
#include "program/language.hpp"

namespace judge::grade {
namespace {

bool contains_crlf(const Blob::View& view) {
  bool found = false;
  bool after_return = false;
  view.for_each_piece([&](std::string_view piece) {
    found =
        found || (after_return && piece.starts_with('\n')) || piece.find("\r\n") != std::string_view::npos;
    after_return = piece.ends_with('\r');
  });
  return found;
}

/// Whether a validator died of a mistake that no input can be the cause of.
bool is_broken(const program::Program& validator, const process::Result& result) {
  constexpr int command_not_found = 127;
  constexpr std::array mistakes = {"NameError", "ImportError", "ModuleNotFoundError", "ReferenceError",
                                   "NoClassDefFoundError"};
  const std::optional<program::Crash> crash = uncaught_exception(validator, result);
  const auto is_cause = [&](const char* name) { return crash->cause.find(name) != std::string::npos; };
  return result.exit_code == command_not_found || (crash && std::ranges::any_of(mistakes, is_cause));
}

/// One case for each way in which validators are called. The last comes first: subtasks widen as they go.
std::vector<const Case*> cases_with_distinct_arguments(const Problem& problem) {
  if (problem.validators.empty()) return {};
  std::vector<const Case*> cases;
  for (auto test = problem.cases.rbegin(); test != problem.cases.rend(); ++test) {
    const bool is_known = std::ranges::any_of(cases, [&](const Case* known) {
      return known->validator_arguments == test->validator_arguments &&
             known->named_validator_arguments == test->named_validator_arguments;
    });
    if (!is_known) cases.push_back(&*test);
  }
  if (cases.empty()) cases.push_back(nullptr);
  return cases;
}

}  // namespace

Inputs::Inputs(Session& session, const Problem& problem, const Toolbox& tools)
    : session_(session),
      problem_(problem),
      tools_(tools),
      description_(description_of(problem)),
      functions_(problem, description()) {
  for (const Group& group : problem.groups) {
    if (group.constraints && !description_) {
      throw Error(group.constraints->where, "constraints narrow the input's description, and there is none",
                  "add input_format to problem.yaml");
    }
    narrowed_.push_back(group.constraints
                            ? description_->narrowed(group.constraints->text, group.constraints->where)
                            : description_);
  }
}

const input::Description* Inputs::description_for(const Case& test) const {
  return description_ && test.group < narrowed_.size() ? &*narrowed_[test.group] : description();
}

Blob Inputs::of(Worker& worker, const Case& test) const {
  if (const auto* stored = std::get_if<Blob>(&test.input)) return cleaned(*stored);
  if (const auto* drawn = std::get_if<DrawnInput>(&test.input)) return draw(test, *drawn);
  if (const auto* arguments = std::get_if<FunctionArguments>(&test.input)) {
    return functions_.input_text(*arguments);
  }

  const auto& printed = std::get<PrintedInput>(test.input);
  Hasher hasher;
  hasher.add(tools_.program_of(worker, printed.generator, "generator").key).add(printed.output_file);
  for (const std::string& argument : printed.generator.arguments) hasher.add(argument);
  const Hash key = hasher.add(compare::to_string(problem_.comparison.mode)).finish();
  if (auto known = session_.recall("input", key)) return *known;
  Blob text = print(worker, printed);
  session_.keep("input", key, text);
  return text;
}

Blob Inputs::cleaned(const Blob& stored) const {
  const Blob::View view = stored.view();
  const std::string_view bytes = view.bytes();
  if (problem_.comparison.mode == compare::Mode::exact)
    return has_byte_order_mark(bytes) ? Blob(decode_text(bytes)) : stored;
  const bool wants_newline = !problem_.policies.keeps_file_bytes;
  const auto lacks_newline = [&](std::string_view text) {
    return wants_newline && !text.empty() && text.back() != '\n';
  };
  if (!has_byte_order_mark(bytes) && !lacks_newline(bytes) && !contains_crlf(view)) return stored;

  std::string text = with_lf_endings(decode_if_marked(bytes));
  stored.check_unchanged();
  if (lacks_newline(text)) text += '\n';
  return Blob(std::move(text));
}

Blob Inputs::print(Worker& worker, const PrintedInput& printed) const {
  const Tool& generator = printed.generator;
  process::Command command = tools_.command_of(worker, generator, "generator");
  command.argv.insert(command.argv.end(), generator.arguments.begin(), generator.arguments.end());
  if (!printed.output_file.empty()) command.collect = {printed.output_file};

  constexpr std::uint64_t large_input = 40 << 20;
  const process::Result result = tools_.run(worker, command, large_input);
  std::vector<std::string> words = generator.arguments;
  words.insert(words.begin(), title_of(generator, "generator"));
  if (!result.succeeded()) throw failure_of(join(words, " "), result);
  if (printed.output_file.empty()) return cleaned(result.output);
  if (result.files.empty()) {
    throw problem_fault(fmt::format("{} wrote no file {}", join(words, " "), printed.output_file),
                        result.errors);
  }
  return cleaned(result.files.begin()->second);
}

Blob Inputs::draw(const Case& test, const DrawnInput& drawn) const {
  const input::Description* whole = description_for(test);
  if (whole == nullptr) {
    throw Error(test.where, "this case is generated from the input's description, and there is none",
                "add input_format to problem.yaml, or name a generator with `command`");
  }
  const input::Size size = drawn.size.empty() ? input::rising_size(drawn.position, drawn.count)
                                              : input::parse_size(drawn.size, test.where);
  if (drawn.set.text.empty()) return Blob(whole->generate(drawn.seed, size));
  return Blob(whole->narrowed(drawn.set.text, drawn.set.where).generate(drawn.seed, size));
}

std::optional<std::string> Inputs::validators_objection(Worker& worker, const Blob& text,
                                                        const Case* test) const {
  std::optional<std::string> first;
  for (const Case* like : test != nullptr ? std::vector{test} : cases_with_distinct_arguments(problem_)) {
    std::optional<std::string> objection;
    for (const Tool& validator : problem_.validators) {
      if (!objection) objection = objection_of(worker, validator, text, like);
    }
    if (!objection) return std::nullopt;
    if (!first) first = std::move(objection);
  }
  return first;
}

std::optional<std::string> Inputs::objection_of(Worker& worker, const Tool& validator, const Blob& text,
                                                const Case* test) const {
  if (test != nullptr && !applies_to(validator, *test)) return std::nullopt;
  process::Command command = tools_.command_of(worker, validator, "validator");
  for (const auto& [name, bytes] : ReadyCase(text, test).extra_files) command.files[name] = bytes;
  const auto arguments = test == nullptr ? validator.arguments : arguments_for_validator(validator, *test);
  command.argv.insert(command.argv.end(), arguments.begin(), arguments.end());
  command.input = text;

  process::Result result = tools_.run(worker, command, text.size());
  const std::string title = title_of(validator, "validator");
  // Validators refuse by any means, a failed assertion included.
  const bool exited = result.ending == process::Ending::exited;
  if (!exited && (result.ending != process::Ending::signalled || result.signal == SIGKILL))
    throw failure_of(title, result);
  if (exited && result.exit_code == (validator.protocol == Protocol::kattis ? 42 : 0)) return std::nullopt;

  const program::Program& built = tools_.program_of(worker, validator, "validator");
  const bool broken = is_broken(built, result);
  result.errors = program::with_original_paths(built.origins, result.errors);
  if (broken) throw failure_of(title, result);
  const std::string said(trim(result.errors.empty() ? result.output.text() : result.errors));
  const std::string reason =
      said.empty() ? process::describe_ending(result) : printable(clip_tail(said, 400));
  return fmt::format("{} refuses it: {}", title, reason);
}

void build_validators(Context& context, Observer& observer) {
  std::vector<Tool> usable;
  for (const Tool& validator : context.problem.validators) {
    const std::string title = title_of(validator, "validator");
    observer.progress("compiling " + title);
    try {
      context.tools.program_of(context.session.workers.first(), validator, "validator");
      usable.push_back(validator);
    } catch (const program::MissingToolchain& missing) {
      observer.warn({{}, fmt::format("{} is skipped: {}", title, missing.what())});
    }
  }
  context.problem.validators = std::move(usable);
}

}  // namespace judge::grade
