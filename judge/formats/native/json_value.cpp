#include "formats/native/json_value.hpp"

#include <nlohmann/json.hpp>
#include <vector>

#include "base/text.hpp"
#include "formats/yaml/quote.hpp"

namespace judge::formats {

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
  return node.style() == YamlNode::Style::plain && nlohmann::json::accept(text) ? text : yaml_quoted(text);
}

}  // namespace judge::formats
