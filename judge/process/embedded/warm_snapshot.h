/* Runs a static program again and again in one address space, whose memory is put back after each run. Every
   run is still a process of its own, made by vfork. That spares it the page tables and the page faults of a
   fork, which are four fifths of a tiny run. */
#ifndef JUDGE_WARM_SNAPSHOT_H
#define JUDGE_WARM_SNAPSHOT_H

#include <errno.h>
#include <link.h>
#include <stdint.h>
#include <string.h>
#include <sys/auxv.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <ucontext.h>
#include <unistd.h>

enum {
  judge_saved_ranges = 4,
  judge_zeroed_ranges = 2,
  judge_most_saved = 1 << 20, /* To copy more takes longer than a fork. */
  judge_saved_stack = 32 << 10
};

struct judge_range {
  uintptr_t start, end;
};

/* It has a mapping of its own, far from all that the program uses, so that a stray access still crashes. */
struct judge_snapshot {
  char stack[64 << 10];
  ucontext_t program;
  void (*serve)(struct judge_snapshot*);
  uintptr_t page;
  uintptr_t heap_end;
  uintptr_t mappings_end; /* What a run maps lies below. */
  struct judge_range saved[judge_saved_ranges];
  struct judge_range zeroed[judge_zeroed_ranges];
  char copy[judge_most_saved];
};

static uintptr_t judge_round_up(uintptr_t address, uintptr_t page) {
  return (address + page - 1) & ~(page - 1);
}

static struct judge_range judge_between(uintptr_t start, uintptr_t end) {
  const struct judge_range range = {start, end};
  return range;
}

/* NOLINTBEGIN(performance-no-int-to-ptr) */
static void judge_copy(struct judge_snapshot* snapshot, int back) {
  char* copy = snapshot->copy;
  for (int index = 0; index < judge_saved_ranges; ++index) {
    char* live = (char*)snapshot->saved[index].start;
    const size_t size = snapshot->saved[index].end - snapshot->saved[index].start;
    memcpy(back ? live : copy, back ? copy : live, size);
    copy += size;
  }
}

static void judge_restore(struct judge_snapshot* snapshot) {
  const uintptr_t unused = judge_round_up(snapshot->heap_end, snapshot->page);
  const uintptr_t above = judge_round_up((uintptr_t)(snapshot + 1), snapshot->page);
  /* The heap goes first, since the kernel does not lower the end of one that is no longer mapped. */
  if ((uintptr_t)syscall(SYS_brk, snapshot->heap_end) != snapshot->heap_end ||
      syscall(SYS_munmap, unused, (uintptr_t)snapshot - unused) != 0 ||
      syscall(SYS_munmap, above, snapshot->mappings_end - above) != 0) {
    _exit(0);
  }
  for (int index = 0; index < judge_zeroed_ranges; ++index) {
    const struct judge_range range = snapshot->zeroed[index];
    if (range.end > range.start) syscall(SYS_madvise, range.start, range.end - range.start, MADV_DONTNEED);
  }
  judge_copy(snapshot, 1);
}

/* Returns once the child has ended or has started another program. */
static pid_t judge_resume_in_child(const struct judge_snapshot* snapshot) {
  const pid_t child = vfork();
  if (child == 0) setcontext(&snapshot->program);
  return child;
}

/* The longest stretch of pages that nothing has touched yet. A program's large arrays lie there. */
static struct judge_range judge_untouched(uintptr_t start, uintptr_t end, uintptr_t page) {
  unsigned char resident[4096];
  struct judge_range longest = {start, start};
  uintptr_t stretch = start;
  for (size_t index = 0; start + page <= end; start += page, index = (index + 1) % sizeof resident) {
    const uintptr_t length = end - start < sizeof resident * page ? end - start : sizeof resident * page;
    if (index == 0 && syscall(SYS_mincore, start, length, resident) != 0) break;
    if (resident[index] & 1) stretch = start + page;
    if (start + page - stretch > longest.end - longest.start) longest = judge_between(stretch, start + page);
  }
  /* A few pages are quicker to copy than to fault in. */
  if (longest.end - longest.start <= 16 * page) longest.end = longest.start;
  return longest;
}

static void judge_plan_data(struct judge_snapshot* snapshot) {
  const ElfW(Phdr)* headers = (const ElfW(Phdr)*)getauxval(AT_PHDR);
  struct judge_range data = {0, 0};
  uintptr_t initialised_end = 0;
  uintptr_t constant_end = 0;
  for (size_t index = 0; index < getauxval(AT_PHNUM); ++index) {
    const ElfW(Phdr)* header = &headers[index];
    if (header->p_type == PT_GNU_RELRO) constant_end = header->p_vaddr + header->p_memsz;
    if (header->p_type != PT_LOAD || !(header->p_flags & PF_W)) continue;
    data = judge_between(header->p_vaddr, judge_round_up(header->p_vaddr + header->p_memsz, snapshot->page));
    initialised_end = header->p_vaddr + header->p_filesz;
  }
  if (data.start < constant_end) data.start = constant_end;
  struct judge_range zeros =
      judge_untouched(judge_round_up(initialised_end, snapshot->page), data.end, snapshot->page);
  if (zeros.start == zeros.end) zeros = judge_between(data.end, data.end);
  snapshot->saved[0] = judge_between(data.start, zeros.start);
  snapshot->zeroed[0] = zeros;
  snapshot->saved[1] = judge_between(zeros.end, data.end);
}

