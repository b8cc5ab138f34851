#include "process/launcher/filter.hpp"

#include <fcntl.h>
#include <linux/filter.h>
#include <linux/fs.h>
#include <linux/sockios.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/mman.h>
#include <sys/socket.h>

#include <initializer_list>
#include <memory>
#include <vector>

#include "process/kernel.hpp"

namespace judge::process {
namespace {

constexpr std::uint32_t forbidden = SCMP_ACT_ERRNO(EPERM);
constexpr std::uint32_t absent = SCMP_ACT_ERRNO(ENOSYS);  // Libraries then try an older call.
constexpr std::uint32_t pretended = SCMP_ACT_ERRNO(0);

scmp_arg_cmp bits_are(unsigned argument, std::uint32_t mask, std::uint32_t value) {
  return {argument, SCMP_CMP_MASKED_EQ, mask, value};
}
// The kernel ignores the upper half of an int argument, so the filter must too.
scmp_arg_cmp int_is(unsigned argument, std::uint32_t value) { return bits_are(argument, ~0U, value); }
scmp_arg_cmp is_not(unsigned argument, std::uint64_t value) { return {argument, SCMP_CMP_NE, value, 0}; }

class FilterRules {
 public:
  FilterRules(const FilterBypass& bypass, int landlock, bool can_ask)
      : without_bypass_(is_not(5, bypass.secret())), can_ask_(can_ask) {
    if (!context_) throw std::bad_alloc();
    ::seccomp_attr_set(context_.get(), SCMP_FLTATR_ACT_BADARCH, SCMP_ACT_KILL_PROCESS);
    guard_network();
    guard_files(landlock);
    guard_processes(landlock);
    guard_kernel();
  }

  std::vector<sock_filter> compile() const {
    // Calls newer than these rules (fchmodat2, setxattrat, ...) could undo them, so none of them exists.
    constexpr std::uint32_t first_unknown_call = 451;
    std::vector<sock_filter> code = {BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
                                     BPF_JUMP(BPF_JMP | BPF_JGE | BPF_K, first_unknown_call, 0, 1),
                                     BPF_STMT(BPF_RET | BPF_K, absent)};
    const std::size_t prefix = code.size();
    const Descriptor file(checked(::memfd_create("filter", MFD_CLOEXEC), "compile the filter"));
    check(::seccomp_export_bpf(context_.get(), file.get()));
    const auto size = static_cast<std::size_t>(::lseek(file.get(), 0, SEEK_CUR));
    code.resize(prefix + size / sizeof(sock_filter));
    checked(::pread(file.get(), &code[prefix], size, 0), "compile the filter");
    return code;
  }

 private:
  static void check(int status) {
    if (status < 0) throw std::system_error(-status, std::generic_category(), "compile the filter");
  }

  void add(std::uint32_t action, std::initializer_list<int> calls,
           std::initializer_list<scmp_arg_cmp> conditions = {}) {
    for (const int call : calls) {
      check(::seccomp_rule_add_array(context_.get(), action, call, conditions.size(), conditions.begin()));
    }
  }

  std::uint32_t ask_or(std::uint32_t action) const { return can_ask_ ? SCMP_ACT_NOTIFY : action; }

  void guard_network() {
    add(ask_or(SCMP_ACT_ERRNO(EACCES)), {SCMP_SYS(socket)});
    add(forbidden, {SCMP_SYS(connect), SCMP_SYS(bind)});
    // A pair of datagram sockets could still send to any named socket. SOCK_RAW means the same here.
    add(forbidden, {SCMP_SYS(socketpair)}, {bits_are(1, 0xe, SOCK_DGRAM)});
  }

  // Landlock covers what is in a file, but not what is said about it.
  void guard_files(int landlock) {
    if (can_ask_) {
      add(SCMP_ACT_NOTIFY, {SCMP_SYS(chmod), SCMP_SYS(fchmod), SCMP_SYS(fchmodat), SCMP_SYS(utimensat)},
          {without_bypass_});
    }
    add(forbidden, {SCMP_SYS(chown), SCMP_SYS(fchown), SCMP_SYS(lchown), SCMP_SYS(fchownat), SCMP_SYS(utime),
                    SCMP_SYS(utimes), SCMP_SYS(futimesat), SCMP_SYS(open_by_handle_at)});
    add(SCMP_ACT_ERRNO(EOPNOTSUPP), {SCMP_SYS(setxattr), SCMP_SYS(lsetxattr), SCMP_SYS(fsetxattr),
                                     SCMP_SYS(removexattr), SCMP_SYS(lremovexattr), SCMP_SYS(fremovexattr)});
    add(forbidden, {SCMP_SYS(ioctl)}, {int_is(1, FS_IOC_SETFLAGS)});
    add(forbidden, {SCMP_SYS(ioctl)}, {int_is(1, FS_IOC_FSSETXATTR)});
    // Space reserved past the end of a file escapes the limit on its size.
    add(SCMP_ACT_ERRNO(EOPNOTSUPP), {SCMP_SYS(fallocate)}, {is_not(1, 0)});
    if (landlock >= landlock_with_truncation) return;

    add(forbidden, {SCMP_SYS(truncate)});
    add(absent, {SCMP_SYS(openat2)});
    for (const std::uint32_t not_writing : {O_RDONLY, O_ACCMODE}) {
      add(forbidden, {SCMP_SYS(open)}, {bits_are(1, O_ACCMODE | O_TRUNC, not_writing | O_TRUNC)});
      add(forbidden, {SCMP_SYS(openat)}, {bits_are(2, O_ACCMODE | O_TRUNC, not_writing | O_TRUNC)});
    }
  }

