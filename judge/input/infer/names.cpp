#include <algorithm>

#include "base/text.hpp"
#include "input/infer/write.hpp"

namespace judge::input::infer {
namespace {

constexpr std::string_view reserved_names =
    "distinct|strictly|sorted|descending|permutation|unique|sum|total|runs|once|decimals|symmetric|diagonal|"
    "tree|simple|"
    "connected|directed|dag|until|eof|eol|for|in|max|min|of|or|require|times";

std::string stated_name(const Shape& shape, int id) {
  const Variable& variable = shape.variables[id];
  std::string name = variable.base + join(variable.subscripts, "");
  // A function's parameter is made of the columns that are named after it.
  if (const int block = shape.rows_of(shape.step_of(id)); block != none && !shape.steps[block].alias.empty())
    name = shape.steps[block].alias + "_" +
           (variable.alias.empty() ? variable.subscripts.back() : replace_all(variable.alias, "_", ""));
  std::erase_if(name, [](char byte) { return !is_letter(byte) && !is_digit(byte) && byte != '_'; });
  if (!name.empty() && is_digit(name.front())) name.insert(0, "_");
  return is_one_of(name, reserved_names) ? name + "_" : name;
}

std::string_view usual_letters(const Shape& shape, int id) {
  const Variable& variable = shape.variables[id];
  const int step = shape.step_of(id);
  if (id == 0 && shape.steps.size() > 1 && shape.steps[1].is_tests) return "t";
  if (variable.is_text) return "stwp";
  if (variable.is_array()) return "abcdefgh";
  if (shape.is_count(id)) return shape.rows_of(step) == none ? "nmqkpr" : "kcl";
  if (shape.rows_of(step) != none) return "xyzwuvcd";
  return id == 0 ? "n" : "mkxyzpqr";
}

}  // namespace

std::vector<std::string> names_for(const Shape& shape) {
  std::vector<std::string> names(shape.variables.size());
  std::vector<int> steps(names.size());
  const auto is_free = [&](const std::string& name, int id) {
    for (int other = 0; other < std::ssize(names); ++other) {
      // The forms of one line may share names.
      const bool are_apart = steps[other] != steps[id] &&
                             shape.steps[steps[other]].kind == Step::Kind::form &&
                             shape.steps[steps[id]].kind == Step::Kind::form;
      if (names[other] == name && !are_apart) return false;
    }
    return std::none_of(shape.steps.begin(), shape.steps.end(),
                        [&](const Step& step) { return step.alias == name; });
  };
  for (int id = 0; id < std::ssize(names); ++id) steps[id] = shape.step_of(id);
  // A parameter keeps its name, whatever else is called so.
  for (const int round : {0, 1, 2}) {
    for (int id = 0; id < std::ssize(names); ++id) {
      const Variable& variable = shape.variables[id];
      if (round != (variable.base.empty() ? 2 : variable.alias.empty() ? 0 : 1)) continue;
      const std::string_view letters = usual_letters(shape, id);
      const auto* letter = std::find_if(letters.begin(), letters.end(),
                                        [&](char one) { return is_free(std::string(1, one), id); });
      std::string wanted = stated_name(shape, id);
      if (wanted.empty()) wanted = letter == letters.end() ? letters.front() : *letter;
      std::string name = wanted;
      for (int number = 2; !is_free(name, id); ++number) name = wanted + std::to_string(number);
      names[id] = std::move(name);
    }
  }
  return names;
}

}  // namespace judge::input::infer
