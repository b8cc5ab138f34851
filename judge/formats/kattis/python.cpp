#include "formats/kattis/python.hpp"

#include <algorithm>
#include <cctype>

#include "base/files.hpp"
#include "base/text.hpp"
#include "formats/folder.hpp"
#include "process/which.hpp"

namespace judge::formats::kattis {
namespace {

bool is_print_statement(std::string_view line) {
  constexpr std::string_view keyword = "print ";
  line = trim(line);
  if (!line.starts_with(keyword)) return false;
  const unsigned char first = trim(line.substr(keyword.size())).front();
  return std::isalnum(first) != 0 || first == '"' || first == '\'';
}

}  // namespace

bool is_python2(const fs::path& file) {
  if (file.extension() != ".py" || !is_file(file)) return false;
  const std::string source = read_file(file);
  const auto has = [&](const char* text) { return source.find(text) != std::string::npos; };
  const std::vector<std::string_view> lines = split_lines(source);
  if (source.starts_with("#!") && lines[0].find("python3") != std::string_view::npos) return false;
  if (source.starts_with("#!") && lines[0].find("python2") != std::string_view::npos) return true;
  if (has("version_info") || has("NameError") || has("raw_input =") || has("xrange =")) return false;
  return has("raw_input(") || has("xrange(") ||
         (!has("print(") && std::any_of(lines.begin(), lines.end(), is_print_statement));
}

std::string language_for_submission(const fs::path& program) {
  const std::vector<fs::path> files = is_folder(program) ? list_folder(program).files : std::vector{program};
  const auto is_python = [](const fs::path& file) {
    return file.extension() == ".py" || file.extension() == ".py3";
  };
  if (files.empty() || !std::all_of(files.begin(), files.end(), is_python)) return {};
  if (std::any_of(files.begin(), files.end(), is_python2)) return "python2";
  return process::which("pypy3") ? "pypy" : "";
}

}  // namespace judge::formats::kattis
