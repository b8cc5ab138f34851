#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

/// Arranging printable text in terminal columns. Colour codes take no room.
namespace judge::report {

std::size_t visible_width(std::string_view text);
std::string pad_right(std::string_view text, std::size_t width);
std::string pad_left(std::string_view text, std::size_t width);
/// Text without colour codes, cut to `width` columns with "..." at its end if need be.
std::string fit(std::string_view text, std::size_t width);
/// Breaks lines at blanks. A word longer than `width` stays whole.
std::vector<std::string> wrap(std::string_view text, std::size_t width);

enum class Align { left, right };
using Row = std::vector<std::string>;
/// One line for each row, with two blanks between columns. Columns without an alignment go left.
std::vector<std::string> tabulate(const std::vector<Row>& rows, const std::vector<Align>& alignments = {});

}  // namespace judge::report