/* The C library keeps the thread's own variables at the start of the heap, which no call tells. */
static void judge_plan_heap(struct judge_snapshot* snapshot) {
  const uintptr_t page = snapshot->page;
  const uintptr_t end = snapshot->heap_end = syscall(SYS_brk, 0L);
  uintptr_t start = judge_round_up(end, page);
  unsigned char resident;
  while (start > snapshot->saved[1].end && start + judge_most_saved > end &&
         syscall(SYS_mincore, start - page, page, &resident) == 0) {
    start -= page;
  }
  snapshot->saved[2] = judge_between(start, end);
}

static void judge_plan_stack(struct judge_snapshot* snapshot) {
  struct rlimit limit = {0, 0};
  const uintptr_t top = getauxval(AT_EXECFN);
  const uintptr_t low = judge_round_up((uintptr_t)&limit - judge_saved_stack, snapshot->page);
  syscall(SYS_getrlimit, RLIMIT_STACK, &limit);
  snapshot->saved[3] = judge_between(low, top);
  snapshot->zeroed[1] = judge_between(judge_round_up(top - limit.rlim_cur, snapshot->page), low);
}

static uintptr_t judge_map_snapshot(uintptr_t near) {
  return syscall(SYS_mmap, near, sizeof(struct judge_snapshot), (long)(PROT_READ | PROT_WRITE),
                 (long)(MAP_PRIVATE | MAP_ANONYMOUS), -1L, 0L);
}

/* Where the next large mapping would start. Later ones go below it. */
static uintptr_t judge_next_mapping(void) {
  const uintptr_t start = judge_map_snapshot(0);
  syscall(SYS_munmap, start, sizeof(struct judge_snapshot));
  return start;
}

/* From the bottom: the data, the heap, the snapshot, what a run maps, and the stack. */
static int judge_has_usual_layout(const struct judge_snapshot* snapshot) {
  const struct judge_range heap = snapshot->saved[2];
  uintptr_t saved = 0;
  for (int index = 0; index < judge_saved_ranges; ++index)
    saved += snapshot->saved[index].end - snapshot->saved[index].start;
  return saved <= judge_most_saved && snapshot->saved[0].start <= (uintptr_t)&environ &&
         (uintptr_t)&environ < snapshot->saved[1].end && heap.start <= (uintptr_t)&errno &&
         (uintptr_t)&errno < heap.end && heap.end < (uintptr_t)snapshot &&
         (uintptr_t)(snapshot + 2) < snapshot->mappings_end &&
         snapshot->mappings_end < snapshot->zeroed[1].start &&
         snapshot->zeroed[1].start < snapshot->zeroed[1].end;
}

static struct judge_snapshot* judge_new_snapshot;

static void judge_save_and_serve(void) {
  judge_copy(judge_new_snapshot, 0);
  judge_new_snapshot->serve(judge_new_snapshot);
}

/* Calls `serve` on a stack of its own, and returns 1 in each child that it resumes. Returns 0 at once if the
   program's memory is not of a kind that can be put back. */
static int judge_take_snapshot(void (*serve)(struct judge_snapshot*)) {
  ucontext_t server;
  const uintptr_t next_mapping = judge_next_mapping();
  struct judge_snapshot* snapshot = judge_new_snapshot =
      (struct judge_snapshot*)judge_map_snapshot(next_mapping / 2);
  if (snapshot == MAP_FAILED) return 0;
  snapshot->serve = serve;
  snapshot->page = getauxval(AT_PAGESZ);
  snapshot->mappings_end = judge_round_up(next_mapping + sizeof *snapshot, snapshot->page);
  judge_plan_data(snapshot);
  judge_plan_heap(snapshot);
  judge_plan_stack(snapshot);
  if (!judge_has_usual_layout(snapshot) || getcontext(&server) != 0) {
    syscall(SYS_munmap, snapshot, sizeof *snapshot);
    return 0;
  }
  server.uc_stack.ss_sp = snapshot->stack;
  server.uc_stack.ss_size = sizeof snapshot->stack;
  server.uc_link = NULL;
  makecontext(&server, judge_save_and_serve, 0);
  return swapcontext(&judge_new_snapshot->program, &server) == 0;
}
/* NOLINTEND(performance-no-int-to-ptr) */

#endif
