#include "input/infer/write.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "input/infer/domains.hpp"

namespace judge::input::infer {
namespace {

constexpr Number most_written_digits = 900;

std::string class_text(const std::bitset<256>& characters) {
  std::string text;
  for (int byte = 0; byte < 256; ++byte) {
    if (!characters[byte]) continue;
    const auto is_same_kind = [&](int next) {
      const auto one = static_cast<char>(byte);
      const auto other = static_cast<char>(next);
      return next < 128 && characters[next] &&
             ((is_digit(one) && is_digit(other)) || (is_letter(one) && is_letter(other)));
    };
    int last = byte;
    while (is_same_kind(last + 1)) ++last;
    if (std::string_view("\\]-").find(static_cast<char>(byte)) != std::string_view::npos) text += '\\';
    text += static_cast<char>(byte);
    if (last < byte + 3) continue;
    text.append("-").append(1, static_cast<char>(last));
    byte = last;
  }
  return fmt::format("[{}]", text);
}

bool has_index(const Term& term, std::string_view letter) {
  return any_part(term,
                  [&](const Term& part) { return part.kind == Term::Kind::index && part.text == letter; });
}

void add_once(std::vector<std::string>& list, const std::string& item) {
  if (std::find(list.begin(), list.end(), item) == list.end()) list.push_back(item);
}

class DraftWriter {
 public:
  DraftWriter(const Shape& shape, const Observations& seen, const Facts& facts)
      : shape_(shape),
        seen_(seen),
        facts_(facts),
        domains_(domains_of(shape, seen, facts)),
        names_(names_for(shape)) {}

  WrittenDraft write() {
    WrittenDraft draft;
    for (const Line& line : lines_of(0, static_cast<int>(shape_.steps.size()))) {
      draft.text += line.text;
      if (!line.guessed.empty()) draft.text.append("  # guessed: ").append(join(line.guessed, ", "));
      draft.text += '\n';
      for (const std::string& name : line.guessed) add_once(draft.guessed, name);
    }
    return draft;
  }

 private:
  struct Line {
    std::string text;
    std::vector<std::string> guessed;
  };
  using Lines = std::vector<Line>;

  std::string text_of(const Term& term) const {
    if (!term.is("range")) return to_text(term, names_);
    const std::string lowest = to_text(term.parts[0], names_);
    const std::string highest = to_text(term.parts[1], names_);
    return lowest == highest ? lowest : fmt::format("{}..{}", lowest, highest);
  }

  std::string range_text(const Term& lowest, const Term& highest) const {
    return text_of(call("range", {lowest, highest}));
  }

  std::string values_text(int id) const {
    const Domain& domain = domains_[id];
    std::vector<std::string> options;
    options.reserve(domain.options.size());
    for (const Term& option : domain.options) options.push_back(text_of(option));
    if (!options.empty()) return join(options, " or ");
    std::string range = range_text(domain.lowest, domain.highest);
    if (shape_.variables[id].is_text)
      return class_text(domain.characters) +
             (range == "1" && !shape_.variables[id].is_array() ? "" : fmt::format("{{{}}}", range));
    // A number that is too long for arithmetic is a text of digits.
    const Term& power = domain.highest.is("-") ? domain.highest.parts[0] : domain.highest;
    if (power.is("^") && power.parts[0].text == "10" && value_of(power.parts[1]) > most_written_digits &&
        value_of(domain.lowest) <= 1)
      return fmt::format("{}[1-9][0-9]{{0..{}}}", value_of(domain.lowest) == 0 ? "\"0\" or " : "",
                         text_of(plus(power.parts[1], -1)));
    if (domain.decimals == 0) return range;
    return fmt::format("{} decimals {}{}", range, domain.has_fixed_decimals ? "" : "0..", domain.decimals);
  }

