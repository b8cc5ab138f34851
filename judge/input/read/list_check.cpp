#include "input/read/list_check.hpp"

#include <fmt/format.h>

#include <type_traits>

#include "base/text.hpp"
#include "input/model/domain.hpp"
#include "input/model/evaluate.hpp"
#include "input/read/scanner.hpp"

namespace judge::input {

template <typename Element>
void ListCheck<Element>::start(const Field& field, const Values& values, std::size_t offset) {
  const Traits& traits = field.traits;
  field_ = &field;
  offset_ = offset;
  count_ = 0;
  sum_ = 0;
  seen_.clear();
  highest_.repeated_at = lowest_.repeated_at = std::nullopt;
  if (traits.has(Trait::runs) && !field.is_text) longest_run_ = evaluate(traits.runs, values);
  if (traits.has(Trait::sum)) allowed_sum_ = evaluate(traits.sum, values, field.scale);
  if (traits.has(Trait::permutation)) {
    Domain domain;
    domain.evaluate(field, values);
    values_in_range_ = domain.count();
  }
}

template <typename Element>
std::string ListCheck<Element>::shown(const Element& element) const {
  if constexpr (std::is_same_v<Element, Integer>) {
    return shown_word(decimal_string(element, field_->scale, field_->min_decimals));
  } else {
    return shown_word(element);
  }
}

template <typename Element>
void ListCheck<Element>::track(Extreme& extreme, const Element& element, bool beyond, std::size_t offset) {
  if (count_ == 0 || beyond) {
    extreme = {element, std::nullopt};
  } else if (element == extreme.value && !extreme.repeated_at) {
    extreme.repeated_at = offset;
  }
}

template <typename Element>
std::optional<std::string> ListCheck<Element>::add(const Element& element, std::size_t offset) {
  const Traits& traits = field_->traits;
  const bool tie = count_ > 0 && element == previous_;
  if (count_ > 0 && traits.is_ordered()) {
    const bool rises = traits.has(Trait::sorted);
    if (tie ? traits.has(Trait::strictly) : (element > previous_) != rises) {
      return fmt::format("after {}, expected {}{} values", shown(previous_),
                         traits.has(Trait::strictly) ? "strictly " : "", rises ? "sorted" : "descending");
    }
  }
  if (traits.bars_ties() && (tie || (!traits.is_ordered() && !seen_.insert(element)))) {
    return fmt::format("again, expected {}",
                       traits.has(Trait::permutation) ? "a permutation" : "distinct values");
  }
  if constexpr (std::is_same_v<Element, Integer>) {
    run_ = tie ? run_ + 1 : 1;
    if (traits.has(Trait::runs) && run_ > longest_run_) {
      return fmt::format("makes a run of {}, expected at most {}", run_, to_string(longest_run_));
    }
    if (traits.has(Trait::sum)) sum_ += element;
  }
  if (traits.has(Trait::unique_max)) track(highest_, element, element > highest_.value, offset);
  if (traits.has(Trait::unique_min)) track(lowest_, element, element < lowest_.value, offset);
  previous_ = element;
  ++count_;
  return std::nullopt;
}

template <typename Element>
std::optional<ListFault> ListCheck<Element>::finish() const {
  const Traits& traits = field_->traits;
  if (highest_.repeated_at) {
    return ListFault{*highest_.repeated_at,
                     fmt::format("has its maximum {} again, expected it once", shown(highest_.value))};
  }
  if (lowest_.repeated_at) {
    return ListFault{*lowest_.repeated_at,
                     fmt::format("has its minimum {} again, expected it once", shown(lowest_.value))};
  }
  if (traits.has(Trait::sum) && !allowed_sum_.contains(sum_)) {
    return ListFault{
        offset_, fmt::format("adds up to {}, expected {}", shown_word(decimal_string(sum_, field_->scale)),
                             clip(to_string(allowed_sum_, field_->scale), 60))};
  }
  if (traits.has(Trait::permutation) && values_in_range_ != count_) {
    return ListFault{offset_, fmt::format("has {}, expected a permutation of {}", count_of(count_, "value"),
                                          shown_word(to_string(values_in_range_)))};
  }
  return std::nullopt;
}

template class ListCheck<Integer>;
template class ListCheck<std::string>;

}  // namespace judge::input
