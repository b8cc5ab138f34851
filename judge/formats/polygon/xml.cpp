#include "formats/polygon/xml.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/encoding.hpp"
#include "base/files.hpp"
#include "base/text.hpp"

namespace judge::formats::polygon {
namespace {

/// Only where the extension would mislead.
std::string language_of_type(std::string_view type) {
  if (type.starts_with("python.2") || type.starts_with("python.pypy2")) return "python2";
  return type.starts_with("python.pypy") ? "pypy" : "";
}

/// A type ends in its standard of C++, as cpp.gcc14-64-msys2-g++23 does.
std::map<std::string, std::vector<std::string>> flags_of_type(std::string_view type) {
  if (!type.starts_with("cpp.")) return {};
  for (const std::string year : {"11", "14", "17", "20", "23"}) {
    // Older compilers know C++23 only as 2b.
    if (type.ends_with(year)) return {{"cpp", {"-std=gnu++" + (year == "23" ? "2b" : year)}}};
  }
  return {};
}

}  // namespace

ProblemXml::ProblemXml(const fs::path& folder) : folder_(folder), text_(read_text(folder / "problem.xml")) {
  const pugi::xml_parse_result parsed =
      document_.load_buffer(text_.data(), text_.size(), pugi::parse_default, pugi::encoding_utf8);
  if (!parsed) throw Error(at_offset(parsed.offset), "malformed XML: " + to_lower(parsed.description()));
  if (!root()) throw Error(at_offset(0), "there is no <problem> element, so this is not from Polygon");
}

Location ProblemXml::at_offset(std::ptrdiff_t offset) const {
  const std::string_view before = std::string_view(text_).substr(0, std::max<std::ptrdiff_t>(offset, 0));
  return {folder_ / "problem.xml", static_cast<int>(std::count(before.begin(), before.end(), '\n')) + 1,
          static_cast<int>(before.size() - (before.rfind('\n') + 1)) + 1};
}

fs::path ProblemXml::resolve(pugi::xml_node element, const std::string& path) const {
  const fs::path within = fs::path(replace_all(path, "\\", "/")).lexically_normal();
  if (within.empty() || within.is_absolute() || *within.begin() == "..") {
    throw Error(where(element), fmt::format("'{}' is not a path inside the package", printable(path)));
  }
  return folder_ / within;
}

program::Source ProblemXml::source_of(pugi::xml_node owner) const {
  const pugi::xml_node source = owner.child("source");
  if (!source) throw Error(where(owner), fmt::format("this <{}> has no <source>", owner.name()));
  return {.path = resolve(source, source.attribute("path").value()),
          .language = language_of_type(source.attribute("type").value()),
          .include_paths = {folder_ / "files"},
          .flags = flags_of_type(source.attribute("type").value())};
}

}  // namespace judge::formats::polygon
