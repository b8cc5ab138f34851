#include "input/traits/once.hpp"

#include <algorithm>
#include <vector>

#include "input/draw/drawing.hpp"

namespace judge::input {
namespace {

/// Writes `character` over one that it may replace, starting the search at a random place.
bool place_in(Random& random, const Field& field, std::string& text, char character,
              std::string_view placed) {
  const std::size_t start = random.below(text.size());
  for (std::size_t step = 0; step < text.size(); ++step) {
    char& old = text[(start + step) % text.size()];
    if (has_character(placed, old) || !has_character(replacements_for(field, text, old), character)) continue;
    old = character;
    return true;
  }
  return false;
}

/// If its class holds nothing else, a text is drawn with the very characters that are yet to be placed.
void place_where_nothing_else_fits(Random& random, std::string characters,
                                   const std::vector<std::string*>& texts) {
  random.shuffle(characters);
  std::size_t next = 0;
  const std::string all = characters;
  for (std::string* text : texts) {
    for (char& each : *text) {
      if (has_character(all, each) && next < characters.size()) each = characters[next++];
    }
  }
}

struct OwnedText {
  const Field* field = nullptr;
  std::string* text = nullptr;
};

bool place_each(Random& random, const std::string& characters, const std::vector<OwnedText>& texts) {
  std::vector<std::string*> holding;
  for (const OwnedText& each : texts) {
    if (each.text->find_first_of(characters) != std::string::npos) holding.push_back(each.text);
  }
  place_where_nothing_else_fits(random, characters, holding);
  for (const char character : characters) {
    bool placed = std::any_of(holding.begin(), holding.end(),
                              [&](const std::string* text) { return has_character(*text, character); });
    const std::size_t start = random.below(texts.size());
    for (std::size_t step = 0; step < texts.size() && !placed; ++step) {
      const OwnedText& each = texts[(start + step) % texts.size()];
      placed = place_in(random, *each.field, *each.text, character, characters);
    }
    if (!placed) return false;
  }
  return true;
}

/// Clears the repeats, then writes what is missing over the last plain characters.
void repair_once(const TraitList& edited) {
  const std::string& once = edited.traits.once;
  const auto character = [&](const Integer& value) { return edited.characters[value.small()]; };
  const std::size_t plain = edited.characters.find_first_not_of(once);
  std::string missing = once;
  for (Integer& value : edited.list) {
    if (has_character(once, character(value)) && std::erase(missing, character(value)) == 0 &&
        plain != std::string::npos)
      value = plain;
  }
  std::erase_if(missing, [&](char wanted) { return !has_character(edited.characters, wanted); });
  for (auto value = edited.list.rbegin(); value != edited.list.rend() && !missing.empty(); ++value) {
    if (has_character(once, character(*value))) continue;
    *value = edited.characters.find(missing.back());
    missing.pop_back();
  }
}

}  // namespace

extern const TraitKind once_trait{.words = "once",
                                  .id = Trait::once,
                                  .stands_on = on::characters | on::block,
                                  .repair = repair_once,
                                  .python = "once([{list}], {once})"};

std::optional<std::size_t> OnceCheck::add(std::string_view text) {
  for (std::size_t at = text.find_first_of(wanted); at != std::string::npos;
       at = text.find_first_of(wanted, at + 1)) {
    if (has_character(seen, text[at])) return at;
    seen += text[at];
  }
  return std::nullopt;
}

std::optional<char> OnceCheck::missing() const {
  const std::size_t at = wanted.find_first_not_of(seen);
  return at == std::string::npos ? std::nullopt : std::optional(wanted[at]);
}

bool place_once(Random& random, const Field& field, std::string& text) {
  return place_each(random, field.traits.once, {{&field, &text}});
}

bool place_once(Drawing& drawing, const Block& block) {
  std::vector<OwnedText> texts;
  for (const Id id : block.variables) {
    const Variable& variable = drawing.syntax.variables[id];
    if (!variable.type.is_text) continue;
    Column& column = drawing.values.columns[id];
    column.summary.reset();
    const Slice slice = column.values(block.depth, column.levels[block.depth].size() - 1);
    for (std::size_t at = slice.begin; at < slice.end; ++at)
      texts.push_back({&drawing.syntax.fields[variable.fields[0]], &column.texts[at]});
  }
  return place_each(drawing.random, block.traits.once, texts) ||
         drawing.dead_end(block.traits.span(Trait::once));
}

std::string replacements_for(const Field& field, std::string_view text, char old) {
  std::string found;
  for (const Option& option : field.options) {
    const Piece& only = option.pieces[0];
    if (text.size() == 1 && option.pieces.size() == 1 && (only.is_class || only.characters.size() == 1)) {
      found += only.characters;
      continue;
    }
    for (const Piece& piece : option.pieces) {
      if (piece.is_class && has_character(piece.characters, old)) return piece.characters;
    }
  }
  return found;
}

}  // namespace judge::input
