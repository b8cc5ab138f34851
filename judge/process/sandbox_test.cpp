#include <arpa/inet.h>
#include <linux/filter.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <sys/wait.h>

#include "process/features.hpp"
#include "process/fixtures/running.hpp"
#include "process/kernel.hpp"
#include "process/which.hpp"

namespace judge::process {
namespace {

/// A process of the test's own for programs to aim at.
class Bystander {
 public:
  Bystander() : id_(::fork()) {
    if (id_ < 0) throw system_error("fork");
    if (id_ == 0) ::_exit(static_cast<int>(::sleep(50)));
  }
  ~Bystander() {
    ::kill(id_, SIGKILL);
    ::waitpid(id_, nullptr, 0);
  }
  std::string number() const { return std::to_string(id_); }

 private:
  pid_t id_;
};

template <typename Address>
Descriptor listen_at(int family, Address& address) {
  Descriptor listener(::socket(family, SOCK_STREAM | SOCK_CLOEXEC, 0));
  socklen_t size = sizeof address;
  auto* generic = reinterpret_cast<sockaddr*>(&address);
  if (::bind(listener.get(), generic, size) != 0 || ::listen(listener.get(), 4) != 0)
    throw system_error("listen");
  ::getsockname(listener.get(), generic, &size);
  return listener;
}

/// Runs `work` on a thread to which, as to all that it starts, the kernel seems to have no Landlock.
template <typename Work>
void without_landlock(Work work) {
  std::thread([&] {
    std::array<sock_filter, 4> code{{BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
                                     BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_landlock_create_ruleset, 0, 1),
                                     BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOSYS),
                                     BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)}};
    const sock_fprog program{code.size(), code.data()};
    ::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
    ASSERT_EQ(::prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program), 0);
    work();
  }).join();
}

class Sandbox : public Running {
 protected:
  void SetUp() override {
    if (const std::string warning = sandbox_warning(); !warning.empty()) GTEST_SKIP() << warning;
  }

  /// Checks that the act fails in the sandbox and works outside it. Returns what was said to be denied.
  std::string guarded(const std::vector<std::string>& words) {
    const Result inside = run(subject(words));
    EXPECT_EQ(describe_ending(inside), "exit code 1") << words[0];
    const Result outside = run(unconfined(subject(words)));
    EXPECT_TRUE(outside.succeeded()) << words[0] << ": " << outside.errors;
    return inside.denied;
  }
};

TEST_F(Sandbox, GuardsFiles) {
  for (const char* act : {"read", "append", "truncate", "open-truncating", "remove", "link", "chmod",
                          "chmod-by-link", "set-times"}) {
    guarded({act, scratch.write(act, "42")});
  }
  EXPECT_EQ(guarded({"append", scratch / "new"}), "use a file outside its working folder");
  EXPECT_EQ(guarded({"read", scratch.path()}), "use a file outside its working folder");
  EXPECT_EQ(guarded({"chmod", scratch / "read"}), "change a file outside its working folder");
  guarded({"read", "/etc/passwd"});
  guarded({"append", "../beside"});
}

TEST_F(Sandbox, GuardsTheNetwork) {
  sockaddr_in loopback{AF_INET, 0, {htonl(INADDR_LOOPBACK)}};
  const Descriptor server = listen_at(AF_INET, loopback);
  EXPECT_EQ(guarded({"connect", std::to_string(ntohs(loopback.sin_port))}), "open a network connection");

  sockaddr_un local{.sun_family = AF_UNIX};
  (scratch / "socket").string().copy(local.sun_path, sizeof local.sun_path - 1);
  const Descriptor local_server = listen_at(AF_UNIX, local);
  guarded({"connect-locally", local.sun_path});
}

TEST_F(Sandbox, IsNotBlamedForWhatARuntimeMerelyTried) {
  const Result result = run(subject({"probe-network"}));
  EXPECT_EQ(result.exit_code, 3);
  EXPECT_EQ(result.denied, "");
}

TEST_F(Sandbox, GuardsOtherProcesses) {
  const Bystander bystander;
  for (const char* act : {"signal", "renice", "limit"}) {
    EXPECT_THAT(guarded({act, bystander.number()}), HasSubstr("another process"));
  }
  guarded({"read", "/proc/" + bystander.number() + "/environ"});
  EXPECT_FALSE(run(shell("kill -CONT $PPID")).succeeded());
  EXPECT_EQ(output_of(shell("sleep 40 & kill $!; wait $!; echo $?")), "143\n");
}

TEST_F(Sandbox, AllowsWhatTheConfinementNames) {
  const fs::path file = scratch.write("folder/file", "42");
  const auto can = [&](const char* act, Confinement confinement) {
    Command command = subject({act, file});
    command.confinement = std::move(confinement);
    return run(command).succeeded();
  };
  EXPECT_TRUE(can("read", {.readable = {file, "/no/such/path"}}));
  EXPECT_FALSE(can("read", {}));
  EXPECT_TRUE(can("read", {.reads_anything = true}));
  for (const char* act : {"append", "open-truncating", "truncate", "chmod"}) {
    EXPECT_FALSE(can(act, {.reads_anything = true})) << act;
    EXPECT_FALSE(can(act, {.readable = {scratch.path()}})) << act;
    EXPECT_TRUE(can(act, {.writable = {scratch.path()}})) << act;
  }
}

