#include "input/search/text_outline.hpp"

#include <algorithm>
#include <charconv>
#include <map>
#include <utility>

#include "base/text.hpp"
#include "input/model/values.hpp"

namespace judge::input::search {
namespace {

class TextOutliner {
 public:
  explicit TextOutliner(std::string_view text) {
    for (const std::string_view line : split_lines(text)) {
      const std::size_t begin = words_.size();
      for (const std::string_view word : split_words(line)) {
        TextOutline::Word& added = words_.emplace_back(TextOutline::Word{std::string(word), lines_.size()});
        std::int64_t value = 0;
        std::from_chars(word.data(), word.data() + word.size(), value);
        if (std::to_string(value) == word) added.number = value;
      }
      lines_.push_back({begin, words_.size()});
    }
  }

  TextOutline run() {
    end_ = lines_.size();
    if (!read_subtests(false) && !read_subtests(true)) {
      for (std::size_t line = 0; line < lines_.size();) line = read_section(line);
    }
    if (lists_.empty()) free_everything();
    return {std::move(words_), std::move(lists_)};
  }

 private:
  using Unit = std::vector<TextOutline::Part>;

  Unit words_of(Slice lines) const {
    Unit unit;
    for (std::size_t word = lines_[lines.begin].begin; word < lines_[lines.end - 1].end; ++word)
      unit.push_back({word});
    return unit;
  }

  /// A lone t, and then t sections that end with the text, or else `evenly` t equal numbers of lines.
  bool read_subtests(bool evenly) {
    if (lines_.empty() || lines_[0].size() != 1 || words_[0].number.value_or(0) < 1) return false;
    const std::vector<TextOutline::Word> untouched = words_;
    const std::size_t lines_each = (lines_.size() - 1) / value_of(0);
    std::vector<Unit> subtests;
    bool all_have_parts = !evenly || lines_each > 1;
    for (std::size_t line = 1; line < lines_.size() && all_have_parts;) {
      const std::size_t first = line;
      if (evenly) end_ = std::min(first + lines_each, lines_.size());
      do {
        line = read_section(line);
      } while (evenly && line < end_);
      all_have_parts = line > first + 1;
      subtests.push_back(words_of({first, line}));
    }
    end_ = lines_.size();
    if (all_have_parts && words_[0].number == std::ssize(subtests)) {
      words_[0].is_fixed = true;
      lists_.insert(lists_.begin(), {0, std::move(subtests)});
      return true;
    }
    words_ = untouched;
    lists_.clear();
    return false;
  }

  /// A line of a few numbers, and all that they count. Returns the line after.
  std::size_t read_section(std::size_t first) {
    constexpr std::size_t longest_header = 6;
    header_.clear();
    for (std::size_t word = lines_[first].begin; word < lines_[first].end; ++word) {
      if (lines_[first].size() <= longest_header && words_[word].number.value_or(0) >= 1)
        header_.push_back(word);
    }
    std::size_t line = first + 1;
    while (line < end_) {
      std::size_t taken = read_rows(line, true);
      if (taken == 0) taken = read_columns({line, line + 1}) ? 1 : read_rows(line, false);
      if (taken == 0) break;
      line += taken;
    }
    return line;
  }

  std::size_t value_of(std::size_t word) const {
    return static_cast<std::size_t>(words_[word].number.value_or(0));
  }

  /// Lines that an unused count counts, as it is or less one. With `clear`, just so many have the same width.
  /// Otherwise they may also run on, or differ if they end the text. Returns how many.
  std::size_t read_rows(std::size_t first, bool clear) {
    std::size_t alike = 1;
    while (first + alike < end_ && lines_[first + alike].size() == lines_[first].size()) ++alike;
    for (const std::size_t fewer : {0, 1}) {
      for (auto count = header_.rbegin(); count != header_.rend(); ++count) {
        const std::size_t rows = value_of(*count) - fewer;
        const bool fits =
            clear ? rows == alike && rows > 1 : rows > 0 && (rows <= alike || first + rows == end_);
        if (!fits || (words_[*count].is_fixed && fewer == 0) || (fewer == 1 && lines_[first].size() < 2))
          continue;
        add_rows(*count, {first, first + rows}, fewer);
        if (rows <= alike && (lines_[first].size() == 1 || lines_[first].size() > 3))
          read_columns({first, first + rows});
        note_bounds({first, first + rows}, rows > alike);
        return rows;
      }
    }
    return 0;
  }

