#include "formats/native/generate.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "formats/limits.hpp"
#include "formats/native/keys.hpp"
#include "formats/tool_command.hpp"

namespace judge::formats {
namespace {

std::size_t generated_count(const YamlNode& node) {
  const YamlNode* stated = node.find("count");
  if (stated == nullptr) return 1;
  const std::uint64_t count = stated->whole_number();
  if (count == 0 || count > limits::cases) {
    throw stated->error(fmt::format("the count must be from 1 to {}", with_thousands(limits::cases)));
  }
  return count;
}

// Each generated case gets its own copy of the text.
void check_repeated_size(const YamlNode& node, const std::string& text, std::size_t count) {
  if (text.size() * count <= limits::yaml_size.bytes) return;
  throw node.error(
      fmt::format("{} times this text is more than {}", with_thousands(count), to_string(limits::yaml_size)));
}

std::string generated_size(const YamlNode& node) {
  const YamlNode* size = node.find("size");
  if (size == nullptr) return {};
  const std::string& text = size->text();
  if (text != "max" && (text.empty() || text[0] < '0' || text[0] > '9')) {
    throw size->error("a size is a number or max");
  }
  return text;
}

std::vector<CaseInput> printed_inputs(const YamlNode& command, std::uint64_t seed, std::size_t count,
                                      const std::vector<fs::path>& folders) {
  if (count > 1 && command.text().find("{seed}") == std::string::npos) {
    throw command.error(fmt::format("this command would print the same input {} times", count),
                        "pass it {seed}, which differs from case to case");
  }
  check_repeated_size(command, command.text(), count);
  const Tool generator = parse_tool(command.text(), folders, command.where());
  std::vector<CaseInput> inputs;
  for (std::size_t i = 0; i < count; ++i) inputs.emplace_back(PrintedInput{with_seed(generator, seed + i)});
  return inputs;
}

}  // namespace

std::vector<CaseInput> read_generate(const YamlNode& node, const std::vector<fs::path>& folders) {
  node.allow_only(keys::generate);
  const std::size_t count = generated_count(node);
  const YamlNode* stated_seed = node.find("seed");
  const std::uint64_t seed = stated_seed != nullptr ? stated_seed->whole_number() : 1;

  if (const YamlNode* command = node.find("command")) {
    for (const char* key : {"size", "set"}) {
      if (const YamlEntry* unused = node.entry(key)) {
        throw unused->key.error(fmt::format("{} has no effect on a command", key), "pass it as an argument");
      }
    }
    return printed_inputs(*command, seed, count, folders);
  }
  const YamlNode* set = node.find("set");
  DrawnInput drawn{seed, generated_size(node), set != nullptr ? read_assignments(*set) : Written(), 0, count};
  check_repeated_size(node, drawn.size + drawn.set.text, count);
  std::vector<CaseInput> inputs;
  for (; drawn.position < count; ++drawn.position, ++drawn.seed) inputs.emplace_back(drawn);
  return inputs;
}

Written read_assignments(const YamlNode& node) {
  if (!node.is_list() && !node.is_map()) return node.written();
  std::vector<std::string> parts;
  if (node.is_list()) {
    parts = node.words();
  } else {
    for (const YamlEntry& entry : node.entries())
      parts.push_back(entry.key.text() + "=" + entry.value.text());
  }
  return {join(parts, " "), node.where()};
}

}  // namespace judge::formats
