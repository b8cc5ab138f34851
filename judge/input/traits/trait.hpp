#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "input/draw/random.hpp"
#include "input/model/domain.hpp"
#include "input/style.hpp"

namespace judge::input {

/// One trait where it is written, with the input up to the start of its list.
struct TraitUse {
  const Field& field;
  const Traits& traits;
  const WrittenTrait& trait;
  const Values& values;
};

/// A list that is to be changed until it has the trait.
struct TraitList : TraitUse {
  const Domain& domain;
  std::vector<Integer>& list;
  std::string_view characters;         ///< If the list is a text: what the values of the domain stand for.
  const Integer* allowance = nullptr;  ///< What a `total` leaves for it.
  TreeMode tree = TreeMode::uniform;   ///< The shape to give it, if it stands for a tree.
};

/// A list as far as it has been checked.
struct ListSoFar {
  const Field* field = nullptr;
  std::size_t offset = 0;  ///< Of its start in the input.
  std::size_t count = 0;
  Element last;

  std::string shown(const Element& element) const;
};

struct ListFault {
  std::size_t offset = 0;
  std::string message;  ///< To follow the name of the list.
};

/// Checks one trait, an element at a time, for the reader, the generator and the enumerator alike.
class TraitCheck {
 public:
  virtual ~TraitCheck() = default;
  virtual void start(const TraitUse& use) = 0;
  /// What is wrong with the next element, in words that follow "a[3] = 5".
  virtual std::optional<std::string> add(const ListSoFar& list, const Element& next, std::size_t offset) = 0;
  virtual std::optional<ListFault> finish(const ListSoFar& /*list*/) const { return std::nullopt; }
  /// Whether `finish` will fail whatever follows, if no number is negative.
  virtual bool is_hopeless() const { return false; }
};

template <typename Check>
std::unique_ptr<TraitCheck> make_check() {
  return std::make_unique<Check>();
}

/// The check of a trait that needs its whole list. `Fault` says what is wrong, in words that follow its name.
template <std::optional<std::string> (*Fault)(const TraitUse&, const std::vector<Integer>&)>
class WholeListCheck : public TraitCheck {
  void start(const TraitUse& use) override {
    use_.emplace(use);
    list_.clear();
  }

  std::optional<std::string> add(const ListSoFar& /*list*/, const Element& next,
                                 std::size_t /*offset*/) override {
    list_.push_back(next.number);
    return std::nullopt;
  }

  std::optional<ListFault> finish(const ListSoFar& list) const override {
    std::optional<std::string> message = Fault(*use_, list_);
    return message ? std::optional(ListFault{list.offset, std::move(*message)}) : std::nullopt;
  }

  std::optional<TraitUse> use_;
  std::vector<Integer> list_;
};

/// What a trait may stand on. The first four are lists.
namespace on {
enum : unsigned {
  integers = 1,
  numbers = 2,
  texts = 4,
  characters = 8,
  field = 16,
  block = 32,
  edges = 64,
  values = 128,  ///< Each number or text on its own.
  pairs = 256,   ///< On a block. Its list is the two numbers of each repetition in turn.
};
}

struct ListGuards;

/// All that is known of one trait. What it does not need stays empty.
struct TraitKind {
  enum class Argument { none, integer, number, range, list };

  std::string_view words;
  Trait id = Trait::other;
  unsigned stands_on = 0;
  Argument argument = Argument::none;
  std::unique_ptr<TraitCheck> (*check)() = nullptr;
  /// These two change a list as little as they must, and may fail: it is checked afterwards.
  void (*fit)(const TraitList&, Random&) = nullptr;  ///< For the generator, which otherwise uses `repair`.
  void (*repair)(const TraitList&) = nullptr;        ///< After an edit.
  bool fits_last = false;
  bool (*admits)(const TraitUse&,
                 const Element&) = nullptr;  ///< In place of all those, if it is `on::values`.
  void (*guard)(ListGuards&, const WrittenTrait&) = nullptr;  ///< What it asks of earlier numbers.
  /// For an exported validator: a condition on {list}, {low}, {high} and {options}.
  std::string_view python;
};

std::span<const TraitKind* const> all_trait_kinds();

/// Whether the trait is about the elements of the field's list, or else about the characters of each text.
inline bool is_about_list(const WrittenTrait& trait, const Field& field) {
  return (trait.kind->stands_on & (field.is_text ? on::texts : on::integers | on::numbers)) != 0;
}
inline bool is_about_values(const WrittenTrait& trait) { return trait.kind->stands_on == on::values; }

inline bool has_trait_on(const Traits& traits, unsigned places) {
  return std::any_of(traits.written.begin(), traits.written.end(),
                     [&](const WrittenTrait& trait) { return (trait.kind->stands_on & places) != 0; });
}

/// Gives a drawn list the trait, unless the generator sees to that by itself.
inline void fit_trait(const TraitList& drawn, Random& random) {
  const TraitKind& kind = *drawn.trait.kind;
  if (kind.fit) return kind.fit(drawn, random);
  if (kind.id == Trait::other && kind.repair) kind.repair(drawn);
}

inline bool is_about_characters(const WrittenTrait& trait, const Field& field) {
  return field.is_text && (trait.kind->stands_on & on::characters) != 0;
}

}  // namespace judge::input
