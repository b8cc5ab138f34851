#include "program/imports.hpp"

#include <algorithm>
#include <cctype>

#include "base/text.hpp"
#include "program/tokens.hpp"

namespace judge::program {
namespace {

using Found = std::vector<Import>;

/// Calls `visit` with the text before and after each occurrence of the word, as far as its line goes.
template <typename Visit>
void around_each(std::string_view text, std::string_view word, Visit visit) {
  constexpr std::size_t reach = 4096;
  for (std::size_t at = text.find(word); at != std::string_view::npos; at = text.find(word, at + 1)) {
    const std::string_view before = text.substr(at - std::min(at, reach), std::min(at, reach));
    const std::string_view after = text.substr(at + word.size(), reach);
    visit(trim(before.substr(before.rfind('\n') + 1)), trim(after.substr(0, after.find('\n'))));
  }
}

/// What lies between the first character and `closer`.
std::string enclosed(std::string_view text, char closer) {
  return std::string(text.substr(1, text.find(closer, 1) - 1));
}

void find_headers(std::string_view text, Found& found) {
  for (const std::string_view directive : {"include", "embed"}) {
    around_each(text, directive, [&](std::string_view before, std::string_view after) {
      if (!before.ends_with('#') && !before.ends_with("__has_")) return;
      if (after.starts_with('(')) after = trim(after.substr(1));
      if (after.starts_with('"')) {
        found.push_back({Import::Kind::quoted, enclosed(after, '"')});
      } else if (after.starts_with('<')) {
        found.push_back({Import::Kind::angled, enclosed(after, '>')});
      } else if (before == "#") {
        found.push_back({Import::Kind::computed, std::string(after)});
      }
    });
  }
}

void add_python_module(std::string_view dotted, Found& found) {
  const std::size_t dots = std::min(dotted.find_first_not_of('.'), dotted.size());
  fs::path path;
  for (std::size_t level = 1; level < dots; ++level) path /= "..";
  for (const fs::path& part : fs::path(replace_all(dotted.substr(dots), ".", "/"))) {
    path /= part;
    found.push_back({Import::Kind::module, path.string() + ".py"});
    found.push_back({Import::Kind::module, (path / "__init__.py").string()});
  }
}

/// Takes the strings on each line that may help to extend sys.path for the parts of one path.
void find_python_folders(std::string_view text, Found& found) {
  const auto has = [](std::string_view line, const char* part) {
    return line.find(part) != std::string_view::npos;
  };
  if (!has(text, "sys.path") && !has(text, "addsitedir")) return;
  for (const std::string_view line : split_lines(text)) {
    if (!has(line, "sys.path") && !has(line, "addsitedir") && !has(line, "__file__")) continue;
    std::string path;
    for (const Token& token : tokenize(line, Family::python)) {
      if (token.kind != Token::Kind::literal) continue;
      const std::string part = enclosed(token.text, token.text.front());
      path += (path.empty() ? "" : "/") + part.substr(part.rfind('}') + 1);  // As in f"{here}/../lib".
    }
    if (!has(line, "__file__")) found.push_back({Import::Kind::on_path, path});
    if (has(text, "__file__") || has(text, "sys.path[0]"))
      found.push_back({Import::Kind::nearby, fs::path(path).relative_path()});
  }
}

void find_python_modules(std::string_view text, Found& found) {
  if (text.find("import") == std::string_view::npos) return;
  find_python_folders(text, found);
  for (const std::string_view call : {"import_module(", "__import__("}) {
    around_each(text, call, [&](std::string_view, std::string_view after) {
      if (after.starts_with('"') || after.starts_with('\''))
        add_python_module(enclosed(after, after.front()), found);
    });
  }
  const std::vector<Token> tokens = tokenize(text, Family::python);
  std::size_t at = 0;
  const auto sees = [&](std::string_view wanted) { return at < tokens.size() && tokens[at].is(wanted); };
  const auto dotted_name = [&] {
    std::string name;
    for (; at < tokens.size() && !sees("import"); ++at) {
      const bool may_be_word = name.empty() || name.ends_with('.');
      if (!tokens[at].text.starts_with('.') && !(may_be_word && tokens[at].kind == Token::Kind::word)) break;
      name += tokens[at].text;
    }
    return name;
  };
  while (at < tokens.size()) {
    std::string package;
    if (sees("from")) {
      ++at;
      package = dotted_name();
      if (!package.ends_with('.')) package += '.';
      add_python_module(package, found);
    }
    if (!sees("import")) {
      ++at;
      continue;
    }
    do {
      ++at;
      while (sees("(") || sees("\\")) ++at;
      add_python_module(package + dotted_name(), found);
      if (sees("as")) at += 2;
    } while (sees(","));
  }
}

void find_rust_files(std::string_view text, const fs::path& file, Found& found) {
  const std::vector<Token> tokens = tokenize(text, Family::rust);
  for (std::size_t at = 0; at + 3 < tokens.size() + 1; ++at) {
    if (tokens[at].is("mod") && tokens[at + 2].is(";")) {
      const std::string name(tokens[at + 1].text);
      for (const fs::path& folder : {fs::path(), file.stem()}) {
        found.push_back({Import::Kind::beside, (folder / (name + ".rs")).string()});
        found.push_back({Import::Kind::beside, (folder / name / "mod.rs").string()});
      }
    }
    const std::size_t path = tokens[at].is("path")                    ? at + 2
                             : tokens[at].text.starts_with("include") ? at + 3
                                                                      : 0;
    if (path != 0 && path < tokens.size() && tokens[path].text.starts_with('"')) {
      const bool is_data = tokens[at].text.starts_with("include_");
      found.push_back(
          {is_data ? Import::Kind::data : Import::Kind::beside, enclosed(tokens[path].text, '"')});
    }
  }
}

void find_go_files(std::string_view text, Found& found) {
  around_each(text, "//go:embed ", [&](std::string_view, std::string_view after) {
    for (const std::string_view name : split_words(after))
      found.push_back({Import::Kind::data, replace_all(name, "\"", "")});
  });
}

void find_perl_modules(std::string_view text, Found& found) {
  for (const std::string_view keyword : {"use ", "require "}) {
    around_each(text, keyword, [&](std::string_view, std::string_view after) {
      if (after.starts_with('"') || after.starts_with('\'')) {
        const std::string name = enclosed(after, after.front());
        const std::string path = name.starts_with('$') ? name.substr(name.find('/') + 1) : name;
        if (path.ends_with(".pl") || path.ends_with(".pm")) found.push_back({Import::Kind::module, path});
        return;
      }
      const std::string path = replace_all(after.substr(0, after.find_first_of(" ;(")), "::", "/") + ".pm";
      for (const char* folder : {"", "lib/", "../lib/"})
        found.push_back({Import::Kind::module, folder + path});
    });
  }
}

void find_javascript_modules(std::string_view text, Found& found) {
  for (const std::string_view keyword : {"require", "from", "import"}) {
    around_each(text, keyword, [&](std::string_view, std::string_view after) {
      if (after.starts_with('(')) after = trim(after.substr(1));
      if (!after.starts_with("'.") && !after.starts_with("\".")) return;
      const std::string name = enclosed(after, after.front());
      for (const char* ending : {"", ".js", ".json", "/index.js"}) {
        const fs::path extension = fs::path(name + ending).extension();
        if (extension == ".js" || extension == ".mjs" || extension == ".cjs" || extension == ".json") {
          found.push_back({Import::Kind::beside, name + ending});
        }
      }
    });
  }
}

}  // namespace

std::vector<Import> imports_in(std::string_view text, const fs::path& file, Family family) {
  Found found;
  if (family == Family::c) find_headers(text, found);
  if (family == Family::python) find_python_modules(text, found);
  if (family == Family::rust) find_rust_files(text, file, found);
  if (family == Family::go) find_go_files(text, found);
  if (family == Family::perl) find_perl_modules(text, found);
  if (family == Family::javascript) find_javascript_modules(text, found);
  return found;
}

}  // namespace judge::program
