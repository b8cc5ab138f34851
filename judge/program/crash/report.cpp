#include "program/crash/report.hpp"

#include <charconv>

namespace judge::program {

std::string_view text_after(std::string_view text, std::string_view label) {
  const std::size_t at = text.find(label);
  return at == std::string_view::npos ? std::string_view() : text.substr(at + label.size());
}

std::string_view text_before(std::string_view text, std::string_view label) {
  return text.substr(0, text.find(label));
}

bool mentions(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

int leading_number(std::string_view text) {
  int number = 0;
  std::from_chars(text.data(), text.data() + text.size(), number);
  return number;
}

Frame frame_at(std::string_view place) {
  for (std::size_t colon = place.find(':'); colon != std::string_view::npos;
       colon = place.find(':', colon + 1)) {
    if (const int line = leading_number(place.substr(colon + 1)); line > 0) {
      return {std::string(place.substr(0, colon)), line};
    }
  }
  return {};
}

}  // namespace judge::program
