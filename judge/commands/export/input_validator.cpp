#include "commands/export/input_validator.hpp"

#include <fmt/format.h>

#include <functional>

#include "base/text.hpp"
#include "commands/export/python_expression.hpp"
#include "input/traits/trait.hpp"

namespace judge::commands::exporting {
namespace python {
namespace {

constexpr std::string_view reader_source =
#include "commands/export/embedded/reader.py.inc"
    ;

using input::Extent;
using input::Field;
using input::Id;
using input::Trait;

/// Writes the body of `check(r)`, which walks the description with the Reader r.
class CheckWriter {
 public:
  explicit CheckWriter(const input::Description& description)
      : syntax_(description.syntax()), text_(description.text()) {}

  std::string finish() && {
    write_lines(syntax_.lines);
    return std::move(code_);
  }

 private:
  void put(const std::string& statement) { code_ += std::string(4 * indent_, ' ') + statement + "\n"; }

  void put_suite(const std::string& head, const std::function<void()>& body) {
    put(head + ":");
    ++indent_;
    body();
    --indent_;
  }

  void put_require(const std::string& condition, input::Span written) {
    const std::string_view words = std::string_view(text_).substr(written.begin, written.end - written.begin);
    put(fmt::format("require({}, {})", condition, string_literal(words)));
  }

  void put_check(const input::WrittenTrait& trait, const Field& field, const input::Traits& traits,
                 const std::string& list) {
    if (trait.kind->python.empty()) return;
    const bool of_parents = trait.id == Trait::tree && &traits == &field.traits;
    const input::Range& range = field.options[0].numbers;
    put_require(
        fmt::format(
            fmt::runtime(of_parents ? "parent_tree({list}, {root})" : trait.kind->python),
            fmt::arg("list", list), fmt::arg("name", name_of(field.variables[0])),
            fmt::arg("low", python(trait.argument.low)), fmt::arg("high", python(trait.argument.high)),
            fmt::arg("options", options(syntax_, field)), fmt::arg("root", python(range.low)),
            fmt::arg("vertices", bounds(syntax_, range)), fmt::arg("once", string_literal(traits.once)),
            fmt::arg("directed",
                     (trait.id == Trait::tree ? traits.has(Trait::directed) : traits.is_directed())
                         ? "True"
                         : "False")),
        trait.span);
  }

  /// The traits of the field's list, or with `single` those of one number or text.
  void put_checks(const Field& field, const std::string& list, bool single = false) {
    for (const input::WrittenTrait& trait : field.traits.written) {
      if ((is_about_characters(trait, field) || is_about_values(trait)) == single)
        put_check(trait, field, field.traits, list);
    }
  }

  std::string python(const input::Expr& expr) const { return expression(syntax_, expr); }
  std::string name_of(Id variable) const { return variable_name(syntax_, variable); }

  /// Holds what a variable has been so far in the block that has `depth` blocks around it.
  std::string history_of(Id variable, int depth) const {
    return fmt::format("{}_in{}", name_of(variable), depth);
  }

  void remember(Id variable) {
    if (depth_ > 0) put(fmt::format("{}.append({})", history_of(variable, depth_ - 1), name_of(variable)));
  }

  std::string empty_list(const Extent& extent) const {
    return fmt::format("Values({})", extent.kind == Extent::Kind::indexed ? python(extent.range.low) : "");
  }

  std::string loop_over(const Extent& extent, const input::Traits& traits, std::string_view takes) const {
    const std::string ends = bounds(syntax_, extent.range);
    if (extent.kind == Extent::Kind::count)
      return fmt::format("for _ in span(1, {})", python(extent.range.low));
    if (extent.kind == Extent::Kind::indexed) {
      return fmt::format("for {} in span({})", index_name(syntax_, extent.index), ends);
    }
    std::string ended = traits.until == input::Until::eof ? "r.at_eof" : "r.at_eol";
    if (traits.until == input::Until::sentinel) {
      ended = fmt::format("lambda: r.{}({})", takes, string_literal(traits.sentinel));
    }
    return fmt::format("for _ in until({}, {})", ends, ended);
  }

