#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "formats/yaml/data.hpp"
#include "problem/problem.hpp"

namespace judge::formats {

/// Turns a parser's events into nodes, within the limits. An anchor of 0 is none.
class YamlTreeBuilder {
 public:
  YamlTreeBuilder(std::shared_ptr<const YamlSource> source, std::vector<Warning>* tolerated)
      : source_(std::move(source)), tolerated_(tolerated) {}

  void add_null(std::size_t offset, std::size_t anchor);
  void add_scalar(std::size_t offset, std::size_t anchor, std::string text);
  void add_alias(std::size_t offset, std::size_t anchor);
  void open(YamlNode::Kind kind, std::size_t offset, std::size_t anchor);
  void close();

  YamlNode root() const;

 private:
  /// What a value would cost if each alias were a copy.
  struct Weight {
    std::size_t values = 0;
    std::size_t bytes = 0;
    std::size_t depth = 0;
  };
  struct Weighed {
    YamlNode node;
    Weight weight;
  };
  struct Container {
    YamlData data;
    std::size_t anchor = 0;
    Weight weight = {.values = 1, .depth = 1};
    std::optional<YamlNode> key;  ///< Waiting for its value.
  };

  std::size_t skip_properties(std::size_t offset) const;
  void charge(const Weight& weight, std::size_t offset);
  void add_leaf(YamlData data, std::size_t anchor);
  void attach(Weighed value, std::size_t anchor);
  void settle_keys(std::vector<YamlEntry>& entries) const;

  std::shared_ptr<const YamlSource> source_;
  std::vector<Warning>* tolerated_;
  std::vector<Container> open_;
  std::map<std::size_t, Weighed> anchors_;
  Weight total_;
  std::optional<YamlNode> root_;
};

}  // namespace judge::formats
