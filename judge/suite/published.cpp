#include "suite/published.hpp"

#include <fmt/format.h>
#include <sha2.h>

#include <array>

namespace judge::suite {
namespace {

// It is many times slower than the judge's own hash, so it is remembered under that.
std::string sha256_of(grade::Session& session, const Blob& text) {
  if (const std::optional<Blob> known = session.recall("sha256", text.hash())) return known->text();
  const Blob::View view = text.view();
  std::array<char, SHA256_DIGEST_STRING_LENGTH> digest{};
  SHA256Data(reinterpret_cast<const std::uint8_t*>(view.bytes().data()), view.bytes().size(), digest.data());
  session.keep("sha256", text.hash(), Blob(std::string(digest.data())));
  return digest.data();
}

}  // namespace

std::optional<std::string> difference_from_published(grade::Session& session, const grade::ReadyCase& ready) {
  if (ready.test == nullptr || !ready.test->published) return std::nullopt;
  const PublishedDigests& published = *ready.test->published;
  const std::string file = published.where.file.filename();
  if (published.input.empty() || published.answer.empty())
    return fmt::format("{} does not list this case", file);
  const bool input_differs = sha256_of(session, ready.input) != published.input;
  if (!input_differs && (!ready.answer || sha256_of(session, *ready.answer) == published.answer))
    return std::nullopt;
  return fmt::format("the {} is not the one that {} pins", input_differs ? "input" : "answer", file);
}

}  // namespace judge::suite
