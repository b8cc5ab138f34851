#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "input/draw/random.hpp"
#include "input/model/domain.hpp"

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
};

/// A number, a text, or the code of a character.
struct Element {
  Integer number;
  std::string text;
  auto operator<=>(const Element&) const = default;  // NOLINT(modernize-use-nullptr)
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

/// What a trait may stand on. The first four are lists.
namespace on {
enum : unsigned { integers = 1, numbers = 2, texts = 4, characters = 8, field = 16, block = 32, edges = 64 };
}

struct ListGuards;

/// All that is known of one trait. What it does not need stays empty.
struct TraitKind {
  enum class Argument { none, integer, number, range };

  std::string_view words;
  Trait id = Trait::other;
  unsigned stands_on = 0;
  Argument argument = Argument::none;
  std::unique_ptr<TraitCheck> (*check)() = nullptr;
  /// These two change a list as little as they must, and may fail: it is checked afterwards.
  void (*fit)(const TraitList&, Random&) = nullptr;  ///< For the generator.
  void (*repair)(const TraitList&) = nullptr;        ///< After an edit.
  bool fits_last = false;
  void (*guard)(ListGuards&, const WrittenTrait&) = nullptr;  ///< What it asks of earlier numbers.
  /// For an exported validator: a condition on {list}, {low}, {high} and {options}.
  std::string_view python;
};

std::span<const TraitKind* const> all_trait_kinds();

/// Whether the trait is about the elements of the field's list, or else about the characters of each text.
inline bool is_about_list(const WrittenTrait& trait, const Field& field) {
  return (trait.kind->stands_on & (field.is_text ? on::texts : on::integers | on::numbers)) != 0;
}
inline bool is_about_characters(const WrittenTrait& trait, const Field& field) {
  return field.is_text && (trait.kind->stands_on & on::characters) != 0;
}

}  // namespace judge::input
