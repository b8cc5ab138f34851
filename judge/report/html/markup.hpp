#pragma once

#include <string>
#include <string_view>

#include "grade/case_result.hpp"

/// Small pieces of the HTML report. Every text that they take is escaped.
namespace judge::report::html {

std::string escaped(std::string_view text);
std::string verdict_tag(Verdict verdict);
/// A captioned block of text, with its mark if it has one.
std::string text_figure(std::string_view caption, const grade::Excerpt& excerpt);
/// The message and the hint of a case that did not pass.
std::string failure_message(const grade::CaseResult& result);
/// Its input and both outputs, side by side where there is room.
std::string failure_figures(const grade::CaseResult& result);
std::string table_cell(std::string_view text, std::string_view style);
/// `head` and `rows` are markup.
std::string table_of(std::string_view head, std::string_view rows);

}  // namespace judge::report::html
