#include "input/draw/texts.hpp"

#include <algorithm>
#include <iterator>

#include "input/draw/lists.hpp"
#include "input/draw/numbers.hpp"
#include "input/model/evaluate.hpp"
#include "input/traits/once.hpp"

namespace judge::input {
namespace {

/// The members that pass the test, or all of them if none does.
template <typename Test>
std::string preferring(const std::string& members, const Test& test) {
  std::string kept;
  std::copy_if(members.begin(), members.end(), std::back_inserter(kept), test);
  return kept.empty() ? members : kept;
}

const Alphabet& alphabet_of(Drawing& drawing, const Field& field, const Piece& piece) {
  const auto [entry, added] = drawing.alphabets.try_emplace(&piece);
  Alphabet& alphabet = entry->second;
  if (!added) return alphabet;
  alphabet.all = preferring(piece.characters, [&](char c) {
    return !has_character(drawing.withheld, c) && !has_character(field.traits.once, c);
  });
  alphabet.few =
      preferring(alphabet.all, [&](char c) { return has_character(drawing.style.character_pool, c); });
  if (!drawing.style.character_pool.empty() && alphabet.few.size() > 1) alphabet.all = alphabet.few;
  Random fixed(drawing.swarm.fields[field.id].seed);
  fixed.shuffle(alphabet.few);
  alphabet.few.resize(std::min<std::size_t>(alphabet.few.size(), 1 + fixed.below(3)));
  return alphabet;
}

void copy_with_edits(Random& random, std::string_view earlier, std::string_view allowed, std::string& part) {
  if (earlier.empty()) return;
  const std::size_t shift = earlier.size() > part.size() ? random.below(earlier.size() - part.size() + 1) : 0;
  const std::size_t left_as_drawn = random.below(part.size() + 1);
  for (std::size_t at = 0; at < part.size(); ++at) {
    const char copied = earlier[(shift + at) % earlier.size()];
    if (at != left_as_drawn && has_character(allowed, copied)) part[at] = copied;
  }
}

std::string draw_characters(Drawing& drawing, const Modes& modes, const Alphabet& alphabet,
                            std::size_t length) {
  Random& random = drawing.random;
  const bool patterned = modes.text != TextMode::whole_class && modes.text != TextMode::dominant;
  const bool use_few = modes.text == TextMode::few_characters || (patterned && alphabet.few.size() > 1);
  const std::string& characters = use_few ? alphabet.few : alphabet.all;
  const std::size_t period = 2 + modes.seed % 3;
  const std::size_t mean_run = 2 + length / (2 + modes.seed % 7);
  std::string part(length, ' ');
  for (std::size_t at = 0; at < length; ++at) {
    if (modes.text == TextMode::dominant && !random.one_in(10)) {
      part[at] = alphabet.few[0];
    } else if (modes.text == TextMode::long_runs && at > 0 && !random.one_in(mean_run)) {
      part[at] = part[at - 1];
    } else if (modes.text == TextMode::periodic && at >= period) {
      part[at] = part[at - period];
    } else if (modes.text == TextMode::palindrome && 2 * at >= length) {
      part[at] = part[length - 1 - at];
    } else {
      part[at] = random.pick(characters);
    }
  }
  if (modes.text == TextMode::edited) copy_with_edits(random, drawing.latest_text, alphabet.all, part);
  return part;
}

/// Replaces the characters from `begin` on that would be a space at an end or make a run too long.
void replace_barred_characters(Drawing& drawing, const Field& field, const Alphabet& alphabet,
                               std::size_t begin, std::size_t length, std::string& text) {
  const auto replace = [&](std::size_t at) {
    const bool at_end = at == 0 || at + 1 == length;
    const auto differs = [&](char c) { return c != text[at] && !(at_end && c == ' '); };
    const bool keep_to_few = drawing.modes_of(field).text != TextMode::whole_class &&
                             std::any_of(alphabet.few.begin(), alphabet.few.end(), differs);
    text[at] = drawing.random.pick(preferring(keep_to_few ? alphabet.few : alphabet.all, differs));
  };
  if (begin == text.size()) return;
  if (begin == 0 && text.front() == ' ') replace(0);
  if (text.size() == length && text.back() == ' ') replace(length - 1);
  if (!field.traits.has(Trait::runs)) return;
  const std::int64_t longest = evaluate(field.traits.argument(Trait::runs), drawing.values).clamped();
  std::int64_t run = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    run = at > 0 && text[at] == text[at - 1] ? run + 1 : 1;
    if (run <= longest || at < begin) continue;
    replace(at);
    run = 1;
  }
}

std::optional<Integer> draw_length(Drawing& drawing, const Field& field, std::size_t name, Interval lengths,
                                   const TextLimits& limits) {
  const Id id = field.variables[name];
  if (const auto& narrowed = drawing.syntax.variables[id].narrowed)
    lengths = intersection(lengths, *narrowed);
  if (limits.longest) lengths.high = std::min(lengths.high, *limits.longest);
  lengths.low = std::max(lengths.low, Integer(field.traits.once.size()));
  if (lengths.empty()) return std::nullopt;
  if (!limits.guarded || drawing.syntax.guards_of[id].empty()) return drawing.pick_shape(lengths);
  Domain domain;
  domain.assign(lengths);
  return draw_guarded(drawing, field, name, domain);
}

std::string fill_option(Drawing& drawing, const Field& field, const Option& option, std::size_t length,
                        std::size_t spare) {
  std::string text;
  for (const Piece& piece : option.pieces) {
    if (!piece.is_class) {
      text += piece.characters;
      continue;
    }
    const Alphabet& alphabet = alphabet_of(drawing, field, piece);
    const std::size_t begin = text.size();
    text +=
        draw_characters(drawing, drawing.modes_of(field), alphabet, length_of(piece, spare, drawing.values));
    replace_barred_characters(drawing, field, alphabet, begin, length, text);
  }
  return text;
}

/// Gives the text the traits that know it only as a list of characters, and returns whether it has them.
bool fit_characters(Drawing& drawing, const Field& field, const Option& option, std::string& text) {
  std::string characters;
  for (const Piece& piece : option.pieces) {
    std::copy_if(piece.characters.begin(), piece.characters.end(), std::back_inserter(characters),
                 [&](char member) { return !has_character(characters, member); });
  }
  Domain ranks;
  ranks.assign({0, Integer(characters.size()) - 1});
  std::vector<Integer> list;
  list.reserve(text.size());
  for (const char character : text) list.emplace_back(characters.find(character));
  for (const WrittenTrait& trait : field.traits.written) {
    if (trait.id == Trait::other && is_about_characters(trait, field))
      fit_trait({{field, field.traits, trait, drawing.values}, ranks, list, characters}, drawing.random);
  }
  for (std::size_t at = 0; at < text.size(); ++at) list[at] = text[at] = characters[list[at].small()];
  return matches(option, text, drawing.values) && passes(ListCheck(field, true), drawing.values, list);
}

bool admit_text(Drawing& drawing, const Field& field, std::size_t name, std::string& text) {
  const std::optional<Interval>& lengths = drawing.syntax.variables[field.variables[name]].narrowed;
  const auto fits = [&](const Element& value) {
    return (!lengths || lengths->contains(value.text.size())) &&
           std::any_of(field.options.begin(), field.options.end(),
                       [&](const Option& option) { return matches(option, value.text, drawing.values); });
  };
  std::optional<Element> found = random_admitted(field, drawing.values, {0, text}, {}, fits, drawing.random);
  if (found) text = std::move(found->text);
  return found.has_value();
}

bool spells_withheld(const Drawing& drawing, const Option& option) {
  return std::any_of(option.pieces.begin(), option.pieces.end(), [&](const Piece& piece) {
    return !piece.is_class && piece.characters.find_first_of(drawing.withheld) != std::string::npos;
  });
}

}  // namespace

