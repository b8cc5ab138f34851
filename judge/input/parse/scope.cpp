#include "input/parse/scope.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "input/model/limits.hpp"

namespace judge::input {

const Scope::Entry* Scope::find(const std::string& name) const {
  const auto entry = std::find_if(entries_.rbegin(), entries_.rend(),
                                  [&](const Entry& each) { return each.visible && each.name == name; });
  return entry == entries_.rend() ? nullptr : &*entry;
}

void Scope::check_new(const Token& name) const {
  if (const Entry* earlier = find(name.text); earlier && !earlier->closed) {
    tokens_.fail(name.span, fmt::format("'{}' is already declared, expected a new name", name.text));
  }
  if (std::max(entries_.size(), syntax_.indices.size()) >= limits::names) {
    tokens_.fail(name.span, fmt::format("too many names, expected at most {}", limits::names));
  }
}

Id Scope::declare_variable(const Token& name, Type type, int depth, std::optional<std::size_t> choice) {
  check_new(name);
  Entry entry{.name = name.text, .visible = false};
  Id id = syntax_.variables.size();
  for (std::size_t at = choice.value_or(mark()); at < mark(); ++at) {
    const Entry& other = entries_[at];
    if (other.name != name.text || other.from_let || other.reference.op != Op::variable) continue;
    if (syntax_.variables[other.reference.id].type == type) id = other.reference.id;
    if (syntax_.variables[other.reference.id].type != type) entry.ambiguous = true;
  }
  if (id == syntax_.variables.size()) {
    syntax_.variables.push_back({.name = name.text, .span = name.span, .type = type, .depth = depth});
  }
  type.rank -= depth;
  entry.reference = {.op = Op::variable, .type = type, .id = id, .known_from = name.span.end};
  entries_.push_back(std::move(entry));
  return id;
}

Id Scope::declare_index(const Token& name, Range range) {
  check_new(name);
  const Id id = syntax_.indices.size();
  entries_.push_back({name.text, {.op = Op::index, .id = id, .known_from = range.span.end}});
  syntax_.indices.push_back({name.text, std::move(range)});
  return id;
}

void Scope::declare_alias(const Token& name, Expr meaning) {
  check_new(name);
  entries_.push_back({.name = name.text, .reference = std::move(meaning), .from_let = true});
}

Id Scope::declare_state(const Token& name, Type type, bool changes) {
  const Id id = syntax_.states.size();
  declare_alias(name, {.op = Op::state, .type = type, .id = id});
  entries_.back().changes = changes;
  syntax_.states.push_back({name.text, type.rank > 0});
  return id;
}

void Scope::note_change(Id state, Type type, std::size_t place) {
  for (Entry& entry : entries_) {
    if (entry.reference.op != Op::state || entry.reference.id != state) continue;
    entry.reference.type = type;
    entry.reference.known_from = place;
  }
}

void Scope::set_visible(std::size_t mark, bool visible) {
  for (std::size_t at = mark; at < entries_.size(); ++at) entries_[at].visible = visible;
}

void Scope::drop_indices(std::size_t mark) {
  const auto is_index = [](const Entry& entry) { return entry.reference.op == Op::index; };
  entries_.erase(std::remove_if(entries_.begin() + mark, entries_.end(), is_index), entries_.end());
}

void Scope::close_block(std::size_t mark, const Block& block) {
  drop_indices(mark);
  blocks_.pop_back();
  const auto is_from_let = [](const Entry& entry) { return entry.from_let; };
  entries_.erase(std::remove_if(entries_.begin() + mark, entries_.end(), is_from_let), entries_.end());
  for (std::size_t at = mark; at < entries_.size(); ++at) {
    Entry& entry = entries_[at];
    entry.visible = entry.closed = true;
    entry.reference.type.rank = syntax_.variables[entry.reference.id].type.rank - block.depth;
    entry.reference.known_from = block.span.end;
  }
}

Expr Scope::refer_to(const Token& name) const {
  const Entry* entry = find(name.text);
  if (!entry) {
    std::vector<std::string> known;
    for (const Entry& each : entries_) {
      if (each.visible) known.push_back(each.name);
    }
    const auto nearest = name.text.size() > 1 ? nearest_word(name.text, known) : std::nullopt;
    tokens_.fail(
        name.span, fmt::format("unknown name '{}'", clip(name.text, 40)),
        nearest ? fmt::format("did you mean '{}'?", *nearest) : "a name can be used only after its field");
  }
  if (entry->closed && entry->ambiguous) {
    tokens_.fail(name.span, fmt::format("'{}' has different types in different alternatives", name.text),
                 "give them different names");
  }
  Expr reference = entry->reference;
  reference.span = name.span;
  // A later line of the block may have changed it in the repetition before.
  if (entry->changes && !blocks_.empty())
    reference.known_from = std::max(reference.known_from, blocks_.back() + 1);
  return reference;
}

}  // namespace judge::input
