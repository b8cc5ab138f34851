// Any statement is refused with an Error, or gives a description that accepts the samples. A NUL starts each
// sample.
#include <cstdint>
#include <cstdlib>

#include "input/description.hpp"
#include "input/infer/infer.hpp"

namespace judge::input {

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  Evidence evidence;
  for (const char byte : std::string_view(reinterpret_cast<const char*>(data), size)) {
    if (byte == '\0') {
      evidence.samples.emplace_back();
    } else {
      (evidence.samples.empty() ? evidence.statement : evidence.samples.back().text) += byte;
    }
  }
  Draft draft;
  try {
    draft = infer_description(evidence);
  } catch (const Error&) {
    return 0;
  }
  const Description description = Description::parse(draft.description);
  for (const Sample& sample : evidence.samples) {
    if (description.validate(sample.text, Layout::lenient)) std::abort();
  }
  return 0;
}

}  // namespace judge::input
