// Any text is refused with an Error or describes inputs that it then accepts. After a NUL comes an input.
#include <cstdint>
#include <cstdlib>

#include "input/description.hpp"
#include "input/model/print.hpp"
#include "input/read/reader.hpp"

namespace judge::input {
namespace {

void check_reading(const Description& description, std::string_view text) {
  const bool is_strict = !description.validate(text, Layout::strict);
  const auto values = read(description.syntax(), text, Layout::lenient);
  if (!std::holds_alternative<Values>(values)) {
    if (is_strict) std::abort();
    return;
  }
  if (is_strict && print(description.syntax(), std::get<Values>(values)) != text) std::abort();
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  const std::size_t split = bytes.find('\0');
  try {
    const Description description = Description::parse(bytes.substr(0, split));
    if (split != std::string_view::npos) {
      check_reading(description, bytes.substr(split + 1));
    } else if (description.validate(description.generate(size, Size{2}))) {
      std::abort();
    }
  } catch (const Error&) {
    return 0;
  }
  return 0;
}

}  // namespace judge::input
