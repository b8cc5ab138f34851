#include "suite/input_file.hpp"

namespace judge::suite {

fs::path keep_input(const Cache& cache, const Blob& input, const std::optional<Blob>& answer) {
  Hasher key;
  key.add(input.hash());
  TempFolder staged = cache.stage();
  write_file(staged.path() / "found.in", input.view().bytes());
  if (answer) {
    key.add(answer->hash());
    write_file(staged.path() / "found.ans", answer->view().bytes());
  }
  return cache.store_folder("found", key.finish(), std::move(staged)) / "found.in";
}

}  // namespace judge::suite
