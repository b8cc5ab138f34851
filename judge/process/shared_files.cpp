#include "process/shared_files.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include "base/text.hpp"
#include "process/output.hpp"

namespace judge::process {
namespace {

constexpr const char* in_memory = "a file in memory";

Descriptor file_in_memory() { return create_output_file(false, {}); }

int rewound(const Descriptor& file) {
  ::lseek(file.get(), 0, SEEK_SET);
  return file.get();
}

}  // namespace

ReusedStreams::ReusedStreams() : files_{file_in_memory(), file_in_memory(), file_in_memory()} {}

std::vector<int> ReusedStreams::refill(const Blob& input) const {
  for (const Descriptor& file : files_) {
    if (::ftruncate(rewound(file), 0) != 0) throw system_error("empty", in_memory);
  }
  write_all(files_[0].get(), input.view().bytes(), in_memory);
  return {rewound(files_[0]), files_[1].get(), files_[2].get()};
}

void ReusedStreams::read_into(Result& result) const {
  result.output = Blob(read_to_end(rewound(files_[1]), in_memory));
  result.errors = clip(read_to_end(rewound(files_[2]), in_memory), 64 << 10);
}

BranchCounters::BranchCounters() : file_(file_in_memory()) {
  // A program that cut the file short would crash the judge.
  if (::ftruncate(file_.get(), sizeof(Counters)) != 0 ||
      ::fcntl(file_.get(), F_ADD_SEALS, F_SEAL_SHRINK) != 0)
    throw system_error("write", in_memory);
  void* start = ::mmap(nullptr, sizeof(Counters), PROT_READ | PROT_WRITE, MAP_SHARED, file_.get(), 0);
  if (start == MAP_FAILED) throw system_error("map", in_memory);
  counters_.reset(static_cast<Counters*>(start), [](Counters* mapped) { ::munmap(mapped, sizeof *mapped); });
}

int BranchCounters::reset() const {
  counters_->fill(0);
  return file_.get();
}

Coverage BranchCounters::read() const {
  Coverage coverage;
  const std::uint32_t* hits = counters_->data();
  for (std::uint32_t id = 0; id < Coverage::ids; ++id) {
    if (hits[id] == 0) continue;
    coverage.branches.push_back({id, hits[id]});
    coverage.work += hits[id];
  }
  return coverage;
}

}  // namespace judge::process
