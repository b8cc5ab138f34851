#include "formats/native/case_file.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "formats/folder.hpp"
#include "formats/format_version.hpp"
#include "formats/limits.hpp"
#include "formats/native/generate.hpp"
#include "formats/native/json_value.hpp"
#include "formats/native/keys.hpp"
#include "formats/yaml/parse.hpp"
#include "formats/yaml/quote.hpp"
#include "formats/yaml/verbatim.hpp"

namespace judge::formats {
namespace {

// The one of these keys that the case has, if any.
const YamlEntry* chosen_entry(const YamlNode& node, std::initializer_list<std::string_view> choices) {
  const YamlEntry* chosen = nullptr;
  for (const YamlEntry& entry : node.entries()) {
    if (std::find(choices.begin(), choices.end(), entry.key.text()) == choices.end()) continue;
    if (chosen != nullptr) {
      throw entry.key.error(
          fmt::format("a case cannot have both {} and {}", chosen->key.text(), entry.key.text()),
          "keep one; a new case needs its dash");
    }
    chosen = &entry;
  }
  return chosen;
}

class CaseReader {
 public:
  CaseReader(CaseFile& result, std::vector<fs::path> folders)
      : result_(result), folders_(std::move(folders)) {}

  void read(const YamlNode& node, std::size_t position) {
    node.allow_only(keys::test);
    const YamlEntry* input = chosen_entry(node, {"input", "input_file", "generate", "args"});
    if (input == nullptr)
      throw node.error("this case has no input", "give it input, input_file, generate or args");
    std::vector<CaseInput> inputs = read_inputs(*input);
    Case test = read_details(node, position);
    check_case_count(result_.cases.size() + inputs.size(), test.where);
    if (inputs.size() > 1) test.note = clip(test.note, limits::name_length);  // Each case gets a copy.

    test.hand_written = input->key.text() == "input" || input->key.text() == "args";
    if (const YamlEntry* answer = chosen_entry(node, {"output", "output_file", "returns"})) {
      if ((answer->key.text() == "returns") != (input->key.text() == "args")) {
        throw answer->key.error(fmt::format("{} does not go with {}", answer->key.text(), input->key.text()),
                                "write args and returns, or input and output");
      }
      if (inputs.size() > 1) {
        throw answer->key.error("several generated inputs cannot share one answer",
                                "remove it, and the reference gives the answers");
      }
      test.answer = read_answer(*answer);
    }
    for (std::size_t i = 0; i < inputs.size(); ++i) {
      Case& added = result_.cases.emplace_back(test);
      added.input = std::move(inputs[i]);
      if (inputs.size() > 1) added.name += fmt::format("-{}", i + 1);
      read_tool_tests(node);
    }
  }

 private:
  /// Of the case that was added last, which is taken back if it is invalid.
  void read_tool_tests(const YamlNode& node) {
    using enum ToolTest::Kind;
    Case& test = result_.cases.back();
    for (const auto& [key, kind] :
         {std::pair{"right_outputs", right_output}, {"wrong_outputs", wrong_output}}) {
      const YamlNode* outputs = node.find(key);
      if (outputs == nullptr) continue;
      for (const YamlNode& output : outputs->one_or_many())
        result_.tool_tests.push_back({kind, test, Blob(with_last_newline(output.text()))});
    }
    if (const YamlNode* flag = node.find("invalid"); flag == nullptr || !flag->boolean()) return;
    test.hand_written = false;  // Its layout may be what is wrong with it.
    result_.tool_tests.push_back({invalid_input, std::move(test)});
    result_.cases.pop_back();
  }

  static Case read_details(const YamlNode& node, std::size_t position) {
    Case test{.name = std::to_string(position), .where = node.where()};
    if (const YamlNode* name = node.find("name")) {
      test.name = name->prose();
      check_case_name(test.name, name->where());
    }
    if (const YamlNode* limit = node.find("time_limit"))
      test.time_limit = parse_time_limit(limit->text(), limit->where());
    if (const YamlNode* note = node.find("note")) test.note = note->prose();
    if (const YamlNode* flag = node.find("reference_only")) test.reference_only = flag->boolean();
    return test;
  }

  std::vector<CaseInput> read_inputs(const YamlEntry& entry) {
    const std::string& key = entry.key.text();
    if (key == "input") return {Blob(with_last_newline(verbatim_text(entry, result_.warnings)))};
    if (key == "input_file") return {named_file(entry.value)};
    if (key == "generate") return read_generate(entry.value, folders_);
    if (!entry.value.is_list()) {
      throw entry.value.error("args is a list with one value for each parameter",
                              "write it like [[2, 7, 11], 9]");
    }
    return {FunctionArguments{as_json(entry.value)}};
  }

