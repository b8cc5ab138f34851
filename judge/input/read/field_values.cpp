// The part of FieldReader that deals with a single number or text.

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "input/model/evaluate.hpp"
#include "input/read/field_reader.hpp"
#include "input/read/number_text.hpp"
#include "input/traits/admit.hpp"
#include "input/traits/square.hpp"

namespace judge::input {

void FieldReader::read_value(std::size_t name) {
  reading_.values.count_work();
  field_.is_text ? read_text(name) : read_number(name);
}

void FieldReader::reject(std::size_t name, std::string_view word, const std::string& fault) const {
  const std::string_view quote = field_.is_text ? "\"" : "";
  throw Rejection(reading_.scanner.offset_of(word),
                  fmt::format("{0} = {1}{2}{1}{3}", path_of(name), quote, shown_word(word), fault));
}

std::string_view FieldReader::take_word(std::size_t name) {
  Scanner& scanner = reading_.scanner;
  const std::string_view word = scanner.word();
  if (!word.empty()) return word;
  std::string message = fmt::format("{}, expected {}", scanner.found(), path_of(name));
  if (field_.traits.until == Until::sentinel) message += " or " + field_.traits.sentinel;
  if (!field_.extents.empty() && field_.extents.back().kind == Extent::Kind::count) {
    const Source& source = reading_.syntax.source;
    const Expr& count = field_.extents.back().range.low;
    message += fmt::format(" ({} has {}{} values)",
                           field_.extents.size() == 2 ? "a row" : source.quote(field_.names[0]),
                           count.op == Op::number ? "" : source.quote(count.span) + " = ",
                           shown_word(to_string(lengths_[field_.extents.size() - 1])));
  }
  throw Rejection(scanner.offset(), message);
}

void FieldReader::read_number(std::size_t name) {
  const std::string_view word = take_word(name);
  Integer value;
  const Spelling spelling = parse_number(word, field_, reading_.scanner.is_strict(), value);
  if (spelling != Spelling::good) reject(name, word, ", expected " + expected_instead(spelling, field_));
  if (!std::exchange(domain_is_current_, true)) domain_.evaluate(field_, reading_.values);
  const bool is_plainly_in_range = !is_watched_ && domain_.contains(value);
  if ((field_.extents.size() < 2 || !check_square(word, value)) && !is_plainly_in_range)
    check_range(name, word, value);

  if (field_.has_value_traits) check_value(name, word, {value});
  const std::size_t offset = reading_.scanner.offset_of(word);
  if (field_.has_list_traits) {
    if (const auto fault = list_.add({value}, offset)) reject(name, word, " " + *fault);
  }
  if (!spent_.empty() && !field_.traits.total_of) spend(name, value, offset);
  reading_.values.columns[field_.variables[name]].numbers.push_back(std::move(value));
}

void FieldReader::check_value(std::size_t name, std::string_view word, const Element& value) const {
  if (const WrittenTrait* lacked = lacked_trait(field_, reading_.values, value))
    reject(name, word, ", expected a value that is " + reading_.syntax.source.quote(lacked->span));
}

void FieldReader::check_range(std::size_t name, std::string_view word, const Integer& value) const {
  if (!domain_.contains(value)) {
    std::vector<std::string> parts;
    for (const Interval& part : domain_.parts()) parts.push_back(to_string(part, field_.scale));
    reject(
        name, word,
        ", expected " + reading_.shown(field_.options_span(), parts.empty() ? "empty" : join(parts, " or ")));
  }
  const std::optional<Interval>& narrowed = reading_.syntax.variables[field_.variables[name]].narrowed;
  if (narrowed && !narrowed->contains(value)) {
    reject(name, word,
           fmt::format(", expected {} by the added constraints", to_string(*narrowed, field_.scale)));
  }
  if (!reading_.observer) return;
  for (const Option& option : field_.options)
    reading_.observe(option.numbers, field_.variables[name], value, field_.scale);
}

/// Returns whether the value is a fixed diagonal, which need not be in range.
bool FieldReader::check_square(std::string_view word, const Integer& value) const {
  const MatrixCell cell(field_, reading_.values);
  const std::vector<Integer>& all = reading_.values.columns[field_.variables[0]].numbers;
  if (cell.mirror && value != all[*cell.mirror])
    reject(
        0, word,
        fmt::format(", expected {} in a symmetric matrix", decimal_string(all[*cell.mirror], field_.scale)));
  if (cell.diagonal && !cell.diagonal->contains(value)) {
    reject(0, word,
           fmt::format(", expected {} on the diagonal",
                       reading_.shown(field_.traits.argument(Trait::diagonal).span,
                                      decimal_string(cell.diagonal->low, field_.scale))));
  }
  return cell.diagonal.has_value();
}

void FieldReader::read_text(std::size_t name) {
  Scanner& scanner = reading_.scanner;
  const Variable& variable = reading_.syntax.variables[field_.variables[name]];
  const auto allows_empty = [&](const Option& option) { return matches(option, "", reading_.values); };
  if (field_.takes_rest_of_line && std::none_of(field_.options.begin(), field_.options.end(), allows_empty))
    scanner.skip_blank_lines();
  const std::string_view text = field_.takes_rest_of_line ? scanner.rest_of_line() : take_word(name);
  const std::size_t offset = scanner.offset_of(text);
  if (text.starts_with(' ')) throw Rejection(offset, "found a space, expected " + path_of(name));
  check_options(name, text);
  if (variable.narrowed && !variable.narrowed->contains(text.size())) {
    reject(name, text,
           fmt::format(", expected {} characters by the added constraints", to_string(*variable.narrowed)));
  }
  check_characters(name, text);
  if (field_.has_value_traits) check_value(name, text, {0, std::string(text)});

  std::vector<std::string>& all = reading_.values.columns[field_.variables[name]].texts;
  if (const auto mirror = MatrixCell(field_, reading_.values).mirror; mirror && text != all[*mirror])
    reject(name, text, fmt::format(", expected \"{}\" in a symmetric matrix", shown_word(all[*mirror])));
  all.emplace_back(text);
  if (field_.has_list_traits) {
    if (const auto fault = list_.add({0, all.back()}, offset)) reject(name, text, " " + *fault);
  }
  if (!spent_.empty() && !field_.traits.total_of) spend(name, text.size(), offset);
}

void FieldReader::check_options(std::size_t name, std::string_view text) const {
  const Values& values = reading_.values;
  const Source& source = reading_.syntax.source;
  std::optional<Mismatch> fault;
  for (const Option& option : field_.options) {
    fault = mismatch(option, text, values);
    if (fault) continue;
    if (!reading_.observer) return;
    const std::size_t spare = text.size() - lengths_of(option, values).low.small();
    for (const Piece& piece : option.pieces)
      reading_.observe(piece.length, field_.variables[name], length_of(piece, spare, values));
    return;
  }
  const Option& first = field_.options.front();
  if (!fault || field_.options.size() > 1 || !(fault->piece ? fault->piece : &first.pieces[0])->is_class) {
    reject(name, text, ", expected " + source.quote(field_.options_span()));
  }
  const std::size_t offset = reading_.scanner.offset_of(text);
  if (fault->piece) {
    throw Rejection(offset + fault->offset,
                    fmt::format("{}[{}] = '{}', expected {}", path_of(name), fault->offset + 1,
                                printable(text.substr(fault->offset, 1)), source.quote(fault->piece->span)));
  }
  const bool one_length = first.pieces.size() == 1 && first.pieces[0].length.span.begin != first.span.begin;
  const std::string lengths = to_string(fault->lengths);
  throw Rejection(offset,
                  fmt::format("{} has {}, expected {}", path_of(name), count_of(text.size(), "character"),
                              one_length ? reading_.shown(first.pieces[0].length.span, lengths) : lengths));
}

void FieldReader::check_characters(std::size_t name, std::string_view text) {
  const std::size_t offset = reading_.scanner.offset_of(text);
  characters_.start(reading_.values, offset);
  for (std::size_t at = 0; at < text.size() && !characters_.empty(); ++at) {
    if (const auto fault = characters_.add({text[at]}, offset + at))
      throw Rejection(offset + at, fmt::format("{}[{}] = '{}' {}", path_of(name), at + 1, text[at], *fault));
  }
  if (const auto fault = characters_.finish())
    throw Rejection(fault->offset, path_of(name) + " " + fault->message);
  if (field_.traits.has(Trait::once)) reading_.onces.push_back({field_.traits.once});
  for (OnceCheck& once : reading_.onces) {
    if (const auto at = once.add(text))
      throw Rejection(offset + *at, fmt::format("a second '{}', expected it once", text[*at]));
  }
  if (field_.traits.has(Trait::once)) reading_.finish_once(offset);
}

}  // namespace judge::input