std::optional<std::string> draw_text(Drawing& drawing, const Field& field, std::size_t name,
                                     const TextLimits& limits) {
  const std::size_t options = field.options.size();
  const std::size_t first = pick_mixed(drawing.random, drawing.modes_of(field), options, drawing.progress);
  drawing.last_dead_end = {field.span};
  for (std::size_t step = 0; step < options; ++step) {
    const Option& option = field.options[(first + step) % options];
    if (options > 1 && spells_withheld(drawing, option)) continue;
    const Interval lengths = lengths_of(option, drawing.values);
    const std::optional<Integer> length = draw_length(drawing, field, name, lengths, limits);
    if (!length) continue;
    drawing.grow(*length + 1, 1);
    std::string text = fill_option(drawing, field, option, length->small(), (*length - lengths.low).small());
    if (field.traits.has(Trait::once) && !place_once(drawing.random, field, text)) continue;
    if (field.traits.has(Trait::other) && !fit_characters(drawing, field, option, text)) continue;
    if (field.has_value_traits && !admit_text(drawing, field, name, text)) continue;
    if (field.traits.until == Until::sentinel && text == field.traits.sentinel) continue;
    drawing.latest_text = text;
    return text;
  }
  ++drawing.cells;
  return std::nullopt;
}

}  // namespace judge::input
