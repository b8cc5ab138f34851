#include "formats/native/json_value.hpp"

#include <algorithm>
#include <vector>

#include "base/text.hpp"
#include "formats/yaml/quote.hpp"

namespace judge::formats {
namespace {

bool is_json_number(std::string_view text) {
  const auto take_one_of = [&](std::string_view letters) {
    const bool found = !text.empty() && letters.find(text[0]) != std::string_view::npos;
    if (found) text.remove_prefix(1);
    return found;
  };
  const auto take_digits = [&] {
    const std::size_t count = std::min(text.find_first_not_of("0123456789"), text.size());
    text.remove_prefix(count);
    return count > 0;
  };
  take_one_of("-");
  if (!take_one_of("0") && !take_digits()) return false;
  if (take_one_of(".") && !take_digits()) return false;
  if (!take_one_of("eE")) return text.empty();
  take_one_of("+-");
  return take_digits() && text.empty();
}

}  // namespace

std::string as_json(const YamlNode& node) {
  if (node.is_map()) {
    throw node.error("a function takes and returns numbers, strings and lists, not keys and values",
                     "write the values alone, in order, such as [[2, 7, 11], 9]");
  }
  if (node.is_list()) {
    std::vector<std::string> items;
    for (const YamlNode& item : node.items()) items.push_back(as_json(item));
    return "[" + join(items, ",") + "]";
  }
  const std::string& text = node.text();
  if (!fits_in_yaml(text)) throw node.error("this text is not UTF-8", "save the file as UTF-8");
  const bool is_literal = text == "true" || text == "false" || text == "null" || is_json_number(text);
  return is_literal && node.style() == YamlNode::Style::plain ? text : yaml_quoted(text);
}

}  // namespace judge::formats
