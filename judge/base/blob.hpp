#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "base/files.hpp"
#include "base/hash.hpp"

namespace judge {

/// Immutable bytes, in memory or in a file: an input, an answer or an output. Cheap to copy, thread-safe.
class Blob {
 public:
  /// The bytes, for as long as this lives. A large file is mapped, not copied.
  class View {
   public:
    std::string_view bytes() const { return bytes_; }
    /// Says that the first `count` bytes have been read, so that a long scan keeps memory flat.
    void release_before(std::size_t count) const;
    /// Such a scan: gives all the bytes, a few megabytes at a time.
    void for_each_piece(const std::function<void(std::string_view)>& take) const;

   private:
    friend Blob;
    std::shared_ptr<const void> owner_;
    std::string_view bytes_;
    bool mapped_ = false;
  };

  Blob() : Blob(std::string()) {}
  explicit Blob(std::string bytes);
  /// The file is not opened until its bytes are needed. Once it has been used, every further use throws an
  /// Error if it has changed, so that its hash is always that of the bytes that were used.
  static Blob of_file(fs::path path);
  /// Takes over an unlinked file or a memfd that nothing writes to any more.
  static Blob of_descriptor(Descriptor file);

  View view() const;
  std::string text() const;
  std::uint64_t size() const;
  Hash hash() const;  ///< Computed once.
  /// A new read-only descriptor at offset 0, fit to be a program's standard input.
  Descriptor open() const;
  /// To be called before trusting what was made of a view, a descriptor or the path. Throws an Error.
  void check_unchanged() const;
  /// Empty unless made by of_file.
  const fs::path& path() const;

 private:
  struct State;
  std::shared_ptr<State> state_;
};

}  // namespace judge
