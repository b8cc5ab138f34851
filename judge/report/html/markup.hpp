#pragma once

#include <string>
#include <string_view>

#include "grade/excerpt.hpp"

/// Small pieces of the HTML report. Every text that they take is escaped.
namespace judge::report::html {

std::string escaped(std::string_view text);
/// "good", "bad" or "caution": the style of a verdict. Each differs in weight or slant as well as colour.
std::string_view tone_of(std::string_view verdict);
std::string verdict_tag(std::string_view verdict);
/// A captioned block of text, with its mark if it has one.
std::string text_figure(std::string_view caption, const grade::Excerpt& excerpt);
/// `head` and `rows` are markup.
std::string table_of(std::string_view head, std::string_view rows);

}  // namespace judge::report::html
