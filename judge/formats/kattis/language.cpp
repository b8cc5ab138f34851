#include "formats/kattis/language.hpp"

#include <algorithm>
#include <cctype>

#include "base/files.hpp"
#include "base/text.hpp"
#include "formats/folder.hpp"
#include "process/which.hpp"

namespace judge::formats::kattis {
namespace {

/// The source with its comments left out and its strings emptied.
std::string bare_python(std::string_view source) {
  std::string code;
  for (std::size_t at = 0; at < source.size();) {
    const char letter = source[at];
    if (letter == '#') {
      at = source.find('\n', at);
    } else if (letter == '"' || letter == '\'') {
      const std::string triple(3, letter);
      const std::string quote = source.substr(at, 3) == triple ? triple : triple.substr(2);
      at += quote.size();
      while (at < source.size() && source.substr(at, quote.size()) != quote) at += source[at] == '\\' ? 2 : 1;
      at += quote.size();
      code += "''";
    } else {
      code += source[at++];
    }
  }
  return code;
}

bool is_in_name(unsigned char letter) { return std::isalnum(letter) != 0 || letter == '_'; }

/// What follows each use of a name on its line.
std::vector<std::string_view> sequels_of(std::string_view name, std::string_view code) {
  std::vector<std::string_view> sequels;
  for (std::size_t at = code.find(name); at != std::string_view::npos; at = code.find(name, at + 1)) {
    const std::string_view rest = code.substr(at + name.size());
    if (at > 0 && (is_in_name(code[at - 1]) || code[at - 1] == '.')) continue;
    if (rest.empty() || !is_in_name(rest.front())) sequels.push_back(trim(rest.substr(0, rest.find('\n'))));
  }
  return sequels;
}

bool has_print_statement(std::string_view code) {
  return std::ranges::any_of(sequels_of("print", code), [](std::string_view rest) {
    if (rest.empty() || rest.starts_with("if ") || rest.starts_with("as ")) return false;
    return is_in_name(rest.front()) || rest.find_first_of("'-[>") == 0;
  });
}

bool needs_builtin(std::string_view name, std::string_view code) {
  const std::vector<std::string_view> uses = sequels_of(name, code);
  const auto defines = [](std::string_view rest) { return rest.starts_with('='); };
  return !uses.empty() && std::ranges::none_of(uses, defines) &&
         code.find("def " + std::string(name)) == std::string_view::npos;
}

/// A clause's neck ends a line of Prolog, or stands between blanks; in Perl it does neither.
bool is_prolog(const fs::path& file) {
  if (file.extension() != ".pl" || !is_file(file)) return false;
  const std::string source = read_file(file);
  const std::vector<std::string_view> lines = split_lines(source);
  if (!lines.empty() && lines[0].find("perl") != std::string_view::npos) return false;
  return std::any_of(lines.begin(), lines.end(), [](std::string_view line) {
    line = trim(line);
    return line.starts_with(":-") || line.ends_with(":-") || line.find(" :- ") != std::string_view::npos;
  });
}

}  // namespace

bool is_python2(const fs::path& file) {
  if (file.extension() != ".py" || !is_file(file)) return false;
  const std::string source = read_file(file);
  const std::string shebang = source.starts_with("#!") ? source.substr(0, source.find('\n')) : "";
  const auto has = [](const std::string& text, const char* part) {
    return text.find(part) != std::string::npos;
  };
  if (has(shebang, "python3") || has(shebang, "pypy3")) return false;
  if (has(shebang, "python2") || has(shebang, "pypy2")) return true;
  const std::string code = bare_python(source);
  if (has_print_statement(code)) return true;
  const bool suits_both = has(code, "version_info") || has(code, "NameError");
  return !suits_both && (needs_builtin("raw_input", code) || needs_builtin("xrange", code));
}

std::string language_for_submission(const fs::path& program, bool may_be_python2) {
  const std::vector<fs::path> files = is_folder(program) ? list_folder(program).files : std::vector{program};
  if (std::any_of(files.begin(), files.end(), is_prolog)) return "prolog";
  const auto is_python = [](const fs::path& file) {
    return file.extension() == ".py" || file.extension() == ".py3";
  };
  if (files.empty() || !std::all_of(files.begin(), files.end(), is_python)) return {};
  if (may_be_python2 && std::any_of(files.begin(), files.end(), is_python2)) return "python2";
  return process::which("pypy3") ? "pypy" : "";
}

std::string language_of_code(const std::string& code, const std::string& guessed) {
  if (code == "python3" && guessed == "pypy") return guessed;
  if (code == "python3numpy") return "python";
  return code == "bash" ? "" : code;
}

}  // namespace judge::formats::kattis
