#include "commands/gen/report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/text.hpp"

namespace judge::commands::gen {
namespace {

std::string generated_path(const fs::path& path) { return printable(display_path(path).string()); }

std::string answers_phrase(const GenResult& result) {
  return result.reference.empty() ? "without answers" : "with answers from " + printable(result.reference);
}

void print_written(Terminal& terminal, const GenResult& result) {
  const auto& inputs = result.inputs;
  const auto [smallest, largest] = std::minmax_element(
      inputs.begin(), inputs.end(), [](const auto& a, const auto& b) { return a.bytes < b.bytes; });
  terminal.paragraph(fmt::format("Wrote {} {}", count_of(inputs.size(), "input"), answers_phrase(result)));
  std::string files = generated_path(inputs.front().file);
  if (inputs.size() > 1) files += " to " + printable(inputs.back().file.filename().string());
  std::string sizes = to_string(ByteSize{smallest->bytes});
  if (largest->bytes > smallest->bytes) sizes += " to " + to_string(ByteSize{largest->bytes});
  terminal.paragraph(fmt::format("{}, {}", files, sizes), 2);
}

void print_saved_cases(Terminal& terminal, const GenResult& result) {
  std::vector<const formats::SavedCase*> added;
  for (const GeneratedInput& made : result.inputs) {
    if (made.saved && made.saved->is_new) added.push_back(&*made.saved);
  }
  if (!added.empty()) {
    terminal.paragraph(fmt::format("Saved {} to {}, {}", count_of(added.size(), "case"),
                                   generated_path(added.front()->file), answers_phrase(result)));
  }
  if (const std::size_t known = result.inputs.size() - added.size(); known > 0) {
    terminal.paragraph(fmt::format("{} among the cases already", count_of(known, "input is", "inputs are")));
  }
}

std::string covered_phrase(std::size_t count, const EnumerationEnd& enumeration) {
  std::string text =
      enumeration.complete
          ? fmt::format("that is all: {}", count_of(count, "input"))
          : fmt::format("stopped after {}, with all up to weight {} done; --count sets how many",
                        count_of(count, "input"), enumeration.finished_weight);
  for (const input::Thinned& thinned : enumeration.thinned) {
    text += fmt::format("\n  {} took only {}", thinned.name, clip(join(thinned.values, ", "), 60));
  }
  return text;
}

void print_shortfalls(Terminal& terminal, const GenResult& result) {
  const auto falls_short = [](const GeneratedInput& made) { return !made.shortfalls.empty(); };
  const auto first = std::ranges::find_if(result.inputs, falls_short);
  if (first == result.inputs.end()) return;
  const auto others = static_cast<std::size_t>(std::ranges::count_if(result.inputs, falls_short)) - 1;
  terminal.note(fmt::format(
      "with seed {}, {}{}", first->seed.value_or(0), join(first->shortfalls, "; "),
      others > 0 ? fmt::format(" ({} short too)", count_of(others, "more input falls", "more inputs fall"))
                 : ""));
}

Json path_or_null(const fs::path& path) { return path.empty() ? Json() : Json(display_path(path).string()); }

Json generated_json(const GeneratedInput& made) {
  Json size;
  if (made.size) size = made.size->is_max() ? Json("max") : Json(made.size->steps);
  return {{"seed", made.seed ? Json(*made.seed) : Json()},
          {"size", std::move(size)},
          {"bytes", made.bytes},
          {"shortfalls", made.shortfalls},
          {"input", made.text ? Json(*made.text) : Json()},
          {"input_file", path_or_null(made.file)},
          {"answer_file", path_or_null(made.answer_file)},
          {"case", made.saved ? Json(made.saved->name) : Json()}};
}

}  // namespace

bool InputPrinter::take_input(std::size_t position, const std::string& text) {
  if (position > 0) terminal_.line("---");
  terminal_.write(text);
  return true;
}

void print(Terminal& terminal, const GenResult& result) {
  if (!result.inputs.front().file.empty()) print_written(terminal, result);
  if (result.inputs.front().saved) print_saved_cases(terminal, result);
  print_shortfalls(terminal, result);
  if (result.enumeration) terminal.note(covered_phrase(result.inputs.size(), *result.enumeration));
}

Json to_json(const GenResult& result) {
  Json json = {{"problem", result.problem}, {"inputs", Json::array()}, {"enumeration", nullptr}};
  for (const GeneratedInput& made : result.inputs) json["inputs"].push_back(generated_json(made));
  if (!result.enumeration) return json;
  Json thinned = Json::array();
  for (const input::Thinned& each : result.enumeration->thinned)
    thinned.push_back({{"name", each.name}, {"values", each.values}});
  json["enumeration"] = {{"complete", result.enumeration->complete},
                         {"weight", result.enumeration->finished_weight},
                         {"thinned", std::move(thinned)}};
  return json;
}

}  // namespace judge::commands::gen
