#include <gtest/gtest.h>

#include "formats/native/keys.hpp"
#include "formats/yaml/parse.hpp"
#include "tests/support/paths.hpp"

namespace judge::formats {
namespace {

// JSON is YAML too. A step into a list is a single digit.
YamlNode schema_part(const std::string& schema, const std::vector<std::string>& steps) {
  YamlNode node = read_yaml(test::source_root() / "judge/formats/schemas" / (schema + ".schema.json"));
  for (const std::string& step : steps) {
    if (node.is_map() && node.find(step) == nullptr) throw node.error("the schema lacks " + step);
    node = YamlNode(node.is_list() ? node.items().at(step[0] - '0') : *node.find(step));
  }
  return node;
}

void expect_schema_keys(const YamlNode& object, const keys::Keys& real) {
  const std::string manual = read_file(test::source_root() / "docs/reference/problems.md");
  keys::Keys listed;
  for (const YamlEntry& property : object.find("properties")->entries()) {
    listed.push_back(property.key.text());
    EXPECT_NE(property.value.find("description"), nullptr) << listed.back();
    EXPECT_NE(manual.find("`" + listed.back() + "`"), std::string::npos)
        << "the manual lacks " << listed.back();
  }
  EXPECT_EQ(listed, real);
  EXPECT_FALSE(object.find("additionalProperties")->boolean());
}

TEST(Schemas, AndTheManualHaveTheKeysOfAProblem) {
  expect_schema_keys(schema_part("problem", {}), keys::problem);
  expect_schema_keys(schema_part("problem", {"properties", "io"}), keys::io);
  expect_schema_keys(schema_part("problem", {"definitions", "tool", "anyOf", "1"}), keys::tool);
}

TEST(Schemas, AndTheManualHaveTheKeysOfACaseFile) {
  expect_schema_keys(schema_part("cases", {}), keys::group);
  expect_schema_keys(schema_part("cases", {"definitions", "case"}), keys::test);
  expect_schema_keys(schema_part("cases", {"definitions", "generate"}), keys::generate);
}

TEST(Schemas, OfferEachComparisonMode) {
  const std::vector<std::string> offered = schema_part("problem", {"properties", "compare", "enum"}).words();
  ASSERT_EQ(offered.size(), static_cast<std::size_t>(compare::Mode::unordered_tokens) + 1);
  for (std::size_t i = 0; i < offered.size(); ++i)
    EXPECT_EQ(offered[i], to_string(static_cast<compare::Mode>(i)));
}

}  // namespace
}  // namespace judge::formats
