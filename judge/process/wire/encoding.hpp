#pragma once

#include <cstring>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace judge::process {

class Encoder {
 public:
  template <typename... Values>
  void operator()(const Values&... values) {
    (put(values), ...);
  }
  std::string take() { return std::move(bytes_); }

 private:
  template <typename Value>
  void put(const Value& value) {
    if constexpr (std::is_trivially_copyable_v<Value>) {
      bytes_.append(reinterpret_cast<const char*>(&value), sizeof value);
    } else {
      Value::fields(value, *this);
    }
  }
  void put(const std::string& text) {
    put(text.size());
    bytes_ += text;
  }
  void put(const std::vector<std::string>& texts) {
    put(texts.size());
    for (const std::string& text : texts) put(text);
  }

  std::string bytes_;
};

class Decoder {
 public:
  explicit Decoder(std::string_view bytes) : rest_(bytes) {}

  template <typename... Values>
  void operator()(Values&... values) {
    (get(values), ...);
  }

 private:
  std::string_view take(std::size_t count) {
    if (count > rest_.size()) throw std::runtime_error("the launcher and the judge are of different builds");
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(count);
    return taken;
  }
  std::size_t take_size() {
    std::size_t size = 0;
    get(size);
    return size;
  }
  template <typename Value>
  void get(Value& value) {
    if constexpr (std::is_trivially_copyable_v<Value>) {
      std::memcpy(&value, take(sizeof value).data(), sizeof value);
    } else {
      Value::fields(value, *this);
    }
  }
  void get(std::string& text) { text = take(take_size()); }
  void get(std::vector<std::string>& texts) {
    for (std::size_t left = take_size(); left > 0; --left) get(texts.emplace_back());
  }

  std::string_view rest_;
};

template <typename Value>
std::string encode(const Value& value) {
  Encoder encoder;
  encoder(value);
  return encoder.take();
}

template <typename Value>
Value decode(std::string_view bytes) {
  Value value;
  Decoder decoder(bytes);
  decoder(value);
  return value;
}

}  // namespace judge::process