  std::vector<std::string> traits_of(int id, Fact::Kind kind) const {
    std::vector<std::string> traits;
    for (const Fact& fact : facts_) {
      if (fact.kind != kind || fact.variable != id) continue;
      std::string trait = fact.text;
      for (std::size_t place = 0; kind == Fact::Kind::trait && place < fact.term.parts.size(); ++place)
        trait.append(place == 0 ? " " : " of ").append(text_of(fact.term.parts[place]));
      add_once(traits, trait);
    }

    // Each second trait says no more than the first.
    constexpr std::pair<std::string_view, std::string_view> implied[] = {
        {"permutation", "distinct"},
        {"strictly sorted", "distinct|sorted"},
        {"strictly descending", "distinct|descending"},
        {"tree", "simple|connected|directed|dag"},
        {"dag", "directed"},
        {"convex polygon", "simple polygon|simple"}};
    for (const auto& pair : implied) {
      if (std::find(traits.begin(), traits.end(), pair.first) != traits.end())
        std::erase_if(traits, [&](const std::string& trait) { return is_one_of(trait, pair.second); });
    }
    if (traits.size() == 1 && traits.front() == "directed") traits.clear();
    return traits;
  }

  const Fact* difference_of(int id) const {
    const auto found = std::find_if(facts_.begin(), facts_.end(), [&](const Fact& fact) {
      if (fact.kind != Fact::Kind::require || !fact.term.is("!=") || !fact.term.parts[0].is_variable() ||
          !fact.term.parts[1].is_variable())
        return false;
      const auto [low, high] = std::minmax(fact.term.parts[0].variable, fact.term.parts[1].variable);
      return low == id && high == id + 1 && fact.term.parts[0].parts.empty() &&
             fact.term.parts[1].parts.empty();
    });
    return found == facts_.end() ? nullptr : &*found;
  }

  bool is_plain(int id) const {
    return !shape_.variables[id].is_array() && !shape_.variables[id].takes_line &&
           traits_of(id, Fact::Kind::trait).empty();
  }

  // "u v: 1..n" with what relates the two, if the variable and the next make such a pair.
  std::optional<std::string> pair_text(int id) {
    if (!is_plain(id) || !is_plain(id + 1)) return std::nullopt;
    const std::vector<std::string> graph = traits_of(id, Fact::Kind::graph);
    const Domain& first = domains_[id];
    const Domain& second = domains_[id + 1];
    const auto text = [&](const Term& term) { return text_of(term); };
    const bool is_strict = text(second.lowest) == text(plus(variable_term(id), 1));
    const bool is_ordered = (is_strict || text(second.lowest) == names_[id]) && first.options.empty() &&
                            !shape_.variables[id].is_text &&
                            (text(first.highest) == text(second.highest) ||
                             text(first.highest) == text(plus(second.highest, -1)) || first.is_guessed);
    const Fact* difference = difference_of(id);
    const bool is_same = values_text(id) == values_text(id + 1);
    const bool is_guessed_edge = !graph.empty() && (first.is_guessed || second.is_guessed) &&
                                 text(first.highest) == text(second.highest);
    if (!(is_ordered && !graph.empty()) && !(is_same && (difference != nullptr || !graph.empty())) &&
        !is_guessed_edge)
      return std::nullopt;
    if (difference != nullptr) written_.push_back(difference);
    const bool has_no_loops = std::any_of(graph.begin(), graph.end(), [](const std::string& trait) {
      return is_one_of(trait, "tree|simple|dag");
    });
    const bool is_distinct = difference != nullptr && !has_no_loops;
    const std::string_view trait = is_ordered    ? (is_strict || is_distinct ? " strictly sorted" : " sorted")
                                   : is_distinct ? " distinct"
                                                 : "";
    const Term& lowest =
        !is_ordered && value_of(second.lowest) < value_of(first.lowest) && value_of(second.lowest)
            ? second.lowest
            : first.lowest;
    return fmt::format("{} {}: {}{}", names_[id], names_[id + 1],
                       is_same ? values_text(id) : range_text(lowest, second.highest), trait);
  }

