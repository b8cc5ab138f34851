#pragma once

#include <memory>
#include <string>
#include <vector>

#include "formats/yaml/node.hpp"
#include "formats/yaml/source.hpp"

namespace judge::formats {

/// What a YamlNode refers to.
struct YamlData {
  std::shared_ptr<const YamlSource> source;
  std::size_t offset = 0;  ///< Of the value, after any anchor or tag; of the key, if there is no value.
  YamlNode::Kind kind = YamlNode::Kind::nothing;
  YamlNode::Style style = YamlNode::Style::plain;
  std::string text;
  std::vector<YamlNode> items;
  std::vector<YamlEntry> entries;
};

}  // namespace judge::formats
