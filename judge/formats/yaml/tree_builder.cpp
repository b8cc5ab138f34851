#include "formats/yaml/tree_builder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>

#include "base/text.hpp"
#include "formats/limits.hpp"

namespace judge::formats {
namespace {

YamlNode node_of(YamlData data) { return YamlNode(std::make_shared<const YamlData>(std::move(data))); }

YamlNode::Style style_starting(std::string_view source) {
  if (source.starts_with('"') || source.starts_with('\'')) return YamlNode::Style::quoted;
  if (source.starts_with('|')) return YamlNode::Style::literal;
  return source.starts_with('>') ? YamlNode::Style::folded : YamlNode::Style::plain;
}

// yaml-cpp reports a missing value as a null at whatever comes next, which may be a key such as `nullable`.
std::string_view null_word_starting(std::string_view source, bool is_key) {
  for (const std::string_view word : {"null", "Null", "NULL", "~"}) {
    if (!source.starts_with(word)) continue;
    const char next = source[source.find_first_not_of(" \t", word.size())];
    if (std::string_view(is_key ? ":,}\n#" : ",]}\n#").find(next) != std::string_view::npos) return word;
  }
  return {};
}

// Of the blank lines before a closing quote, yaml-cpp keeps one at most.
void restore_last_newlines(std::string& text, std::string_view inside_quotes) {
  const std::string_view tail = inside_quotes.substr(inside_quotes.find_last_not_of(" \t\n") + 1);
  const auto breaks = static_cast<std::size_t>(std::count(tail.begin(), tail.end(), '\n'));
  const std::size_t kept = text.size() - (text.find_last_not_of('\n') + 1);
  if (breaks > kept + 1) text.append(breaks - kept - 1, '\n');
}

bool is_merge_key(const YamlEntry& entry) {
  return entry.key.text() == "<<" && entry.key.style() == YamlNode::Style::plain;
}

}  // namespace

void YamlTreeBuilder::add_null(std::size_t offset, std::size_t anchor) {
  const bool in_map = !open_.empty() && open_.back().data.kind == YamlNode::Kind::map;
  const bool is_value = in_map && open_.back().key;
  const std::size_t start = anchor != 0 ? skip_properties(offset) : offset;
  const std::string_view word = null_word_starting(source_->from(start), in_map && !is_value);
  if (!word.empty()) return add_scalar(start, anchor, std::string(word));
  add_leaf({.source = source_, .offset = is_value ? open_.back().key->data().offset : offset}, anchor);
}

void YamlTreeBuilder::add_scalar(std::size_t offset, std::size_t anchor, std::string text) {
  offset = skip_properties(offset);
  const YamlNode::Style style = style_starting(source_->from(offset));
  if (style == YamlNode::Style::quoted) {
    const std::size_t length = quoted_length(source_->from(offset));
    if (length == 0) throw source_->error(offset, "this quote is never closed");
    restore_last_newlines(text, source_->from(offset).substr(1, length - 2));
  }
  add_leaf({source_, offset, YamlNode::Kind::scalar, style, std::move(text)}, anchor);
}

void YamlTreeBuilder::add_alias(std::size_t offset, std::size_t anchor) {
  const auto found = anchors_.find(anchor);
  if (found == anchors_.end()) throw source_->error(offset, "this alias lies inside the value that it names");
  charge(found->second.weight, offset);
  attach(found->second, 0);
}

void YamlTreeBuilder::open(YamlNode::Kind kind, std::size_t offset, std::size_t anchor) {
  charge({.values = 1, .depth = 1}, offset);
  if (kind == YamlNode::Kind::map && !open_.empty() && open_.back().data.items.size() == limits::cases) {
    throw source_->error(offset,
                         fmt::format("a list may not have more than {}", count_of(limits::cases, "case")),
                         "to try more inputs than that, use judge stress");
  }
  open_.push_back({.data = {.source = source_, .offset = offset, .kind = kind}, .anchor = anchor});
}

void YamlTreeBuilder::close() {
  Container done = std::move(open_.back());
  open_.pop_back();
  settle_keys(done.data.entries);
  attach({node_of(std::move(done.data)), done.weight}, done.anchor);
}

YamlNode YamlTreeBuilder::root() const { return root_ ? *root_ : node_of({.source = source_}); }

// Passes over anchors and standard tags. Any other tag would swallow text that merely starts with a !.
std::size_t YamlTreeBuilder::skip_properties(std::size_t offset) const {
  for (std::string_view rest; (rest = source_->from(offset)).starts_with('&') || rest.starts_with('!');) {
    const std::string_view property = rest.substr(0, rest.find_first_of(" \t\n,]}"));
    if (property[0] == '!' && property != "!!str" && property != "!!int" && property != "!!float" &&
        property != "!!bool") {
      throw source_->error(offset, "YAML reads text that starts with ! as a tag", "put the text in quotes");
    }
    offset += std::min(rest.find_first_not_of(" \t\n", property.size()), rest.size());
  }
  return offset;
}

void YamlTreeBuilder::charge(const Weight& weight, std::size_t offset) {
  if (open_.size() + weight.depth > limits::yaml_nesting) {
    throw source_->error(offset, fmt::format("values are nested more than {} deep", limits::yaml_nesting));
  }
  total_.values += weight.values;
  total_.bytes += weight.bytes;
  if (total_.values <= limits::yaml_values && total_.bytes <= limits::yaml_size.bytes) return;
  const std::string limit = total_.values > limits::yaml_values ? count_of(limits::yaml_values, "value")
                                                                : to_string(limits::yaml_size) + " of text";
  throw source_->error(offset,
                       fmt::format("the file holds more than {}, counting each use of an alias", limit),
                       "split it, or move large cases to files named by input_file");
}

void YamlTreeBuilder::add_leaf(YamlData data, std::size_t anchor) {
  const Weight weight{.values = 1, .bytes = data.text.size()};
  charge(weight, data.offset);
  attach({node_of(std::move(data)), weight}, anchor);
}

void YamlTreeBuilder::attach(Weighed value, std::size_t anchor) {
  if (anchor != 0) anchors_.insert_or_assign(anchor, value);
  if (open_.empty()) {
    if (value.node.kind() == YamlNode::Kind::nothing) return;
    if (root_) {
      throw value.node.error("a second YAML document starts here",
                             "remove the --- above, or indent this like the lines above");
    }
    root_ = std::move(value.node);
    return;
  }
  Container& parent = open_.back();
  parent.weight.values += value.weight.values;
  parent.weight.bytes += value.weight.bytes;
  parent.weight.depth = std::max(parent.weight.depth, value.weight.depth + 1);
  if (parent.data.kind == YamlNode::Kind::list) {
    parent.data.items.push_back(std::move(value.node));
  } else if (parent.key) {
    parent.data.entries.push_back({std::move(*parent.key), std::move(value.node)});
    parent.key.reset();
  } else if (value.node.is_scalar()) {
    parent.key = std::move(value.node);
  } else {
    throw value.node.error("expected a key here", "if this is text, put it in quotes");
  }
}

// Finds repeated keys, and brings in the keys of `<<: *other` that the map lacks.
void YamlTreeBuilder::settle_keys(std::vector<YamlEntry>& entries) const {
  if (entries.empty()) return;
  std::vector<YamlEntry> settled;
  settled.reserve(entries.size());
  std::unordered_map<std::string_view, std::size_t> positions;
  for (const YamlEntry& entry : entries) {
    if (is_merge_key(entry)) continue;
    const auto [known, is_new] = positions.emplace(entry.key.text(), settled.size());
    if (is_new) {
      settled.push_back(entry);
      continue;
    }
    const std::string message =
        fmt::format("repeated key \"{}\", first given on line {}", printable(clip(entry.key.text(), 40)),
                    settled[known->second].key.where().line);
    if (tolerated_ == nullptr)
      throw entry.key.error(message, "keep one; a new item of a list needs its dash");
    tolerated_->push_back({entry.key.where(), message});
    settled[known->second].value = entry.value;
  }
  for (const YamlEntry& entry : entries) {
    if (!is_merge_key(entry)) continue;
    for (const YamlNode& base : entry.value.one_or_many()) {
      for (const YamlEntry& inherited : base.entries()) {
        if (positions.emplace(inherited.key.text(), settled.size()).second) settled.push_back(inherited);
      }
    }
  }
  entries = std::move(settled);
}

}  // namespace judge::formats
