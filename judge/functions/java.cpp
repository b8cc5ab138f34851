#include <fmt/format.h>

#include "base/text.hpp"
#include "functions/driver_language.hpp"

namespace judge::functions {
namespace {

constexpr std::string_view java_runtime =
#include "functions/embedded/JudgeDriver.java.inc"
    ;
constexpr std::string_view java_list_node =
#include "functions/embedded/ListNode.java.inc"
    ;
constexpr std::string_view java_tree_node =
#include "functions/embedded/TreeNode.java.inc"
    ;
constexpr std::string_view java_pair =
#include "functions/embedded/Pair.java.inc"
    ;

constexpr std::string_view java_imports =
    "import java.util.*; import java.util.function.*; import java.util.stream.*; import java.math.*; ";

bool java_reads_input(const SourceFile& file) {
  const TokenList& tokens = file.tokens;
  return tokens.contain({".", "in"}) ||
         tokens.contain_any_of({"FileReader", "FileInputStream", "File", "Files"});
}

bool java_runs_alone(const SourceFile& file) { return file.find("main") != nullptr; }

std::size_t end_of_statement(const TokenList& tokens, std::size_t index) {
  while (index + 1 < tokens.size() && tokens[index].text != ";") ++index;
  return index;
}

/// Puts the file in the driver's package and frees it from having to be named after its class.
/// Methods that stand alone are put into a class.
std::string adapted_java(const Call& call) {
  const TokenList& tokens = call.file.tokens;
  std::string text = call.file.text;
  std::size_t after_imports = 0;
  int depth = 0;
  for (std::size_t index = 0; index < tokens.size(); ++index) {
    const Lexeme& token = tokens[index];
    depth += token.text == "{" ? 1 : token.text == "}" ? -1 : 0;
    if (token.text == "public" && depth == 0) blank_out(text, token, token);
    if (!token.is_any_of({"package", "import"})) continue;
    const Lexeme& last = tokens[end_of_statement(tokens, index)];
    if (token.text == "package" || tokens[index + 1].text == "javafx") blank_out(text, token, last);
    after_imports = last.offset + last.text.size();
  }
  if (call.definition.scopes.empty()) text.insert(after_imports, "class Solution { ").append("\n}\n");
  return std::string(java_imports) + text;
}

DriverFiles write_java(const Calls& calls) {
  const Call& call = calls.front();
  const auto& scopes = call.definition.scopes;
  std::vector<std::string> rows;
  rows.reserve(calls.size());
  for (const Call& each : calls) {
    rows.push_back(fmt::format("{} {} {}", each.signature.is_class ? "new" : each.definition.name,
                               each.signature.parameters.size(), each.signature.changed_index()));
  }
  std::string runtime = replace_all(java_runtime, "@class@", scopes.empty() ? "Solution" : join(scopes, "$"));
  runtime = replace_all(runtime, "@calls@", join(rows, ","));

  DriverFiles files{{{"JudgeDriver.java", runtime}}, "JudgeDriver"};
  if (call.lacks(Kind::list_node)) files.texts["JudgeListNode.java"] = java_list_node;
  if (call.lacks(Kind::tree_node)) files.texts["JudgeTreeNode.java"] = java_tree_node;
  if (call.file.tokens.contain({"Pair"}) && !call.file.defines_type("Pair")) {
    files.texts["JudgePair.java"] = java_pair;
  }
  files.texts[call.file.path.filename().replace_extension(".java")] = adapted_java(call);
  return files;
}

}  // namespace

const DriverLanguage java_driver{"java",           ".java",         program::Family::java,
                                 java_reads_input, java_runs_alone, write_java};

}  // namespace judge::functions
