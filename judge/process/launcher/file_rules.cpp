#include "process/launcher/file_rules.hpp"

#include <fcntl.h>
#include <linux/landlock.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>

#include "process/kernel.hpp"
#include "process/launcher/checked.hpp"
#include "process/launcher/procfs.hpp"

namespace judge::process {
namespace {

// Spelt out because the installed headers may be older than the running kernel.
constexpr std::uint64_t access_move = 1U << 13;
constexpr std::uint64_t access_truncate = 1U << 14;
constexpr std::uint64_t scope_sockets_and_signals = 3;
struct RulesetAttributes {
  std::uint64_t files = 0;
  std::uint64_t network = 0;
  std::uint64_t scopes = 0;
};

constexpr std::uint64_t first_accesses = access_move - 1;
constexpr std::uint64_t reading =
    LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR;
constexpr std::uint64_t writing = (first_accesses | access_move | access_truncate) &
                                  ~(LANDLOCK_ACCESS_FS_MAKE_CHAR | LANDLOCK_ACCESS_FS_MAKE_BLOCK);
constexpr std::uint64_t plain_file_accesses = LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE |
                                              LANDLOCK_ACCESS_FS_WRITE_FILE | access_truncate;

// Not all of /usr: people keep their work in /usr/src, and problems are installed in /usr/local/share.
constexpr std::array system_paths = {"/bin",
                                     "/lib",
                                     "/lib64",
                                     "/usr/bin",
                                     "/usr/sbin",
                                     "/usr/lib",
                                     "/usr/lib64",
                                     "/usr/libexec",
                                     "/usr/include",
                                     "/usr/share",
                                     "/usr/local/bin",
                                     "/usr/local/lib",
                                     "/usr/local/lib64",
                                     "/usr/local/share/perl",
                                     "/nix/store",
                                     "/proc",
                                     "/sys/devices/system",
                                     "/sys/fs/cgroup",
                                     "/sys/kernel/mm",
                                     "/dev/random",
                                     "/dev/urandom",
                                     "/etc/ssl/openssl.cnf",
                                     "/etc/pki/tls/openssl.cnf"};
constexpr std::array system_sinks = {"/dev/null", "/dev/zero", "/dev/full"};
// How the names of the runtimes' own settings in /etc begin.
constexpr std::array settings_prefixes = {"ld.so.", "ld-musl", "localtime", "timezone",
                                          "locale", "java",    "python",    "pypy",
                                          "perl",   "mono",    "php",       "crypto-policies"};

bool is_runtime_setting(std::string_view name) {
  return std::any_of(settings_prefixes.begin(), settings_prefixes.end(),
                     [&](const char* prefix) { return name.starts_with(prefix); });
}

// Landlock passes over pipes and files in memory. Of those, only the latter can be unsealed or write-sealed.
bool is_on_disk(int stream) {
  const int seals = ::fcntl(stream, F_GET_SEALS);
  return seals < 0 || seals == F_SEAL_SEAL;
}

}  // namespace

bool needs_no_rules(const Streams& streams) { return !is_on_disk(streams[0]) && !is_on_disk(streams[1]); }

FileRules::FileRules(int landlock)
    : landlock_(landlock),
      handled_(first_accesses | (landlock >= landlock_with_moves ? access_move : 0) |
               (landlock >= landlock_with_truncation ? access_truncate : 0)) {
  if (landlock_ > 0) open_system_grants();
}

int FileRules::prepare(const Request& request, const Streams& streams) {
  if (landlock_ == 0) return -1;
  std::vector<Identity> wanted = identify(request);
  if (wanted != built_for_) build(request);
  built_for_ = std::move(wanted);
  if (!needs_no_rules(streams)) {
    allow(streams[0], LANDLOCK_ACCESS_FS_READ_FILE);
    allow(streams[1], LANDLOCK_ACCESS_FS_WRITE_FILE | access_truncate);
    built_for_.clear();  // The next run must not find these allowed.
  }
  return ruleset_.get();
}

FileRules::Grant FileRules::open_grant(const std::string& path, std::uint64_t access) {
  Descriptor file(::open(path.c_str(), O_PATH | O_CLOEXEC));
  if (!file && errno == EMFILE) checked(-1, "make file rules");
  struct stat status {};
  if (!file || ::fstat(file.get(), &status) != 0) return {};
  return {std::move(file), S_ISDIR(status.st_mode) ? access : access & plain_file_accesses};
}

std::vector<FileRules::Identity> FileRules::identify(const Request& request) {
  std::vector<Identity> identities;
  const auto add = [&](const std::string& path, std::uint64_t access) {
    struct stat status {};
    ::stat(path.c_str(), &status);
    identities.push_back({status.st_dev, status.st_ino, access});
  };
  for (const std::string& path : request.readable) add(path, reading);
  for (const std::string& path : request.writable) add(path, writing);
  return identities;
}

void FileRules::open_system_grants() {
  const auto add = [&](const std::string& path, std::uint64_t access) {
    if (Grant grant = open_grant(path, access); grant.file) system_.push_back(std::move(grant));
  };
  for (const char* path : system_paths) add(path, reading);
  for (const char* path : system_sinks) add(path, writing);
  for (const std::string& name : names_in("/etc")) {
    if (is_runtime_setting(name)) add("/etc/" + name, reading);
  }
}

// A rule that the kernel refuses, as it does for a pipe, only leaves the program with less.
void FileRules::allow(int file, std::uint64_t access) const {
  const landlock_path_beneath_attr rule{.allowed_access = access & handled_, .parent_fd = file};
  ::syscall(SYS_landlock_add_rule, ruleset_.get(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0);
}

void FileRules::build(const Request& request) {
  const RulesetAttributes attributes{
      .files = handled_, .scopes = landlock_ >= landlock_with_signals ? scope_sockets_and_signals : 0};
  ruleset_ = Descriptor(
      checked(::syscall(SYS_landlock_create_ruleset, &attributes, sizeof attributes, 0), "make file rules"));
  requested_.clear();
  for (const std::string& path : request.readable) requested_.push_back(open_grant(path, reading));
  for (const std::string& path : request.writable) requested_.push_back(open_grant(path, writing));
  for (const std::vector<Grant>* grants : {&system_, &requested_}) {
    for (const Grant& grant : *grants) allow(grant.file.get(), grant.access);
  }
}

}  // namespace judge::process
