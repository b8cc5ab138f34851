// Any bytes, as a file of cases or as problem.yaml, are read or refused with an Error; and any text that is
// saved as a case comes back the same.
#include <cstdint>
#include <cstdlib>

#include "formats/native/case_file.hpp"
#include "formats/open.hpp"
#include "formats/problem_writer.hpp"
#include "formats/yaml/quote.hpp"

namespace judge::formats {
namespace {

void check_saving(const fs::path& folder, const std::string& bytes) {
  write_file(folder / "saved.yaml", cases_as_yaml({{.name = "a", .input = "\n", .answer = bytes}}));
  if (read_case_file(folder / "saved.yaml", folder).cases.at(0).answer->text() != bytes) std::abort();
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const TempFolder folder;
  const std::string bytes(reinterpret_cast<const char*>(data), size);
  if (fits_in_yaml(bytes)) check_saving(folder.path(), bytes);

  const bool has_cases = bytes.find("cases") != std::string::npos;
  write_file(folder.path() / "p/problem.yaml", has_cases ? "" : bytes);
  write_file(folder.path() / "p/testcases/a.yaml", has_cases ? bytes : "cases: [{input: 1}]");
  try {
    read_problem(folder.path() / "p");
  } catch (const Error&) {
    return 0;
  }
  return 0;
}

}  // namespace judge::formats
