#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "input/model/domain.hpp"
#include "input/read/reading.hpp"
#include "input/traits/list_check.hpp"

namespace judge::input {

/// Reads and checks the values of one field, each time it comes up. Throws a Rejection.
class FieldReader {
 public:
  FieldReader(Reading& reading, const Field& field);

  /// A matrix reads its line breaks too.
  void read();
  // For a list that runs across the repetitions of a block.
  void start_list();
  void finish_list() const;
  void finish_totals() const;

  std::size_t offset() const { return offset_; }  ///< Where it last started.

 private:
  struct Spent {
    Integer amount;
    std::size_t exceeded_at = 0;
  };

  bool bounds_are_unchanged();
  void read_matrix();
  void read_array(std::size_t bracket);
  bool array_ends(std::size_t length, const Interval& counts);
  void check_parents(const std::vector<std::size_t>& offsets, std::int64_t first_index);
  void read_value(std::size_t name);
  std::string_view take_word(std::size_t name);
  void read_number(std::size_t name);
  void check_range(std::size_t name, std::string_view word, const Integer& value) const;
  bool check_square(std::string_view word, const Integer& value) const;
  void read_text(std::size_t name);
  void check_options(std::size_t name, std::string_view text) const;
  void check_characters(std::size_t name, std::string_view text);
  void check_value(std::size_t name, std::string_view word, const Element& value) const;
  void spend(std::size_t total, const Integer& amount, std::size_t offset);
  [[noreturn]] void reject_total(std::size_t total) const;
  [[noreturn]] void reject(std::size_t name, std::string_view word, const std::string& fault) const;
  std::string path_of(std::size_t name) const;

  Reading& reading_;
  const Field& field_;
  bool is_watched_;  ///< More than its domain has a say about each number: an override, or an observer.
  std::size_t offset_ = 0;
  Domain domain_;
  bool domain_is_current_ = false;
  std::size_t visit_ = 0;  ///< How often its block had been left when it was last read.
  std::int64_t subscripts_[2] = {};
  Integer lengths_[2];
  ListCheck list_{field_};
  ListCheck characters_{field_, true};
  std::vector<Spent> spent_;
};

/// Throws a Rejection if the line goes on.
void expect_end_of_line(Scanner& scanner);

}  // namespace judge::input
