#include "commands/listen/task.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <nlohmann/json.hpp>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "formats/loose/contest.hpp"

namespace judge::commands::listen {
namespace {

using Payload = nlohmann::json;

const Payload& member(const Payload& object, const char* key) {
  static const Payload nothing;
  const auto found = object.find(key);
  return found == object.end() ? nothing : *found;
}

std::string text_member(const Payload& object, const char* key) {
  const Payload& value = member(object, key);
  return value.is_string() ? value.get<std::string>() : "";
}

/// Zero if it is absent or senseless.
std::uint64_t count_member(const Payload& object, const char* key) {
  const Payload& value = member(object, key);
  const double number = value.is_number() ? value.get<double>() : 0;
  return number >= 1 && number <= 1e7 ? static_cast<std::uint64_t>(number) : 0;
}

std::string file_member(const Payload& stream) {
  if (text_member(stream, "type") != "file") return {};
  const std::string name = fs::path(replace_all(text_member(stream, "fileName"), "\\", "/")).filename();
  return name.starts_with('.') || name.size() > 100 || name != printable(name) ? "" : name;
}

Payload parse_payload(std::string_view body) {
  // One of the extension's ports gets this line first.
  if (body.starts_with("json\n")) body.remove_prefix(5);
  const auto limit_depth = [](int depth, Payload::parse_event_t, Payload&) {
    if (depth > 16) throw Error("its JSON is nested too deeply");
    return true;
  };
  Payload payload = Payload::parse(body, limit_depth, false);
  if (!payload.is_object()) throw Error("its body is not a JSON object");
  if (!member(payload, "name").is_string() || !member(payload, "tests").is_array()) {
    throw Error("its JSON lacks a problem's 'name' or 'tests'");
  }
  return payload;
}

/// Latin, Greek, Cyrillic and their neighbours, kana, ideographs and hangul: none of them is invisible or
/// turns the direction of the text.
bool is_foreign_letter(std::string_view character) {
  return (character >= "À" && character <= "ԯ") || (character >= "ぁ" && character <= "ヾ") ||
         (character >= "一" && character <= "힣");
}

}  // namespace

Task parse_task(std::string_view body) {
  const Payload payload = parse_payload(body);
  Task task{
      .title = text_member(payload, "name"),
      .url = text_member(payload, "url"),
      .contest = text_member(payload, "group"),
      .time_limit = std::chrono::milliseconds(count_member(payload, "timeLimit")),
      .memory_limit = ByteSize::mebibytes(count_member(payload, "memoryLimit")),
      .interactive = member(payload, "interactive") == true,
      .io = {file_member(member(payload, "input")), file_member(member(payload, "output"))},
      .names_input_by_pattern = text_member(member(payload, "input"), "type") == "regex",
      .batch = text_member(member(payload, "batch"), "id"),
      .batch_size = std::max<std::size_t>(1, count_member(member(payload, "batch"), "size")),
  };
  for (const Payload& test : member(payload, "tests")) {
    if (!member(test, "input").is_string()) throw Error("one of its tests has no 'input'");
    formats::NewCase sample{.input = with_lf_endings(text_member(test, "input"))};
    if (member(test, "output").is_string()) sample.answer = with_lf_endings(text_member(test, "output"));
    task.samples.push_back(std::move(sample));
  }
  return task;
}

std::string folder_name_for(std::string_view title) {
  constexpr std::size_t most_bytes = 60;
  std::string name;
  bool after_gap = false;
  while (!title.empty() && name.size() < most_bytes) {
    const std::string_view character = title.substr(0, std::max<std::size_t>(1, utf8_length(title)));
    title.remove_prefix(character.size());
    const bool is_kept = character.size() == 1 ? std::isalnum(static_cast<unsigned char>(character[0])) != 0
                                               : is_foreign_letter(character);
    if (is_kept) name += (after_gap && !name.empty() ? "-" : "") + to_lower(character);
    if (character != "'") after_gap = !is_kept;
  }
  // A folder of such a name would change what the folder around it is taken for.
  for (const char* reserved : {"problems", "solutions", "testcases", "test", "tests", "data"}) {
    if (name == reserved) return name + "-problem";
  }
  return name.empty() ? "problem" : name;
}

std::string source_name_for(std::string_view title) {
  const std::size_t end = title.find_first_of(" .:)");
  const std::string letter = to_lower(title.substr(0, end));
  const std::string_view rest = trim(title.substr(letter.size()));
  const bool is_label = rest.empty() || rest.find_first_of(".:)-") == 0;
  return is_label && (formats::is_problem_letter(letter) || letter == "ex") ? letter : folder_name_for(title);
}

formats::NewProblem files_of(const Task& task) {
  std::string yaml = fmt::format("format: 1\ntitle: {}\n", formats::yaml_scalar(task.title));
  if (!task.url.empty()) yaml += fmt::format("source: {}\n", formats::yaml_scalar(task.url));
  if (task.time_limit > Duration::zero())
    yaml += fmt::format("time_limit: {}s\n", seconds_in(task.time_limit));
  if (task.memory_limit.bytes > 0)
    yaml += fmt::format("memory_limit: {}MiB\n", task.memory_limit.bytes >> 20);
  if (!task.io.read.empty() || !task.io.write.empty()) yaml += "io:\n";
  if (!task.io.read.empty()) yaml += fmt::format("  read: {}\n", formats::yaml_scalar(task.io.read));
  if (!task.io.write.empty()) yaml += fmt::format("  write: {}\n", formats::yaml_scalar(task.io.write));
  if (task.interactive)
    yaml += "# This problem is interactive. To judge it, write:\n# interactor: interactor.cpp\n";

  formats::NewProblem problem{.name = folder_name_for(task.title), .files = {{"problem.yaml", yaml}}};
  // One side of a dialogue is no test: as a case it would fail correct solutions.
  const char* samples_file = task.interactive ? "dialogues.txt" : "testcases/samples.yaml";
  if (!task.samples.empty()) problem.files[samples_file] = formats::cases_as_yaml(task.samples);
  return problem;
}

}  // namespace judge::commands::listen
