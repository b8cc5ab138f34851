// The first byte picks the options, and a NUL parts the answer from the output.
#include <cstdint>
#include <cstdlib>

#include "compare/builtin.hpp"
#include "compare/compare.hpp"

namespace judge::compare {

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (size == 0) return 0;
  const std::string bytes(reinterpret_cast<const char*>(data) + 1, size - 1);
  const std::size_t split = bytes.find('\0');
  const Blob answer(bytes.substr(0, split));
  const Blob output(bytes.substr(split + 1));
  Options options{.mode = static_cast<Mode>(data[0] % 5), .ignore_case = (data[0] & 0x40) != 0};
  if ((data[0] & 0x80) != 0) options.tolerance = 1e-3;

  const auto difference = compare(answer, output, options);
  const auto lies_in = [](const Span& span, const Blob& text) {
    return span.offset + span.length <= text.size();
  };
  if (difference && !(lies_in(difference->expected, answer) && lies_in(difference->actual, output)))
    std::abort();
  if (difference.has_value() != compare(answer, output, options, Hints::unwanted).has_value()) std::abort();
  if (compare(output, output, options)) std::abort();

  const std::vector<std::string> checkers = builtin_checker_names();
  run_builtin_checker(checkers[data[0] % checkers.size()], {}, answer, output);
  return 0;
}

}  // namespace judge::compare