  void write_lines(const std::vector<input::Line>& lines) {
    for (const input::Line& line : lines) {
      if (line.kind == input::Line::Kind::row) write_row(syntax_.rows[line.id]);
      if (line.kind == input::Line::Kind::choice) write_choice(syntax_.choices[line.id]);
      if (line.kind == input::Line::Kind::block) write_block(syntax_.blocks[line.id]);
      if (line.kind == input::Line::Kind::requirement) write_requirement(syntax_.requirements[line.id]);
      if (line.kind == input::Line::Kind::assignment) write_assignment(syntax_.assignments[line.id]);
    }
  }

  void write_row(const input::Row& row) {
    const std::optional<Id> first = row.items[0].field;
    const bool is_matrix = first && syntax_.fields[*first].extents.size() == 2;
    if (!is_matrix) put("r.start_line()");
    write_items(row);
    if (!is_matrix) put("r.end_line()");
  }

  void write_items(const input::Row& row) {
    for (const input::Item& item : row.items) {
      if (item.field) {
        write_field(syntax_.fields[*item.field]);
      } else {
        put(fmt::format("r.literal({})", string_literal(item.literal)));
      }
    }
  }

  void write_choice(const input::Choice& choice) {
    put("r.start_line()");
    const char* keyword = "if";
    for (const input::Row& row : choice.alternatives) {
      put_suite(fmt::format("{} r.starts_with({})", keyword, string_literal(row.items[0].literal)), [&] {
        write_items(row);
        write_lines(row.steps);
      });
      keyword = "elif";
    }
    put_suite("else", [&] { put_require("False", choice.span); });
    put("r.end_line()");
  }

  void write_requirement(const input::Requirement& requirement) {
    std::string condition = python(requirement.condition);
    if (const auto& each = requirement.each) {
      condition = fmt::format("all({} for {} in range({} + 1))", condition, index_name(syntax_, each->index),
                              bounds(syntax_, each->range));
    }
    put_require(condition, requirement.condition.span);
  }

  void write_assignment(const input::Assignment& assignment) {
    using Kind = input::Assignment::Kind;
    const std::string name = state_name(syntax_, assignment.state);
    const std::string value = assignment.value ? python(*assignment.value) : "";
    if (assignment.kind == Kind::set) {
      put(fmt::format("{} = {}({})", name, syntax_.states[assignment.state].is_bag ? "Bag" : "kept", value));
    } else {
      put(fmt::format("{}.change({}, {})", name, value, assignment.kind == Kind::add ? 1 : -1));
    }
  }

  void write_block(const input::Block& block) {
    const input::Traits& traits = block.traits;
    for (const Id variable : block.variables)
      put(history_of(variable, depth_) + " = " + empty_list(block.extent));
    for (const Id field : block.list_fields) put(fmt::format("list{} = []", field));
    const std::string marks = fmt::format("marks{}", block.id);
    const bool needs_marks = traits.has(Trait::distinct) || traits.has(Trait::once);
    if (needs_marks) put(marks + " = [len(r.seen)]");
    std::vector<std::string> key;
    key.reserve(traits.distinct_keys.size());
    for (const input::Expr& part : traits.distinct_keys) key.push_back(python(part));
    if (!key.empty()) put(fmt::format("keys{} = []", block.id));

    ++depth_;
    put_suite(loop_over(block.extent, traits, "takes_line"), [&] {
      write_lines(block.lines);
      if (needs_marks) put(marks + ".append(len(r.seen))");
      if (!key.empty()) put(fmt::format("keys{}.append(({},))", block.id, join(key, ", ")));
    });
    --depth_;

    for (const Id variable : block.variables) {
      put(name_of(variable) + " = " + history_of(variable, depth_));
      remember(variable);
    }
    for (const Id id : block.list_fields) put_checks(syntax_.fields[id], fmt::format("list{}", id));
    write_block_traits(block, marks);
  }

  void write_block_traits(const input::Block& block, const std::string& marks) {
    const input::Traits& traits = block.traits;
    if (!traits.distinct_keys.empty()) {
      put_require(fmt::format("distinct(keys{})", block.id), traits.span(Trait::distinct));
    } else if (traits.has(Trait::distinct)) {
      put_require(fmt::format("distinct([tuple(r.seen[a:b]) for a, b in zip({0}, {0}[1:])])", marks),
                  traits.span(Trait::distinct));
    }
    if (traits.has(Trait::once)) {
      put_require(fmt::format("once(r.seen[{}[0]:], {})", marks, string_literal(traits.once)),
                  traits.span(Trait::once));
    }
    if (!block.endpoints && !block.pairs) return;
    const Field& pair = syntax_.fields[block.endpoints ? *block.endpoints : *block.pairs];
    const std::vector<Id>& names = pair.variables;
    put(names.size() == 2 ? fmt::format("pairs = list(zip({}, {}))", name_of(names[0]), name_of(names[1]))
                          : fmt::format("pairs = list(map(tuple, {}))", name_of(names[0])));
    for (const input::WrittenTrait& trait : traits.written) {
      if ((trait.kind->stands_on & (input::on::edges | input::on::pairs)) != 0)
        put_check(trait, pair, traits, "pairs");
    }
  }

