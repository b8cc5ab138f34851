#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "functions/value.hpp"

namespace judge::functions {
namespace {

/// Listens to the parser instead of taking its tree, which would round long numbers.
class ValueBuilder {
 public:
  using Json = nlohmann::json;

  bool null() { return add({Value::Form::null, "null", {}}); }
  bool boolean(bool truth) { return add({Value::Form::boolean, truth ? "true" : "false", {}}); }
  bool number_integer(Json::number_integer_t number) { return add_number(std::to_string(number)); }
  bool number_unsigned(Json::number_unsigned_t number) { return add_number(std::to_string(number)); }
  bool number_float(Json::number_float_t /*rounded*/, const std::string& text) { return add_number(text); }
  bool string(std::string& text) { return add(Value::of_string(std::move(text))); }

  bool start_array(std::size_t /*length*/) {
    open_.push_back(Value::of_array({}));
    return open_.size() <= deepest;
  }
  bool end_array() {
    Value closed = std::move(open_.back());
    open_.pop_back();
    return add(std::move(closed));
  }

  static bool start_object(std::size_t /*length*/) { return false; }
  static bool key(std::string& /*name*/) { return false; }
  static bool end_object() { return false; }
  static bool binary(Json::binary_t& /*bytes*/) { return false; }
  static bool parse_error(std::size_t /*offset*/, const std::string& /*token*/, const Json::exception&) {
    return false;
  }

  Value take() { return std::move(open_.front().items.front()); }

 private:
  static constexpr std::size_t deepest = 32;  // Values are walked by recursion.

  bool add_number(std::string text) { return add({Value::Form::number, std::move(text), {}}); }
  bool add(Value value) {
    open_.back().items.push_back(std::move(value));
    return true;
  }

  std::vector<Value> open_{Value::of_array({})};
};

void append_json_string(std::string& json, std::string_view text) {
  json += '"';
  for (const char byte : text) {
    if (byte == '"' || byte == '\\') json += '\\';
    if (static_cast<unsigned char>(byte) < ' ') {
      json += fmt::format("\\u{:04x}", static_cast<int>(byte));
    } else {
      json += byte;
    }
  }
  json += '"';
}

void append_json(std::string& json, const Value& value, std::string_view gap) {
  if (value.form == Value::Form::string) {
    append_json_string(json, value.text);
  } else if (!value.is_array()) {
    json += value.text;
  } else {
    json += '[';
    for (const Value& item : value.items) {
      if (&item != value.items.data()) json += ',';
      append_json(json.append(gap), item, gap);
      json += gap;
    }
    json += ']';
  }
}

}  // namespace

std::optional<Value> parse_json(std::string_view text) {
  ValueBuilder builder;
  if (!nlohmann::json::sax_parse(text.begin(), text.end(), &builder)) return std::nullopt;
  return builder.take();
}

std::string to_json(const Value& value, std::string_view gap) {
  std::string json;
  append_json(json, value, gap);
  return json;
}

}  // namespace judge::functions
