#include "formats/lock.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <vector>

#include "base/files.hpp"
#include "base/text.hpp"
#include "formats/folder.hpp"
#include "formats/format_version.hpp"
#include "formats/yaml/parse.hpp"
#include "formats/yaml/quote.hpp"

namespace judge::formats {
namespace {

const YamlNode& lock_field(const YamlNode& node, std::string_view key) {
  const YamlNode* value = node.find(key);
  if (value == nullptr) throw node.error(fmt::format("\"{}\" is missing", key));
  return *value;
}

Hash pinned_hash(const YamlNode& node) {
  const std::string& digits = node.text();
  if (digits.size() != 32 || digits.find_first_not_of("0123456789abcdef") != std::string::npos) {
    throw node.error("this is not a hash");
  }
  Hash hash;
  std::from_chars(digits.data(), digits.data() + 16, hash.high, 16);
  std::from_chars(digits.data() + 16, digits.data() + 32, hash.low, 16);
  return hash;
}

Lock lock_from(const YamlNode& root) {
  root.allow_only({"format", "generator", "cases"});
  Lock lock;
  lock.generator_version = static_cast<int>(lock_field(root, "generator").whole_number());
  for (const YamlEntry& entry : lock_field(root, "cases").entries()) {
    entry.value.allow_only({"input", "answer"});
    lock.digests[entry.key.text()] = {pinned_hash(lock_field(entry.value, "input")),
                                      pinned_hash(lock_field(entry.value, "answer"))};
  }
  return lock;
}

template <typename Read>
auto reading_lock(Read read) {
  try {
    return read();
  } catch (Error& error) {
    error.hint = "restore the lock from version control, or delete it and run judge verify --update";
    throw;
  }
}

}  // namespace

fs::path lock_path(const Problem& problem) {
  return problem.policies.has_lock && !problem.cases_folder.empty() ? problem.cases_folder / "answers.lock"
                                                                    : fs::path();
}

std::optional<Lock> read_lock(const fs::path& file) {
  if (!is_present(file)) return std::nullopt;
  const YamlNode root = reading_lock([&] {
    YamlNode parsed = read_yaml(file);
    lock_field(parsed, "format");
    return parsed;
  });
  check_format_version(root);
  return reading_lock([&] { return lock_from(root); });
}

void write_lock(const fs::path& file, const Lock& lock) {
  std::vector<std::string> names;
  names.reserve(lock.digests.size());
  for (const auto& pinned : lock.digests) names.push_back(pinned.first);
  std::sort(names.begin(), names.end(), natural_less);

  std::string text = fmt::format(
      "# The hashes of each case's input and answer. Only `judge verify --update` changes this file.\n"
      "format: {}\ngenerator: {}\ncases:\n",
      format_version, lock.generator_version);
  for (const std::string& name : names) {
    const CaseDigest& digest = lock.digests.at(name);
    text += fmt::format("  {}: {{input: {}, answer: {}}}\n", yaml_scalar(name), digest.input.hex(),
                        digest.answer.hex());
  }
  write_file_atomically(file, text);
}

}  // namespace judge::formats