  void guard_processes(int landlock) {
    // Nothing leaves the run's process group, which one signal then ends however fast it forks.
    add(pretended, {SCMP_SYS(setsid), SCMP_SYS(setpgid)}, {without_bypass_});
    add(forbidden,
        {SCMP_SYS(ptrace), SCMP_SYS(process_vm_readv), SCMP_SYS(process_vm_writev), SCMP_SYS(pidfd_getfd),
         SCMP_SYS(ioprio_set), SCMP_SYS(migrate_pages), SCMP_SYS(move_pages)});
    add(ask_or(forbidden),
        {SCMP_SYS(prlimit64), SCMP_SYS(sched_setaffinity), SCMP_SYS(sched_setscheduler),
         SCMP_SYS(sched_setparam), SCMP_SYS(sched_setattr)},
        {is_not(0, 0), without_bypass_});
    add(forbidden, {SCMP_SYS(setpriority)}, {is_not(0, 0)});
    add(forbidden, {SCMP_SYS(setpriority)}, {is_not(1, 0)});
    if (landlock >= landlock_with_signals || !can_ask_) return;

    add(SCMP_ACT_NOTIFY,
        {SCMP_SYS(kill), SCMP_SYS(tkill), SCMP_SYS(tgkill), SCMP_SYS(rt_sigqueueinfo),
         SCMP_SYS(rt_tgsigqueueinfo)},
        {without_bypass_});
    add(absent, {SCMP_SYS(pidfd_send_signal)});
    // The owner of a descriptor is sent signals.
    for (const int request : {F_SETOWN, F_SETOWN_EX}) add(forbidden, {SCMP_SYS(fcntl)}, {int_is(1, request)});
    for (const int request : {FIOSETOWN, SIOCSPGRP}) add(forbidden, {SCMP_SYS(ioctl)}, {int_is(1, request)});
  }

  void guard_kernel() {
    // These take their arguments where a filter cannot see them, or hold memory that is not resident.
    add(absent, {SCMP_SYS(clone3), SCMP_SYS(io_uring_setup), SCMP_SYS(memfd_create)});
    add(forbidden, {SCMP_SYS(clone)}, {bits_are(0, CLONE_NEWUSER, CLONE_NEWUSER)});
    add(forbidden, {SCMP_SYS(unshare), SCMP_SYS(setns), SCMP_SYS(bpf), SCMP_SYS(perf_event_open),
                    SCMP_SYS(userfaultfd), SCMP_SYS(syslog)});
    // These reach things that belong to others or would outlive the run.
    add(forbidden, {SCMP_SYS(add_key), SCMP_SYS(request_key), SCMP_SYS(keyctl), SCMP_SYS(shmget),
                    SCMP_SYS(shmat), SCMP_SYS(shmctl), SCMP_SYS(semget), SCMP_SYS(semop),
                    SCMP_SYS(semtimedop), SCMP_SYS(semctl), SCMP_SYS(msgget), SCMP_SYS(msgsnd),
                    SCMP_SYS(msgrcv), SCMP_SYS(msgctl), SCMP_SYS(mq_open), SCMP_SYS(mq_unlink)});
  }

  std::unique_ptr<void, void (*)(void*)> context_{::seccomp_init(SCMP_ACT_ALLOW), ::seccomp_release};
  scmp_arg_cmp without_bypass_;
  bool can_ask_;
};

long install(const FilterRules& rules, unsigned long flags) {
  std::vector<sock_filter> code = rules.compile();
  const sock_fprog program{static_cast<unsigned short>(code.size()), code.data()};
  // Without this flag some kernels turn on mitigations that slow filtered programs down.
  return ::syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, flags | SECCOMP_FILTER_FLAG_SPEC_ALLOW, &program);
}

}  // namespace

Descriptor load_filter(const FilterBypass& bypass, int landlock) {
  if (!seccomp_knows(SECCOMP_FILTER_FLAG_SPEC_ALLOW)) return {};
  if (seccomp_can_ask()) {
    // This fails in a container whose manager is already being asked.
    const long listener = install(FilterRules(bypass, landlock, true), SECCOMP_FILTER_FLAG_NEW_LISTENER);
    if (listener >= 0) return Descriptor(static_cast<int>(listener));
  }
  checked(install(FilterRules(bypass, landlock, false), 0), "load the system call filter");
  return {};
}

}  // namespace judge::process