  void add_rows(std::size_t count, Slice rows, std::size_t fewer) {
    std::vector<Unit>& units = units_counted_by(count);
    for (std::size_t line = rows.begin; line < rows.end; ++line) {
      const Unit row = words_of({line, line + 1});
      Unit& unit = units[fewer + line - rows.begin];
      unit.insert(unit.end(), row.begin(), row.end());
    }
  }

  /// Whether a count gives the number of words of each of these lines, or the length of its only word.
  bool read_columns(Slice rows) {
    for (const bool by_character : {false, true}) {
      const auto width_of = [&](const Slice& line) {
        return !by_character ? line.size() : line.size() == 1 ? words_[line.begin].text.size() : 0;
      };
      const auto counts = [&](std::size_t word) {
        return (value_of(word) > 1 || rows.size() == 1) &&
               std::all_of(&lines_[rows.begin], &lines_[rows.end - 1] + 1,
                           [&](const Slice& line) { return width_of(line) == value_of(word); });
      };
      const auto count = std::find_if(header_.begin(), header_.end(), counts);
      if (count == header_.end()) continue;
      std::vector<Unit>& units = units_counted_by(*count);
      for (std::size_t row = rows.begin; row < rows.end; ++row) {
        const std::size_t word = lines_[row].begin;
        if (by_character) words_[word].number.reset();
        for (std::size_t at = 0; at < units.size(); ++at)
          units[at].push_back(by_character ? TextOutline::Part{word, at} : TextOutline::Part{word + at});
      }
      return true;
    }
    return false;
  }

  std::vector<Unit>& units_counted_by(std::size_t count) {
    if (!std::exchange(words_[count].is_fixed, true))
      lists_.push_back({count, std::vector<Unit>(value_of(count))});
    return std::find_if(lists_.rbegin(), lists_.rend(), [&](const auto& list) { return list.count == count; })
        ->units;
  }

  /// Looks down each column for positions and for right ends. Where lines differ, their first word is their
  /// kind.
  void note_bounds(Slice rows, bool differ) {
    std::map<std::pair<std::string, std::size_t>, std::vector<std::size_t>> columns;
    for (std::size_t row = rows.begin; row < rows.end; ++row) {
      const Slice line = lines_[row];
      if (differ && line.size() > 0) words_[line.begin].is_fixed = true;
      for (std::size_t word = line.begin + (differ ? 1 : 0); word < line.end; ++word)
        columns[{differ ? words_[line.begin].text : "", word - line.begin}].push_back(word);
    }
    for (const auto& [key, column] : columns) {
      std::int64_t most = 0;
      bool follows = key.second > (differ ? 1 : 0);
      for (const std::size_t word : column) {
        most = std::max(most, words_[word].number.value_or(0));
        follows = follows && words_[word].number >= words_[word - 1].number;
      }
      const auto bound = std::find_if(header_.begin(), header_.end(), [&](std::size_t word) {
        return most <= words_[word].number && words_[word].number.value_or(0) / 2 <= most;
      });
      for (const std::size_t word : column) {
        words_[word].at_least_previous = follows;
        if (bound != header_.end()) words_[word].at_most = *bound;
      }
    }
  }

  void free_everything() {
    constexpr std::size_t longest_line_of_fields = 6;
    std::vector<Unit> rows;
    for (std::size_t line = 0; line < lines_.size(); ++line) {
      rows.push_back(words_of({line, line + 1}));
      if (lines_[line].size() <= longest_line_of_fields) continue;
      TextOutline::List& list = lists_.emplace_back();
      for (const TextOutline::Part& part : rows.back()) list.units.push_back({part});
    }
    lists_.insert(lists_.begin(), {std::nullopt, std::move(rows)});
    for (std::size_t word = 0; word < words_.size(); ++word) {
      if (words_[word].number) continue;
      TextOutline::List& list = lists_.emplace_back();
      for (std::size_t at = 0; at < words_[word].text.size(); ++at) list.units.push_back({{word, at}});
    }
  }

  std::vector<TextOutline::Word> words_;
  std::vector<Slice> lines_;  ///< Of words.
  std::size_t end_ = 0;       ///< The line that no section goes past.
  std::vector<TextOutline::List> lists_;
  std::vector<std::size_t> header_;  ///< The words of the current section's first line that may be counts.
};

}  // namespace

TextOutline outline_of_text(std::string_view text) { return TextOutliner(text).run(); }

}  // namespace judge::input::search
