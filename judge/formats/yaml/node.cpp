#include "formats/yaml/node.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "base/encoding.hpp"
#include "base/shell.hpp"
#include "base/text.hpp"
#include "formats/yaml/data.hpp"
#include "formats/yaml/quote.hpp"

namespace judge::formats {
namespace {

std::string described(const YamlNode& node) {
  if (node.is_scalar()) return fmt::format("\"{}\"", printable(clip(split_lines(node.text() + "\n")[0], 40)));
  return node.is_list() ? "a list" : node.is_map() ? "keys and values" : "nothing";
}

Error wrong_kind(const YamlNode& node, std::string_view wanted, std::string advice = {}) {
  return node.error(fmt::format("expected {}, found {}", wanted, described(node)), std::move(advice));
}

template <typename Number>
bool read_whole_text(const YamlNode& node, Number& number) {
  if (!node.is_scalar()) return false;
  std::string_view text = trim(node.text());
  if (text.starts_with('+')) text.remove_prefix(1);
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return !text.empty() && error == std::errc() && end == text.data() + text.size();
}

}  // namespace

YamlNode::Kind YamlNode::kind() const { return data_->kind; }
YamlNode::Style YamlNode::style() const { return data_->style; }

bool YamlNode::is_null() const {
  if (!is_scalar()) return kind() == Kind::nothing;
  return style() == Style::plain && (text() == "~" || to_lower(text()) == "null");
}

const std::string& YamlNode::text() const {
  if (is_scalar()) return data_->text;
  if (kind() == Kind::nothing) throw error("this has no value", "give it one, or remove the line");
  throw wrong_kind(*this, "text", "put the text in quotes, or in a block: | and then indented lines");
}

std::string YamlNode::prose() const {
  return kind() == Kind::nothing ? "" : replace_all(decode_text(trim(text())), no_break_space, " ");
}

Written YamlNode::written() const {
  Written result{text(), where()};
  if (style() == Style::quoted) ++result.where.column;
  if (style() == Style::literal || style() == Style::folded) {
    const YamlSource& source = *data_->source;
    const std::size_t first = source.next_filled_line(source.line_of(data_->offset) + 1);
    ++result.where.line;
    result.where.column = static_cast<int>(indent_of(source.line(first)) + 1);
  }
  return result;
}

bool YamlNode::boolean() const {
  const std::string word = is_scalar() ? to_lower(text()) : "";
  if (word == "true" || word == "yes" || word == "on") return true;
  if (word == "false" || word == "no" || word == "off") return false;
  throw wrong_kind(*this, "true or false");
}

double YamlNode::number() const {
  double value = 0;
  if (!read_whole_text(*this, value) || !std::isfinite(value)) {
    throw wrong_kind(*this, "a number", "write it like 30 or 1.5");
  }
  return value;
}

std::uint64_t YamlNode::whole_number() const {
  std::uint64_t value = 0;
  if (!read_whole_text(*this, value)) throw wrong_kind(*this, "a whole number", "write it in digits alone");
  return value;
}

const std::vector<YamlNode>& YamlNode::items() const {
  if (is_scalar() || is_map()) throw wrong_kind(*this, "a list", "start each item with a dash and a blank");
  return data_->items;
}

std::vector<YamlNode> YamlNode::one_or_many() const {
  return is_scalar() || is_map() ? std::vector{*this} : items();
}

std::vector<std::string> YamlNode::words() const {
  if (is_scalar()) return shell_split(text(), where());
  std::vector<std::string> result;
  for (const YamlNode& item : items()) result.push_back(item.text());
  return result;
}

const std::vector<YamlEntry>& YamlNode::entries() const {
  if (is_scalar() || is_list()) {
    throw wrong_kind(*this, "keys and values", "write each as key: value, with a blank after the colon");
  }
  return data_->entries;
}

const YamlEntry* YamlNode::entry(std::string_view key) const {
  for (const YamlEntry& candidate : entries()) {
    if (candidate.key.text() == key) return &candidate;
  }
  return nullptr;
}

const YamlNode* YamlNode::find(std::string_view key) const {
  const YamlEntry* found = entry(key);
  return found != nullptr ? &found->value : nullptr;
}

void YamlNode::allow_only(const std::vector<std::string>& keys) const {
  for (const YamlEntry& candidate : entries()) {
    const std::string& key = candidate.key.text();
    if (std::find(keys.begin(), keys.end(), key) != keys.end()) continue;
    const auto nearest = nearest_word(clip(key, 40), keys);
    throw candidate.key.error(
        "unknown key " + described(candidate.key),
        nearest ? fmt::format("did you mean \"{}\"?", *nearest) : "the keys here are " + join(keys, ", "));
  }
}

Location YamlNode::where() const { return data_->source->where(data_->offset); }

Error YamlNode::error(const std::string& message, std::string advice) const {
  return data_->source->error(data_->offset, message, std::move(advice));
}

}  // namespace judge::formats
