#include <algorithm>

#include "base/text.hpp"
#include "input/infer/formula.hpp"
#include "input/infer/layout.hpp"

namespace judge::input::infer {
namespace {

constexpr std::size_t most_template_lines = 60;

/// One name of a template's line, or a run of them.
struct Entry {
  Term first;
  std::optional<Term> last;
  bool is_joined = false;
};

using Entries = std::vector<Entry>;

// The one subscript in which they differ.
std::optional<std::size_t> changing_subscript(const Term& first, const Term& last) {
  if (first.text != last.text || first.parts.size() != last.parts.size()) return std::nullopt;
  const auto differing = std::mismatch(first.parts.begin(), first.parts.end(), last.parts.begin()).first;
  return differing == first.parts.end() ? std::nullopt
                                        : std::optional<std::size_t>(differing - first.parts.begin());
}

// Neighbours in a row of a matrix differ in their last subscript.
bool are_in_one_run(const Term& left, const Term& right) {
  const auto place = changing_subscript(left, right);
  return place && (*place + 1 == left.parts.size() || left.parts.back() == right.parts.back());
}

// a_{11} ... a_{1W} above a_{H1} ... a_{HW} leave out the commas.
Term with_two_subscripts(Term name) {
  const std::string text = name.parts.size() == 1 ? replace_all(to_text(name.parts[0]), "*", "") : "";
  if (text.size() != 2) return name;
  name.parts.clear();
  for (const char byte : text)
    name.parts.push_back({is_digit(byte) ? Term::Kind::number : Term::Kind::name, std::string(1, byte)});
  return name;
}

std::optional<Entries> entries_of(std::vector<Word> words, bool splits_subscripts) {
  for (Word& word : words) {
    if (word.kind == Word::Kind::english) word.kind = Word::Kind::name;
  }
  Entries entries;
  bool follows_gap = false;
  for (std::size_t at = 0; at < words.size();) {
    const auto reference = parse_reference(words, at);
    if (!reference && words[at].is("...|.|,|{|}")) {
      follows_gap |= words[at++].is("...|.");
      continue;
    }
    if (!reference) return std::nullopt;
    const Term name =
        splits_subscripts ? with_two_subscripts(reference->terms.front()) : reference->terms.front();
    const bool is_joined = !words[at].follows_space && at > 0 && !words[at - 1].is("...");
    at = reference->end;
    if (follows_gap) {
      if (entries.empty() || !are_in_one_run(entries.back().first, name)) return std::nullopt;
      while (entries.size() > 1 && are_in_one_run(entries[entries.size() - 2].first, name)) {
        entries[entries.size() - 2].is_joined = entries.back().is_joined;
        entries.pop_back();
      }
    }
    if (!entries.empty() && (follows_gap || entries.back().last || is_joined) &&
        are_in_one_run(entries.back().first, name)) {
      entries.back().last = name;
      entries.back().is_joined |= is_joined;
    } else {
      entries.push_back({name});
    }
    follows_gap = false;
  }
  return entries;
}

class TemplateReader {
 public:
  /// `cases` is the picture that a line such as "case_i" stands for.
  bool read(const Template& lines, const Template* cases) {
    if (lines.size() > most_template_lines) return false;
    std::vector<Entries> rows;
    for (const auto& line : lines) {
      const auto entries = is_gap_line(line) ? Entries() : entries_of(line, splits_subscripts);
      if (!entries) return false;
      if (!entries->empty() || rows.empty() || !rows.back().empty()) rows.push_back(*entries);
    }
    std::size_t done = 0;
    for (std::size_t gap = 0; gap < rows.size(); ++gap) {
      if (!rows[gap].empty()) continue;
      const std::size_t period = period_at(rows, done, gap);
      if (period == 0) return false;
      std::size_t first = gap - period;
      std::size_t last = gap + 1;
      const auto place = repeats(rows, first, last, period);
      while (first >= done + period && repeats(rows, first - period, first, period) == place) first -= period;
      while (last + 2 * period <= rows.size() && repeats(rows, last, last + period, period) == place)
        last += period;
      for (; done < first; ++done) {
        if (!add_row(rows[done])) return false;
      }
      if (!add_block(std::span(rows).subspan(first, period), rows[last], cases)) return false;
      done = last + period;
    }
    return std::all_of(rows.begin() + static_cast<std::ptrdiff_t>(done), rows.end(),
                       [&](const Entries& row) { return add_row(row); });
  }

  Shape shape;
  bool splits_subscripts = false;
  bool used_cases = false;

