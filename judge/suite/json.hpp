#pragma once

#include <cmath>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <type_traits>

#include "base/text.hpp"
#include "base/units.hpp"
#include "problem/verdict.hpp"

/// Values to JSON and back. A struct names each of its fields once, in `void map_fields(Fields&, Type&)`.
namespace judge::suite {

using Json = nlohmann::ordered_json;

template <typename Value>
Json as_json(const Value& value);
/// Throws a nlohmann exception or an Error if the shape is wrong.
template <typename Value>
void read_json(const Json& json, Value& value);

/// An object that is being written or read.
class Fields {
 public:
  static Fields to(Json& target) { return {&target, nullptr}; }
  static Fields from(const Json& source) { return {nullptr, &source}; }

  bool reading() const { return source_ != nullptr; }

  template <typename Value>
  void operator()(const char* key, Value& value) {
    if (reading()) return read_json(source_->at(key), value);
    (*target_)[key] = as_json(value);
  }
  /// Left out while it has its usual value, and so also for a field that older reports lack.
  template <typename Value>
  void sparse(const char* key, Value& value, const Value& usual = {}) {
    if (reading() ? source_->contains(key) : value != usual) (*this)(key, value);
  }
  /// Null stands for an empty text or zero.
  template <typename Value>
  void or_null(const char* key, Value& value) {
    std::optional<Value> present = value == Value() ? std::nullopt : std::optional(value);
    (*this)(key, present);
    if (reading()) value = present.value_or(Value());
  }
  /// For what follows from other fields, and is not read back.
  template <typename Value>
  void derived(const char* key, const Value& value) {
    if (!reading()) (*target_)[key] = as_json(value);
  }
  bool has(const char* key) const { return reading() && source_->contains(key); }
  /// Valid until another field is added to this object.
  Fields within(const char* key) { return reading() ? from(source_->at(key)) : to((*target_)[key]); }

 private:
  Fields(Json* target, const Json* source) : target_(target), source_(source) {}

  Json* target_;
  const Json* source_;
};

template <typename Value>
Json as_json(const Value& value) {
  if constexpr (std::is_convertible_v<Value, std::string_view>) {
    return printable(value);
  } else if constexpr (std::is_same_v<Value, fs::path>) {
    return printable(value.native());
  } else if constexpr (std::is_same_v<Value, Verdict>) {
    return to_string(value);
  } else if constexpr (std::is_same_v<Value, Duration>) {
    return static_cast<double>(value.count()) / 1000;
  } else if constexpr (std::is_floating_point_v<Value>) {
    const bool is_whole = std::abs(value) < 1e15 && value == std::floor(value);
    return is_whole ? Json(static_cast<std::int64_t>(value)) : Json(value);
  } else if constexpr (std::is_scalar_v<Value>) {
    return value;
  } else if constexpr (requires { value.has_value(); }) {
    return value ? as_json(*value) : Json();
  } else if constexpr (requires { value.begin(); }) {
    Json list = Json::array();
    for (const auto& element : value) list.push_back(as_json(element));
    return list;
  } else {
    Json object = Json::object();
    Fields fields = Fields::to(object);
    map_fields(fields, const_cast<Value&>(value));  // Writing changes nothing.
    return object;
  }
}

template <typename Value>
void read_json(const Json& json, Value& value) {
  if constexpr (std::is_same_v<Value, std::string> || std::is_same_v<Value, fs::path>) {
    value = printable(json.get_ref<const std::string&>());
  } else if constexpr (std::is_same_v<Value, Verdict>) {
    const std::optional<Verdict> verdict = parse_verdict(json.get_ref<const std::string&>());
    if (!verdict) throw Error("unknown verdict " + json.dump());
    value = *verdict;
  } else if constexpr (std::is_same_v<Value, Duration>) {
    value = Duration(std::llround(json.get<double>() * 1000));
  } else if constexpr (std::is_scalar_v<Value>) {
    value = json.get<Value>();
  } else if constexpr (requires { value.has_value(); }) {
    value.reset();
    if (!json.is_null()) read_json(json, value.emplace());
  } else if constexpr (requires { value.begin(); }) {
    value.clear();
    for (const Json& element : json) read_json(element, value.emplace_back());
  } else {
    Fields fields = Fields::from(json);
    map_fields(fields, value);
  }
}

template <typename Value>
Value from_json_as(const Json& json) {
  Value value{};
  read_json(json, value);
  return value;
}

}  // namespace judge::suite