  void write_field(const Field& field) {
    std::vector<std::string> names;
    for (const Id variable : field.variables) {
      names.push_back(name_of(variable));
      write_value(field, variable, names.back(), 0);
      remember(variable);
    }
    const std::string list = fmt::format("flat({})", join(names, ", "));
    if (field.list != input::ListKind::repetitions) {
      put_checks(field, list);
    } else if (field.has_list_traits) {
      put(fmt::format("list{}.append({})", field.id, names[0]));
    }
    if (field.traits.total_of) {
      put(fmt::format("r.total({}, {}, {})", field.id, python(*field.traits.total_of),
                      python(field.traits.argument(Trait::total))));
    }
  }

  /// Reads into `target` what is left of the field after its first `bracket` brackets.
  void write_value(const Field& field, Id variable, const std::string& target, std::size_t bracket) {
    if (bracket == field.extents.size()) return write_single_value(field, variable, target);
    const Extent& extent = field.extents[bracket];
    const bool is_matrix_row = bracket == 1;
    const std::string element = bracket + 1 == field.extents.size() ? "value" : "row";
    put(target + " = " + empty_list(extent));
    if (is_matrix_row) put("r.start_line()");
    put_suite(loop_over(extent, field.traits, "takes_word"), [&] {
      write_value(field, variable, element, bracket + 1);
      put(fmt::format("{}.append({})", target, element));
    });
    if (is_matrix_row) put("r.end_line()");
  }

  void write_single_value(const Field& field, Id variable, const std::string& target) {
    const input::Traits& traits = field.traits;
    std::string arguments = string_literal(syntax_.variables[variable].name) + ", " + options(syntax_, field);
    if (field.takes_rest_of_line) arguments += ", rest_of_line=True";
    if (field.scale > 0) arguments += fmt::format(", decimals=({}, {})", field.min_decimals, field.scale);
    if (traits.has(Trait::diagonal)) {
      arguments += fmt::format(", only={} if len(row) == len({}) else None",
                               python(traits.argument(Trait::diagonal)), name_of(variable));
    }
    put(fmt::format("{} = r.{}({})", target, field.is_text ? "text" : "number", arguments));
    put_checks(field, target, true);
    if (traits.has(Trait::total) && !traits.total_of) {
      put(fmt::format("r.total(({}, {}), {}, {})", field.id, variable,
                      field.is_text ? "len(" + target + ")" : target, python(traits.argument(Trait::total))));
    }
  }

  const input::Syntax& syntax_;
  const std::string& text_;
  std::string code_;
  std::size_t indent_ = 1;
  int depth_ = 0;  ///< Blocks around the line being written.
};

}  // namespace
}  // namespace python

std::string input_validator_for(const input::Description& description) {
  std::string comment;
  for (const std::string_view line : split_lines(description.text()))
    comment += "#   " + printable(line) + "\n";
  return fmt::format(
      "#!/usr/bin/env python3\n# Written by `judge export` from this description; see check() at the end.\n"
      "{}{}\n\ndef check(r: Reader) -> None:\n{}\n\nif __name__ == \"__main__\":\n    "
      "sys.exit(validate(check))\n",
      comment, python::reader_source, python::CheckWriter(description).finish());
}

std::vector<std::string> validator_flags_for(const input::Description& narrowed) {
  std::vector<std::string> flags;
  for (const input::Variable& variable : narrowed.syntax().variables) {
    if (!variable.narrowed) continue;
    const int scale = variable.type.scale;
    flags.push_back(fmt::format("{}={}..{}", variable.name,
                                input::decimal_string(variable.narrowed->low, scale),
                                input::decimal_string(variable.narrowed->high, scale)));
  }
  return flags;
}

}  // namespace judge::commands::exporting
