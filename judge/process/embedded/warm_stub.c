/* Lets a statically linked program be started once and then resumed for each input. It waits before any
   initialiser of the program has run, so that each run begins as a fresh start would. Without JUDGE_WARM in
   the environment it does nothing. With JUDGE_TRACE, it counts the branches of an instrumented program.

   The program may define functions called `read`, `wait`, `send` or `close`, and the linker would then hand
   them to this file too. So it calls the C library only by names that a solution is unlikely to use. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE  // NOLINT(bugprone-reserved-identifier)
#endif
#include <signal.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __GLIBC__
pid_t judge_fork(void) __asm__("__fork");
#else
#define judge_fork fork
#endif

#if defined(__GLIBC__) && defined(__LP64__)
#include "warm_snapshot.h"
#else
struct judge_snapshot;
#define judge_take_snapshot(serve) 0
#define judge_resume_in_child(snapshot) (-1)
#define judge_restore(snapshot) (void)0
#endif

enum { judge_socket = 3, judge_counter_file = 4, judge_id_bits = 13 };

static uint32_t* judge_counters;

/* The compiler calls this at the start of each block. A branch is a block and the one before it. */
#ifdef __cplusplus
extern "C"
#endif
    __attribute__((weak)) void
    __sanitizer_cov_trace_pc(void) {  // NOLINT(bugprone-reserved-identifier)
  static uint32_t previous;
  const uintptr_t offset = (uintptr_t)__builtin_return_address(0) - (uintptr_t)&judge_counters;
  const uint32_t block = (uint32_t)offset * 2654435761U >> (32 - judge_id_bits);
  if (judge_counters != NULL) ++judge_counters[block ^ previous];
  previous = block >> 1;
}

static void judge_map_counters(void) {
  if (getenv("JUDGE_TRACE") == NULL) return;
  unsetenv("JUDGE_TRACE");
#ifdef __LP64__
  {
    const long start =
        syscall(SYS_mmap, NULL, sizeof(uint32_t) << judge_id_bits, (long)(PROT_READ | PROT_WRITE),
                (long)MAP_SHARED, (long)judge_counter_file, 0L);
    if (start != -1) judge_counters = (uint32_t*)start;  // NOLINT(performance-no-int-to-ptr)
  }
#endif
  syscall(SYS_close, judge_counter_file);
}

static int judge_tell(const void* bytes, long size) {
  return syscall(SYS_write, judge_socket, bytes, size) == size;
}

static int judge_report(pid_t child, int shares_memory) {
  enum { most_shared_kibibytes = 16 << 10 };
  int status = 0;
  struct rusage usage;
  int64_t report[4];
  if (syscall(SYS_wait4, child, &status, 0, &usage) != child) return 0;
  report[0] = status;
  report[1] = (int64_t)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1000000 + usage.ru_utime.tv_usec +
              usage.ru_stime.tv_usec;
  report[2] = usage.ru_maxrss;
  /* The peak of a shared address space would be reported for every later run too. */
  report[3] = (shares_memory && usage.ru_maxrss > most_shared_kibibytes) ||
              syscall(SYS_wait4, -1, NULL, WNOHANG | __WALL, NULL) >= 0;
  return judge_tell(report, sizeof report);
}

/* Descriptors 0 to 2 are closed, so that is where the three that arrive are put. */
static int judge_receive_streams(void) {
  char byte;
  struct iovec part = {&byte, 1};
  long space[CMSG_SPACE(3 * sizeof(int)) / sizeof(long)];
  struct msghdr message;
  memset(&message, 0, sizeof message);
  message.msg_iov = &part;
  message.msg_iovlen = 1;
  message.msg_control = space;
  message.msg_controllen = sizeof space;
  return syscall(SYS_recvmsg, judge_socket, &message, 0) == 1;
}

/* The first two are null unless the program uses the streams of libstdc++; the last, if it is static. */
void judge_construct_streams(void*) __asm__("_ZNSt8ios_base4InitC1Ev") __attribute__((weak));
void judge_destroy_streams(void*) __asm__("_ZNSt8ios_base4InitD1Ev") __attribute__((weak));
extern char judge_dynamic_section[] __asm__("_DYNAMIC") __attribute__((weak));

/* Setting up std::cin, std::cout and their locale is a tenth of a tiny run. The first std::ios_base::Init
   does that, and the streams outlive it, untouched. */
static void judge_prepare_streams(void) {
  char init;
  if (!judge_construct_streams || !judge_destroy_streams || judge_dynamic_section) return;
  judge_construct_streams(&init);
  judge_destroy_streams(&init);
}

/* Without a snapshot it forks, and returns in each child. */
static void judge_serve(struct judge_snapshot* snapshot) {
  for (;;) {
    const pid_t child = snapshot ? judge_resume_in_child(snapshot) : judge_fork();
    if (child == 0) return;
    for (int stream = 0; stream < 3; ++stream) syscall(SYS_close, stream);
    if (child < 0 || !judge_report(child, snapshot != NULL)) _exit(0);
    if (snapshot) judge_restore(snapshot);
    if (!judge_receive_streams()) _exit(0);
  }
}

static void judge_start(void) {
  judge_map_counters();
  if (getenv("JUDGE_WARM") == NULL) return;
  unsetenv("JUDGE_WARM");
  judge_prepare_streams();
  if (!judge_tell("!", 1)) return;
  if (judge_dynamic_section || !judge_take_snapshot(judge_serve)) judge_serve(NULL);
  syscall(SYS_close, judge_socket);
  syscall(SYS_prctl, PR_SET_PDEATHSIG, SIGKILL);
}

__attribute__((section(".preinit_array"), used)) static void (*judge_start_first)(void) = judge_start;
