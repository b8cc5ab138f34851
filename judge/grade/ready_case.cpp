#include "grade/ready_case.hpp"

#include "base/encoding.hpp"
#include "grade/context.hpp"

namespace judge::grade {

namespace {

void refuse_lfs_pointer(const Blob& file) {
  constexpr std::uint64_t longest_pointer = 200;
  if (file.path().empty() || file.size() > longest_pointer) return;
  if (file.view().bytes().starts_with("version https://git-lfs.")) {
    throw Error(Location{display_path(file.path())}, "this is a pointer of Git LFS, not the test itself",
                "fetch the tests with: git lfs pull");
  }
}

Blob readable_answer(const Problem& problem, const Blob& stored) {
  if (!builtin_name(problem.checking).empty() && problem.policies.keeps_file_bytes) return stored;
  const Blob::View view = stored.view();
  if (has_byte_order_mark(view.bytes())) return Blob(decode_text(view.bytes()));
  constexpr std::size_t worth_keeping = 4096;
  return view.bytes().size() <= worth_keeping && checker_programs(problem.checking).empty()
             ? Blob(std::string(view.bytes()))
             : stored;
}

}  // namespace

ReadyCase::ReadyCase(Blob text, const Case* origin) : input(std::move(text)), test(origin) {
  if (test == nullptr || test->extra_files.empty()) return;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(test->extra_files)) {
    if (entry.is_regular_file())
      extra_files[entry.path().lexically_relative(test->extra_files).string()] = Blob::of_file(entry.path());
  }
}

ReadyCase load_case(const Context& context, Worker& worker, const Case& test) {
  if (const auto* stored = std::get_if<Blob>(&test.input)) refuse_lfs_pointer(*stored);
  if (test.answer) refuse_lfs_pointer(*test.answer);
  ReadyCase ready(context.inputs.of(worker, test), &test);
  if (test.answer) ready.answer = readable_answer(context.problem, *test.answer);
  return ready;
}

ReadyCase prepare_case(const Context& context, Worker& worker, const Case& test) {
  ReadyCase ready = load_case(context, worker, test);
  if (!ready.answer) ready.answer = context.reference.cached_answer(worker, ready);
  return ready;
}

}  // namespace judge::grade
