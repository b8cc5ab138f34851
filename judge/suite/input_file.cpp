#include "suite/input_file.hpp"

namespace judge::suite {

fs::path keep_input(const Cache& cache, const Blob& input) {
  TempFolder staged = cache.stage();
  write_file(staged.path() / "case.in", input.view().bytes());
  return cache.store_folder("input-file", input.hash(), std::move(staged)) / "case.in";
}

}  // namespace judge::suite
