#include "input/description.hpp"

#include <utility>
#include <variant>

#include "base/text.hpp"
#include "input/draw/generate.hpp"
#include "input/parse/parser.hpp"
#include "input/read/reader.hpp"
#include "input/solve/analyse.hpp"
#include "input/solve/overrides.hpp"

namespace judge::input {

Description::Description(Syntax syntax) : syntax_(std::make_shared<const Syntax>(std::move(syntax))) {}

Description Description::parse(std::string_view text, const Location& where) {
  Syntax syntax = parse_syntax({std::string(text), where});
  analyse(syntax);
  return Description(std::move(syntax));
}

Description Description::narrowed(std::string_view overrides, const Location& where) const {
  if (judge::trim(overrides).empty()) return *this;
  Syntax syntax = *syntax_;
  apply_overrides(syntax, {std::string(overrides), where});
  return Description(std::move(syntax));
}

std::string Description::generate(std::uint64_t seed, Size size, const Style& style) const {
  return generate_input(*syntax_, seed, size, style).text;
}

std::optional<Violation> Description::validate(std::string_view text, Layout layout) const {
  auto result = read(*syntax_, text, layout);
  Violation* violation = std::get_if<Violation>(&result);
  if (!violation) return std::nullopt;
  violation->only_layout =
      layout == Layout::strict && std::holds_alternative<Values>(read(*syntax_, text, Layout::lenient));
  return std::move(*violation);
}

const std::string& Description::text() const { return syntax_->source.text; }

}  // namespace judge::input
