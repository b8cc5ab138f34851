#pragma once

#include <string>
#include <string_view>

#include "program/settings.hpp"

namespace judge::program {

struct JavaClasses {
  std::string public_class;  ///< The file must be named after it.
  Words with_main;           ///< As `java` takes them: "contest.A$B". The public class goes first.
};

JavaClasses java_classes_in(std::string_view source);
/// The classes that Kotlin makes of this file and that can be started.
Words kotlin_mains_in(std::string_view source, const fs::path& file);

}  // namespace judge::program
