#include "input/model/print.hpp"

namespace judge::input {

std::string print(const Syntax& syntax, const Values& values, std::size_t likely_bytes) {
  Values::Mark start;
  values.save(start);
  start.assign(start.size(), 0);
  Printer printer(syntax, values);
  printer.reserve(likely_bytes);
  printer.print_since(start, syntax.lines);
  return printer.take_text();
}

Printer::Printer(const Syntax& syntax, const Values& values) : syntax_(syntax), values_(values), slots_{0} {
  for (const Column& column : values.columns) slots_.push_back(slots_.back() + column.levels.size() + 1);
}

std::string_view Printer::print_since(const Values::Mark& mark, const std::vector<Line>& lines) {
  next_ = mark;
  text_.clear();
  print_lines(lines);
  return text_;
}

void Printer::print_lines(const std::vector<Line>& lines) {
  for (const Line& line : lines) {
    if (line.kind == Line::Kind::row) print_row(syntax_.rows[line.id]);
    if (line.kind == Line::Kind::block) print_block(syntax_.blocks[line.id]);
    if (line.kind == Line::Kind::choice) {
      std::size_t& next = next_[slots_.back() + syntax_.blocks.size() + line.id];
      print_row(syntax_.choices[line.id].alternatives[values_.choices[line.id][next++]]);
    }
  }
}

void Printer::print_block(const Block& block) {
  const std::size_t count = values_.counts[block.id][next_[slots_.back() + block.id]++];
  for (std::size_t done = 0; done < count; ++done) print_lines(block.lines);
  if (block.traits.until != Until::sentinel) return;
  print_word(block.traits.sentinel);
  end_line();
}

void Printer::print_row(const Row& row) {
  for (const Item& item : row.items) {
    if (!item.field) {
      print_word(item.literal);
      continue;
    }
    const Field& field = syntax_.fields[*item.field];
    if (field.extents.size() == 2) return print_matrix(field);
    for (const Id variable : field.variables) {
      const bool is_array = !field.extents.empty();
      print_values(field, variable,
                   is_array ? next_list_size(variable, syntax_.variables[variable].depth) : 1);
    }
    if (field.traits.until == Until::sentinel) print_word(field.traits.sentinel);
  }
  end_line();
}

void Printer::print_matrix(const Field& field) {
  const Id variable = field.variables[0];
  const std::size_t level = syntax_.variables[variable].depth;
  for (std::size_t rows = next_list_size(variable, level); rows > 0; --rows) {
    print_values(field, variable, next_list_size(variable, level + 1));
    end_line();
  }
}

void Printer::print_values(const Field& field, Id variable, std::size_t count) {
  const Column& column = values_.columns[variable];
  std::size_t& next = next_[slots_[variable + 1] - 1];
  for (const std::size_t end = next + count; next < end; ++next) {
    if (field.is_text) {
      print_word(column.texts[next]);
    } else {
      append_decimal(text_, column.numbers[next], field.scale, field.min_decimals);
      text_ += ' ';
    }
  }
}

std::size_t Printer::next_list_size(Id variable, std::size_t level) {
  return values_.columns[variable].elements(level, next_[slots_[variable] + level]++).size();
}

// Every word is followed by a space, and the last space of a line becomes its end.
void Printer::print_word(std::string_view word) {
  if (word.empty()) return;
  text_ += word;
  text_ += ' ';
}

void Printer::end_line() {
  if (!text_.empty() && text_.back() == ' ') text_.pop_back();
  text_ += '\n';
}

}  // namespace judge::input
