#include "commands/mutate/mutation/batch.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "base/files.hpp"
#include "base/text.hpp"
#include "commands/mutate/mutation/code.hpp"

namespace judge::commands::mutate::mutation {
namespace {

constexpr std::string_view version_prefix = "judge_version_";

std::string name_of_version(std::size_t version) { return fmt::format("{}{}", version_prefix, version); }

/// Where the directives end that cannot go inside a namespace: after the last #include and its #endif.
std::size_t end_of_includes(std::string_view source) {
  std::size_t end = 0;
  int depth = 0;
  bool pending = false;
  for (const program::Token& token : program::tokenize(source, program::Family::c)) {
    const std::vector<program::Token> words = directive_words(token);
    if (words.empty()) continue;
    depth += words[0].text.starts_with("if") ? 1 : words[0].text == "endif" ? -1 : 0;
    pending |= words[0].text == "include";
    if (pending && depth == 0) end = token.end();
    pending &= depth != 0;
  }
  return end;
}

/// The text as the body of a namespace, in which `main` is an ordinary function and macros do not leak out.
std::string as_namespace_body(const std::string& text, std::size_t includes_end) {
  const Code code(text, program::Family::c);
  Mutation changes;
  std::string undefinitions;
  for (std::size_t at = 0; at < code.size(); ++at) {
    const std::vector<program::Token> words = directive_words(code[at]);
    const bool is_condition =
        !words.empty() && (words[0].text.starts_with("if") || words[0].text.starts_with("e"));
    if (!words.empty() && !is_condition && code[at].offset < includes_end) {
      changes.edits.push_back(replacing(code, at, at, "").edits.front());
    } else if (words.size() > 1 && words[0].text == "define") {
      undefinitions += fmt::format("#undef {}\n", words[1].text);
    }
    const std::size_t parameters = code.partner(code.partner(at) - 1);
    if (code[at].is("}") && code.parent(at) == Code::none && code[parameters - 1].is("main")) {
      changes.edits.push_back({code[at].offset, 0, "return 0; "});
    }
  }
  return changes.applied_to(text) + '\n' + undefinitions;
}

std::string cpp_batch(const Versions& versions) {
  const std::string& original = versions.begin()->second;
  const std::size_t includes_end = end_of_includes(original);
  std::string text;
  for (const program::Token& token :
       program::tokenize(std::string_view(original).substr(0, includes_end), program::Family::c)) {
    if (token.kind == program::Token::Kind::directive) text += fmt::format("{}\n", token.text);
  }
  std::string choices;
  for (const auto& [version, source] : versions) {
    const std::string name = name_of_version(version);
    text += fmt::format("namespace {0} {{\n#line 1 \"{0}.cpp\"\n{1}}}\n", name,
                        as_namespace_body(source, includes_end));
    choices +=
        fmt::format("  if (version == {}) return judge_start({}::main, count, words);\n", version, name);
  }
  return text + fmt::format(R"(#line 1 "batch"
#include <stdlib.h>
template <class R> R judge_start(R (*start)(), signed, char**) {{ return start(); }}
template <class R, class N, class W> R judge_start(R (*start)(N, W), signed count, char** words) {{
  return start(count, (W)words);
}}
signed main(signed count, char** words) {{
  const signed version = atoi(getenv("JUDGE_VERSION"));
{}}}
)",
                            choices);
}

void write_rust_batch(const Versions& versions, const fs::path& folder) {
  std::string modules;
  std::string choices;
  for (const auto& [version, source] : versions) {
    const std::string name = name_of_version(version);
    write_file(folder / (name + ".rs"), source + "\npub fn judge_start() { let _ = main(); }\n");
    modules += fmt::format("mod {};\n", name);
    choices += fmt::format("\"{}\" => {}::judge_start(),\n", version, name);
  }
  write_file(folder / "main.rs",
             fmt::format("{}fn main() {{ match &*std::env::var(\"JUDGE_VERSION\").unwrap() {{\n"
                         "{}_ => (),\n}} }}\n",
                         modules, choices));
}

std::string in_java_package(std::string source, const std::string& package) {
  const std::vector<program::Token> tokens = program::tokenize(source, program::Family::java);
  const auto end = std::ranges::find(tokens, ";", &program::Token::text);
  if (end != tokens.end() && tokens.front().is("package")) source.erase(0, end->end());
  return fmt::format("package {}; {}", package, source);
}

}  // namespace

bool fits_in_batch(std::string_view language, std::string_view source, const Mutation& mutation) {
  if (language == "cpp") return mutation.edits.front().offset >= end_of_includes(source);
  return language == "rust" || language == "java";
}

program::Source write_batch(const program::Source& original, std::string_view language,
                            const Versions& versions, const fs::path& folder) {
  program::Source batch{.path = folder, .language = std::string(language), .constants = original.constants};
  if (language == "cpp") {
    batch.path = folder / "batch.cpp";
    batch.original = original.path;
    batch.include_paths = original.include_paths;
    write_file(batch.path, cpp_batch(versions));
  } else if (language == "rust") {
    write_rust_batch(versions, folder);
  } else {
    for (const auto& [version, source] : versions) {
      const std::string package = name_of_version(version);
      write_file(folder / package / original.path.filename(), in_java_package(source, package));
    }
  }
  return batch;
}

program::Words batch_flags(std::string_view language) {
  if (language == "cpp") return {"-w"};
  return language == "rust" ? program::Words{"--error-format=short"}
                            : program::Words{"-nowarn", "-Xmaxerrs", "1000"};
}

std::set<std::size_t> versions_at_fault(std::string_view log) {
  std::set<std::size_t> versions;
  for (const std::string_view line : split_lines(log)) {
    const std::size_t fault = std::min(
        {line.find(": error"), line.find("required from here"), line.find("note: in instantiation of")});
    const std::size_t name = line.substr(0, fault).find(version_prefix);
    if (fault == std::string_view::npos || name == std::string_view::npos) continue;
    std::size_t version = 0;
    std::from_chars(line.data() + name + version_prefix.size(), line.data() + line.size(), version);
    versions.insert(version);
  }
  return versions;
}

program::Program one_version_of(program::Program batch, std::size_t version) {
  batch.key = Hasher().add(batch.key).add(version).finish();
  process::Command& command = batch.unsized_command;
  if (batch.family == program::Family::java) {
    std::string& main_class = command.argv.back();
    main_class.replace(0, main_class.find('.'), name_of_version(version));
  } else {
    command.environment.push_back(fmt::format("JUDGE_VERSION={}", version));
  }
  return batch;
}

}  // namespace judge::commands::mutate::mutation