  std::string field_text(int id, const std::string& rows = "") const {
    const Variable& variable = shape_.variables[id];
    std::string text = names_[id] + rows;
    if (variable.is_array()) {
      const std::string letter = shape_.index_at(shape_.step_of(id));
      const bool is_indexed =
          has_index(domains_[id].lowest, letter) || has_index(domains_[id].highest, letter);
      const std::string count =
          variable.count ? text_of(*variable.count)
                         : fmt::format("1..{}", text_of(number_term(rounded_up(
                                                    static_cast<Number>(seen_.variables[id].most_on_line)))));
      text += is_indexed ? fmt::format("[{} in 1..{}]", letter, count) : fmt::format("[{}]", count);
    }
    text.append(": ").append(values_text(id));
    for (const std::string& trait : traits_of(id, Fact::Kind::trait)) text.append(" ").append(trait);
    return variable.is_array() && !variable.count ? text + " until eol" : text;
  }

  void note_guesses(Line& line, const std::vector<int>& ids) const {
    for (const int id : ids) {
      const bool has_guess = std::any_of(facts_.begin(), facts_.end(), [&](const Fact& fact) {
        return fact.variable == id && fact.sentence == none;
      });
      if (domains_[id].is_guessed || has_guess ||
          (shape_.variables[id].is_array() && !shape_.variables[id].count))
        add_once(line.guessed, names_[id]);
    }
  }

  Line line_of(const Step& step) {
    Line line;
    std::vector<std::string> fields;
    const std::vector<int>& ids = step.variables;
    for (std::size_t place = 0; place < ids.size(); ++place) {
      const int id = ids[place];
      if (auto pair = place + 1 < ids.size() ? pair_text(id) : std::nullopt) {
        fields.push_back(std::move(*pair));
        ++place;
        continue;
      }
      std::string names;
      for (;
           place + 1 < ids.size() && is_plain(ids[place]) && is_plain(ids[place + 1]) &&
           difference_of(ids[place + 1]) == nullptr && values_text(ids[place]) == values_text(ids[place + 1]);
           ++place) {
        names.append(names_[ids[place]]).append(" ");
      }
      fields.push_back(names + field_text(ids[place]));
    }
    line.text = join(fields, ", ");
    if (step.kind == Step::Kind::form) {
      const bool is_number = number_in(step.literal) >= 0;
      line.text = trim(fmt::format(
          "{} {}", is_number ? step.literal : to_text({Term::Kind::text, step.literal}), line.text));
    }
    note_guesses(line, ids);
    return line;
  }

  bool uses_block_index(int block) const {
    const int end = shape_.end_of(block);
    for (int at = block + 1; at < end; ++at) {
      for (const int id : shape_.steps[at].variables) {
        const auto& count = shape_.variables[id].count;
        const bool is_in_bounds = shape_.rows_of(at) == block && (has_index(domains_[id].lowest, "i") ||
                                                                  has_index(domains_[id].highest, "i"));
        if (is_in_bounds || (count && has_index(*count, "i") && shape_.block_of(at) == block)) return true;
      }
    }
    return std::any_of(facts_.begin(), facts_.end(), [&](const Fact& fact) {
      return fact.step > block && fact.step < end && has_index(fact.term, "i");
    });
  }

  std::string block_traits(int block) const {
    const Step& step = shape_.steps[block];
    const std::vector<int>& ids = shape_.steps[block + 1].variables;
    std::vector<std::string> traits =
        ids.empty() ? std::vector<std::string>() : traits_of(ids.front(), Fact::Kind::graph);
    std::string once;
    const bool is_simple = std::any_of(traits.begin(), traits.end(), [](const std::string& trait) {
      return is_one_of(trait, "simple|tree");
    });
    for (const Fact& fact : facts_) {
      if (fact.kind != Fact::Kind::block_trait || shape_.block_of(shape_.step_of(fact.variable)) != block ||
          is_simple)
        continue;
      const bool is_whole_row = fact.term.parts.size() == ids.size() && shape_.end_of(block) == block + 2;
      if (fact.text == "once")
        once += fact.term.parts.front().text;
      else
        add_once(traits, is_whole_row ? fact.text : text_of(call(fact.text, fact.term.parts)));
    }
    if (!once.empty()) traits.push_back("once " + to_text({Term::Kind::text, once}));
    if (!step.count)
      traits.push_back("until " + (step.literal.empty() ? "eof" : to_text({Term::Kind::text, step.literal})));

    return traits.empty() ? "" : " " + join(traits, " ");
  }

