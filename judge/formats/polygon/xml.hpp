#pragma once

#include <pugixml.hpp>
#include <string>

#include "base/error.hpp"
#include "program/source.hpp"

namespace judge::formats::polygon {

/// A package's problem.xml, which can say where each of its elements stands.
class ProblemXml {
 public:
  explicit ProblemXml(const fs::path& folder);

  pugi::xml_node root() const { return document_.child("problem"); }
  Location where(pugi::xml_node element) const { return at_offset(element.offset_debug()); }

  /// The file that a path in it names. Throws if that lies outside the package.
  fs::path resolve(pugi::xml_node element, const std::string& path) const;
  /// The program in the <source> of a checker, a solution or the like.
  program::Source source_of(pugi::xml_node owner) const;

 private:
  Location at_offset(std::ptrdiff_t offset) const;

  fs::path folder_;
  std::string text_;
  pugi::xml_document document_;
};

}  // namespace judge::formats::polygon
