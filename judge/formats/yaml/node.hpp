#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"
#include "problem/written.hpp"

namespace judge::formats {

struct YamlData;
struct YamlEntry;

/// A value of a YAML file, with its place. Cheap to copy. A scalar is its text as typed: 007, NO and null
/// are not converted. Asking for the wrong kind throws an Error that points at the value.
class YamlNode {
 public:
  enum class Kind { nothing, scalar, list, map };
  enum class Style { plain, quoted, literal, folded };

  explicit YamlNode(std::shared_ptr<const YamlData> data) : data_(std::move(data)) {}

  Kind kind() const;
  Style style() const;
  bool is_scalar() const { return kind() == Kind::scalar; }
  bool is_list() const { return kind() == Kind::list; }
  bool is_map() const { return kind() == Kind::map; }
  /// Nothing at all, or an unquoted null or ~.
  bool is_null() const;

  const std::string& text() const;
  /// The text of a title or a note, which may be left out. Always valid UTF-8.
  std::string prose() const;
  /// The text, for a notation whose errors point into it.
  Written written() const;
  bool boolean() const;  ///< true, yes, on, and their opposites, in any case.
  double number() const;
  std::uint64_t whole_number() const;

  const std::vector<YamlNode>& items() const;  ///< Nothing counts as an empty list.
  /// The items of a list, or else the value itself.
  std::vector<YamlNode> one_or_many() const;
  /// The texts of a list, or one text split as a shell would.
  std::vector<std::string> words() const;

  const std::vector<YamlEntry>& entries() const;  ///< In file order. Nothing counts as an empty map.
  const YamlEntry* entry(std::string_view key) const;
  const YamlNode* find(std::string_view key) const;
  /// Throws at the first other key, naming the nearest known one.
  void allow_only(const std::vector<std::string>& keys) const;

  Location where() const;
  /// An error at this value, quoting its line.
  Error error(const std::string& message, std::string advice = {}) const;
  const YamlData& data() const { return *data_; }

 private:
  std::shared_ptr<const YamlData> data_;
};

struct YamlEntry {
  YamlNode key;
  YamlNode value;
};

}  // namespace judge::formats