  Lines block_lines(int block) {
    const Step& step = shape_.steps[block];
    const int end = shape_.end_of(block);
    const std::string count =
        step.count
            ? text_of(*step.count)
            : "1.." + text_of(number_term(rounded_up(static_cast<Number>(seen_.most_repetitions + 1))));
    const bool is_indexed = uses_block_index(block);
    const std::string head = is_indexed ? fmt::format("for i in 1..{} {{", count) : count + " times {";
    const std::string tail = "}" + block_traits(block);
    Lines inner = lines_of(block + 1, end);
    const std::vector<int>& ids = shape_.steps[block + 1].variables;
    if (!step.count && !ids.empty()) add_once(inner.front().guessed, names_[ids.front()]);
    if (inner.size() == 1 && ids.size() == 1 && !is_indexed && tail == "}" && !step.is_tests &&
        shape_.variables[ids[0]].is_array() && shape_.variables[ids[0]].count &&
        traits_of(ids[0], Fact::Kind::trait).size() == matrix_traits(ids[0])) {
      return {{field_text(ids[0], fmt::format("[{}]", count)), inner.front().guessed}};
    }
    if (inner.size() == 1)
      return {{fmt::format("{} {} {}", head, inner.front().text, tail), inner.front().guessed}};
    for (Line& line : inner) line.text.insert(0, "  ");
    inner.insert(inner.begin(), {head});
    inner.push_back({tail});
    return inner;
  }

  // Other traits are those of each row.
  std::size_t matrix_traits(int id) const {
    const std::vector<std::string> traits = traits_of(id, Fact::Kind::trait);
    return std::count_if(traits.begin(), traits.end(), [](const std::string& trait) {
      return trait == "symmetric" || trait == "distinct" || trait.starts_with("diagonal") ||
             trait.starts_with("total");
    });
  }

  Lines lines_of(int from, int to) {
    Lines lines;
    for (int at = from; at < to; ++at) {
      const Step& step = shape_.steps[at];
      if (step.kind == Step::Kind::open) {
        for (Line& line : block_lines(at)) lines.push_back(std::move(line));
        at = shape_.end_of(at);
      } else {
        lines.push_back(line_of(step));
        if (step.kind == Step::Kind::form && shape_.steps[at - 1].kind == Step::Kind::form)
          lines.back().text.insert(0, "| ");
      }
      for (const Fact& fact : facts_) {
        if (fact.step != at || std::find(written_.begin(), written_.end(), &fact) != written_.end()) continue;
        const std::vector<Term>& parts = fact.term.parts;
        const std::string condition = fact.text.empty()
                                          ? text_of(fact.term)
                                          : fmt::format("{} for {} in {}..{}", text_of(parts[0]), fact.text,
                                                        text_of(parts[1]), text_of(parts[2]));
        if (step.kind == Step::Kind::form)
          lines.back().text.append(", require ").append(condition);
        else if (lines.back().text != "require " + condition)
          lines.push_back({"require " + condition});
      }
    }
    return lines;
  }

  const Shape& shape_;
  const Observations& seen_;
  const Facts& facts_;
  std::vector<Domain> domains_;
  std::vector<std::string> names_;
  std::vector<const Fact*> written_;  ///< Conditions that became a trait.
};

}  // namespace

WrittenDraft write_draft(const Shape& shape, const Observations& seen, const Facts& facts) {
  return DraftWriter(shape, seen, facts).write();
}

}  // namespace judge::input::infer