 private:
  // The subscript that counts, if the lines at `other` are a later repetition of those at `one`.
  static std::optional<std::size_t> repeats(const std::vector<Entries>& rows, std::size_t one,
                                            std::size_t other, std::size_t period) {
    std::optional<std::size_t> place;
    for (std::size_t line = period; line-- > 0;) {
      const Entries& above = rows[one + line];
      const Entries& below = rows[other + line];
      place = above.empty() || below.empty() ? std::nullopt
                                             : changing_subscript(above.front().first, below.front().first);
      if (!place) break;
    }
    return place;
  }

  static std::size_t period_at(const std::vector<Entries>& rows, std::size_t done, std::size_t gap) {
    for (std::size_t period = 1; done + period <= gap && gap + period < rows.size(); ++period) {
      if (repeats(rows, gap - period, gap + 1, period)) return period;
    }
    return 0;
  }

  bool add_block(std::span<const Entries> rows, const Entries& last_row, const Template* cases) {
    const Term& first = rows.front().front().first;
    const Term& last = last_row.front().first;
    const std::size_t place = *changing_subscript(first, last);
    const auto start = value_of(first.parts[place]);
    const auto count = start ? shape.count_from(plus(last.parts[place], 1 - *start)) : std::nullopt;
    if (!count || !(*start >= 0 && *start < 10)) return false;
    shape.open(count, static_cast<int>(*start));
    if (cases != nullptr && rows.size() == 1 && rows.front().size() == 1 && first.text.size() > 2) {
      shape.steps.back().is_tests = shape.variables.size() == 1;
      used_cases = true;
      if (!read(*cases, nullptr)) return false;
    } else {
      const auto running = [&](Term name) {
        if (!name.parts.empty()) name.parts[std::min(place, name.parts.size() - 1)] = name_term("i");
        return name;
      };
      // The first row of a triangle is too short to show its run.
      const bool is_triangle =
          rows.size() == 1 && last_row.size() == 1 && last_row.front().last && !rows.front().front().last;
      for (Entries row : is_triangle ? std::span(&last_row, 1) : rows) {
        for (Entry& entry : row)
          entry = {running(entry.first), entry.last ? std::optional(running(*entry.last)) : std::nullopt,
                   entry.is_joined};
        if (!add_row(row)) return false;
      }
    }
    shape.close();
    return true;
  }

  bool add_row(const Entries& row) {
    shape.add_line();
    for (const Entry& entry : row) {
      auto variable =
          entry.last ? array_from(entry.first, *entry.last, shape) : variable_for(entry.first, shape);
      // S_1S_2...S_{|S|} does not tell its length.
      if (!variable && entry.is_joined) variable = {.base = entry.first.text, .is_text = true};
      if (!variable || shape.variables.size() >= most_variables) return false;
      variable->is_joined = entry.is_joined && variable->count;
      shape.add(std::move(*variable));
    }
    return true;
  }
};

}  // namespace

bool is_gap_line(Words words) {
  return std::all_of(words.begin(), words.end(), [](const Word& word) { return word.is("...|:|.|{|}"); });
}

bool is_form_line(Words words) {
  return !words.front().is_name() && !words.front().is("{") && !is_gap_line(words);
}

std::optional<Variable> array_from(const Term& first, const Term& last, const Shape& shape) {
  const auto place = changing_subscript(first, last);
  const auto start = place ? value_of(first.parts[*place]) : std::nullopt;
  if (!start || !(*start >= 0 && *start < 10)) return std::nullopt;
  Term member = first;
  member.parts[*place] = name_term("j");
  Variable variable = variable_for(member, shape);
  variable.first = static_cast<int>(*start);
  variable.count = shape.count_from(plus(last.parts[*place], 1 - *start));
  return variable.count ? std::optional(std::move(variable)) : std::nullopt;
}

std::vector<Shape> shapes_of_templates(const Statement& statement) {
  std::vector<Shape> shapes;
  if (statement.templates.empty()) return shapes;
  const Template& main = statement.templates.front();
  const auto other = std::find_if(statement.templates.begin() + 1, statement.templates.end(),
                                  [](const Template& lines) { return !is_form_line(lines.front()); });
  const bool has_other = other != statement.templates.end();
  if (TemplateReader reader; has_other && reader.read(main, &*other)) {
    // The first picture may show nothing but the number of sub-tests.
    if (reader.used_cases || reader.read(*other, nullptr)) shapes.push_back(std::move(reader.shape));
  }
  for (const bool splits : {false, true}) {
    if (TemplateReader reader{.splits_subscripts = splits}; reader.read(main, nullptr))
      shapes.push_back(std::move(reader.shape));
  }
  return shapes;
}

}  // namespace judge::input::infer