  Blob read_answer(const YamlEntry& entry) {
    if (entry.key.text() == "output_file") return named_file(entry.value);
    if (entry.key.text() == "returns") return Blob(as_json(entry.value) + '\n');
    // An unquoted text is a line; quotes and blocks say for themselves how they end.
    const std::string& text = verbatim_text(entry, result_.warnings);
    return Blob(entry.value.style() == YamlNode::Style::plain ? with_last_newline(text) : text);
  }

  Blob named_file(const YamlNode& name) const {
    for (const std::string& spelling : {name.text(), replace_all(name.text(), "\\", "/")}) {
      if (is_file(folders_[0] / spelling)) return Blob::of_file(full_path(folders_[0] / spelling));
    }
    throw name.error(fmt::format("there is no file \"{}\"", printable(clip(name.text(), 80))),
                     "a path is relative to the file that names it");
  }

  CaseFile& result_;
  std::vector<fs::path> folders_;  ///< The file's own, then the problem's.
};

void read_group_keys(const YamlNode& root, CaseFile& result) {
  if (const YamlNode* points = root.find("points")) {
    result.group.points = points->number();
    if (*result.group.points < 0) throw points->error("points cannot be negative");
  }
  if (const YamlNode* constraints = root.find("constraints"))
    result.group.constraints = read_assignments(*constraints);
  if (const YamlNode* names = root.find("depends_on")) {
    for (const YamlNode& name : names->one_or_many()) {
      result.group.depends_on.push_back(name.text());
      result.dependency_places.push_back(name.where());
    }
  }
}

}  // namespace

std::string with_last_newline(std::string text) {
  if (!text.empty() && !text.ends_with('\n')) text += '\n';
  return text;
}

CaseFile read_case_file(const fs::path& file, const fs::path& problem_folder) {
  const YamlNode root = read_yaml(file);
  if (root.is_list() || (root.is_map() && root.find("input") != nullptr)) {
    throw root.error("the cases of a file go in a list under \"cases:\"",
                     "start the file with cases:, and each case with a dash");
  }
  check_format_version(root);
  root.allow_only(keys::group);
  CaseFile result;
  if (root.entries().empty()) result.warnings.push_back({root.where(), "this file of cases is empty"});
  read_group_keys(root, result);
  if (const YamlNode* cases = root.find("cases")) {
    check_case_count(cases->items().size(), cases->where());
    result.cases.reserve(cases->items().size());
    CaseReader reader(result, {file.parent_path(), problem_folder});
    std::size_t position = 0;
    for (const YamlNode& node : cases->items()) reader.read(node, ++position);
  }
  return result;
}

bool looks_like_case_file(const fs::path& file) {
  if (!is_yaml_name(file) || !is_file(file)) return false;
  const std::string text = "\n" + replace_all(to_lower(read_text(file)), "\r", "\n");
  const auto has = [&](const char* mark) { return text.find(mark) != std::string::npos; };
  // Near misses count too, so that they get an error and are not passed over.
  const auto marks = {"\ncases:", "\npoints:", "{cases:", "\"cases\":", "\ncase:", "\n- input:"};
  if (std::any_of(marks.begin(), marks.end(), has)) return true;
  if (!has("cases") && !has("input")) return false;
  try {
    const YamlNode root = parse_yaml(text, file);
    if (!root.is_list()) return root.is_map() && root.find("cases") != nullptr;
    return !root.items().empty() && root.items()[0].is_map() && root.items()[0].find("input") != nullptr;
  } catch (const Error&) {
    return has("cases:") || has("cases :");
  }
}

void check_case_name(const std::string& name, const Location& where) {
  const auto is_control = [](char letter) { return static_cast<unsigned char>(letter) < ' '; };
  const bool is_one_line = fits_in_yaml(name) && std::none_of(name.begin(), name.end(), is_control);
  if (is_one_line && !trim(name).empty() && name.size() <= limits::name_length) return;
  throw Error(where, fmt::format("\"{}\" cannot name a case", printable(clip(name, 40))),
              fmt::format("a name is one line of UTF-8 text, of up to {} bytes", limits::name_length));
}

void check_case_count(std::size_t count, const Location& where) {
  if (count <= limits::cases) return;
  throw Error(where, fmt::format("a problem may not have more than {}", count_of(limits::cases, "case")),
              "to try more inputs than that, use judge stress");
}

}  // namespace judge::formats