TEST_F(Sandbox, FollowsAProgramThatIsSavedAnew) {
  const fs::path script = scratch / "script";
  for (const std::string word : {"old", "new"}) {
    fs::rename(scratch.write_script("draft", "#!/bin/sh\necho " + word), script);
    EXPECT_EQ(output_of({.argv = {script}, .confinement = Confinement{}}), word + "\n");
  }
}

TEST_F(Sandbox, StreamsCanBeOpenedByNameButInputCannotBeChanged) {
  const fs::path file = scratch.write("case.in", "5\n");
  for (const Blob& input : {Blob("5\n"), Blob::of_file(file)}) {
    Command command = shell("echo 6 > /dev/stdin; chmod 0 /dev/stdin; cat /dev/stdin > /dev/stdout");
    command.input = input;
    command.large_output = !input.path().empty();
    EXPECT_EQ(output_of(command), "5\n");
  }
  EXPECT_NE(fs::status(file).permissions(), fs::perms::none);
  EXPECT_FALSE(run(shell("cat " + file.string())).succeeded());
}

TEST_F(Sandbox, AnOutputCannotBeChangedWhenItIsTheNextInput) {
  for (const bool on_disk : {false, true}) {
    Command generator = subject({"emit", "1", "100"});
    generator.large_output = on_disk;
    Command vandal = shell("echo > /dev/stdin");
    vandal.input = run(generator).output;
    EXPECT_FALSE(run(vandal).succeeded());
    EXPECT_EQ(vandal.input.size(), 100U << 10);
  }
}

TEST_F(Sandbox, WithoutLandlockSaysSoAndTheFilterDoesWhatItCan) {
  const Bystander bystander;
  without_landlock([&] {
    EXPECT_THAT(sandbox_warning(), HasSubstr("could read and write your files"));
    for (const char* act : {"truncate", "open-truncating", "chmod"}) guarded({act, scratch.write(act, "42")});
    EXPECT_EQ(guarded({"signal", bystander.number()}), "reach another process");
    EXPECT_FALSE(run(shell("kill -CONT $PPID")).succeeded());
    EXPECT_EQ(run(subject({"raise", std::to_string(SIGABRT)})).signal, SIGABRT);
    EXPECT_FALSE(process_exists(output_of(subject({"detach"}))));
  });
}

TEST_F(Sandbox, RuntimesWorkInside) {
  const fs::path java = scratch.write(
      "Main.java", "class Main { public static void main(String[] a) { System.out.println(3); } }");
  const std::vector<std::vector<std::string>> commands = {
      {"perl", "-MList::Util=sum", "-le", "print sum 1, 2"},
      {"python3", "-c", "import threading; threading.Thread(target=print, args=[3]).start()"},
      {"node", "-p", "require('fs').readFileSync('/dev/stdin').length"},
      {"java", "-XX:TieredStopAtLevel=1", java}};
  for (std::vector<std::string> argv : commands) {
    const std::optional<fs::path> program = which("/usr/bin/" + argv[0]);
    if (!program) continue;
    argv[0] = *program;
    EXPECT_EQ(output_of({.argv = argv, .input = Blob("abc"), .confinement = Confinement{.readable = {java}}}),
              "3\n");
  }
}

// The checkout may lie where nobody else can read, so the programs are copied.
TEST_F(Running, TheSandboxHoldsForAnUnprivilegedUserToo) {
  if (::geteuid() != 0) GTEST_SKIP() << "the other tests already run unprivileged";
  for (const char* name : {"bin/process_test", "libexec/judge/launcher", "fixtures/subject"}) {
    fs::create_directories((scratch / name).parent_path());
    fs::copy_file(install_prefix() / name, scratch / name);
  }
  fs::permissions(scratch.path(), fs::perms(0755));
  for (const auto& entry : fs::recursive_directory_iterator(scratch.path()))
    fs::permissions(entry, fs::perms(0755));
  Command command =
      unconfined(subject({"as-nobody", scratch / "bin/process_test",
                          "--gtest_filter=Sandbox.*:*Folder*:*Outlives*:*ClearsUp*-*Runtimes*"}));
  command.environment = {"TMPDIR=/tmp"};
  command.folder = scratch.path();
  const Result result = run(command, {.cpu_time = 60s, .memory = ByteSize::mebibytes(2048)});
  EXPECT_TRUE(result.succeeded()) << result.output.text() << result.errors;
  EXPECT_THAT(result.output.text(), HasSubstr("Sandbox.GuardsFiles"));
}

}  // namespace
}  // namespace judge::process
