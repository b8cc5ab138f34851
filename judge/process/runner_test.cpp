#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "process/fixtures/running.hpp"

namespace judge::process {
namespace {

TEST_F(Running, FeedsInputAndKeepsOutputAndErrorsApart) {
  Command command = shell("cat; echo oops >&2; exit 3");
  command.input = Blob("1 2\n");
  const Result result = run(command);
  EXPECT_EQ(result.output.text(), "1 2\n");
  EXPECT_EQ(result.errors, "oops\n");
  EXPECT_EQ(describe_ending(result), "exit code 3");
  EXPECT_EQ(result.denied, "");
}

TEST_F(Running, MergesErrorsIntoOutputInOrder) {
  Command command = shell("echo a; echo b >&2; echo c");
  command.merge_errors = true;
  EXPECT_EQ(output_of(command), "a\nb\nc\n");
}

TEST_F(Running, NamesTheSignalAndKeepsWhatWasPrinted) {
  const Result result = run(subject({"raise", std::to_string(SIGSEGV)}));
  EXPECT_EQ(describe_ending(result), "SIGSEGV (invalid memory access)");
  EXPECT_EQ(result.output.text(), "so far\n");
}

TEST_F(Running, SaysWhyAProgramCannotStart) {
  EXPECT_EQ(describe_ending(run({.argv = {"no-such-program"}})),
            "cannot start no-such-program: No such file or directory");
  const Result junk = run({.argv = {scratch.write_script("junk", "\x01\x02")}});
  EXPECT_EQ(junk.ending, Ending::not_started);
  EXPECT_THAT(junk.start_failure, HasSubstr("Exec format error"));
  EXPECT_TRUE(run({.argv = {"true"}}).succeeded());
}

TEST_F(Running, PassesLargeInputWhetherOrNotItIsRead) {
  const Blob input(std::string(20 << 20, 'x'));
  for (const bool on_disk : {false, true}) {
    const Result copy =
        run({.argv = {"cat"}, .input = input, .confinement = Confinement{}, .large_output = on_disk});
    EXPECT_TRUE(copy.output.hash() == input.hash());
  }
  EXPECT_EQ(output_of({.argv = {"head", "-c", "2"}, .input = input}), "xx");
}

TEST_F(Running, GivesAMinimalEnvironmentThatTheCommandCanChange) {
  ::setenv("JUDGE_TEST_SECRET", "1", 1);
  Command command = shell("echo \"$JUDGE_TEST_SECRET|$EXTRA|$LANG|$HOME\"");
  command.environment = {"EXTRA=a=b", "LANG=C"};
  EXPECT_EQ(output_of(command), "|a=b|C|" + runner.folder().string() + "\n");
}

TEST_F(Running, PassesOnNoStrayDescriptorsOrIgnoredSignals) {
  const Descriptor stray(::open("/dev/null", O_RDONLY));
  const auto before = std::signal(SIGPIPE, SIG_IGN);
  EXPECT_EQ(output_of(subject({"descriptors"})), "0 1 2 ");
  EXPECT_EQ(output_of(unconfined(subject({"descriptors"}))), "0 1 2 ");
  EXPECT_EQ(run(subject({"raise", std::to_string(SIGPIPE)})).signal, SIGPIPE);
  std::signal(SIGPIPE, before);
}

TEST_F(Running, EachRunFindsTheFolderEmpty) {
  for (const char* mess : {"touch a .b", "mkdir -p a/b; touch a/b/c; chmod 0 a/b a", "ln -s / root"}) {
    output_of(shell(mess));
    EXPECT_EQ(output_of(shell("ls -A")), "") << mess;
  }
  for (const char* damage : {"rmdir \"$PWD\"", "chmod 0 ."}) {
    output_of(unconfined(shell(damage)));
    EXPECT_EQ(output_of(shell("ls -A; touch a; ls")), "a\n") << damage;
  }
}

TEST_F(Running, PlacesAndCollectsFiles) {
  Command command =
      shell("cat in.txt > out.txt; echo fine > feedback/message; head -c 100000 /dev/zero > big");
  command.files = {{"in.txt", Blob("7\n")}, {"feedback/", Blob()}};
  command.collect = {"out.txt", "feedback/message", "big", "missing"};
  const Result result = run(command);
  output_of(shell("echo later > big"));
  ASSERT_EQ(result.files.size(), 3U);
  EXPECT_EQ(result.files.at("out.txt").text(), "7\n");
  EXPECT_EQ(result.files.at("feedback/message").text(), "fine\n");
  EXPECT_EQ(result.files.at("big").text().size(), 100000U);
}

TEST_F(Running, CollectsNothingThroughALinkOrFromAPipe) {
  const std::string answer = scratch.write("answer", "42\n");
  Command command =
      shell("ln -s " + answer + " out; ln -s " + scratch.path().string() + " folder; mkfifo pipe");
  command.collect = {"out", "folder/answer", "pipe"};
  const Result result = run(command);
  EXPECT_TRUE(result.succeeded());
  EXPECT_TRUE(result.files.empty());
}

TEST_F(Running, RefusesFileNamesThatLeaveTheFolder) {
  const Error error = test::error_of([&] { run({.argv = {"true"}, .files = {{"a/../../b", Blob()}}}); });
  EXPECT_THAT(error.what(), HasSubstr("leads out of the working folder"));
}

TEST_F(Running, RunsInAnotherFolderAndLeavesItsFiles) {
  scratch.write("source", "text");
  Command command = shell("cp source built; chmod +x built; touch built");
  command.folder = scratch.path();
  output_of(command);
  EXPECT_EQ(scratch.read("built"), "text");
  EXPECT_EQ(::access((scratch / "built").c_str(), X_OK), 0);
}

TEST_F(Running, CancellingEndsTheRunAndLeavesTheRunnerUsable) {
  const fs::path mark = runner.folder() / "pid";
  std::string pid;
  std::thread canceller([&] {
    if (eventually([&] { return fs::exists(mark); })) pid = read_file(mark);
    cancellation.request();
  });
  EXPECT_THROW(run(shell("sleep 40 & echo $! > new; mv new pid; wait"), {.cpu_time = 30s}), Cancelled);
  canceller.join();
  EXPECT_FALSE(process_exists(pid));
  EXPECT_THROW(run(shell("true")), Cancelled);
  cancellation.reset();
  EXPECT_EQ(output_of(shell("echo again")), "again\n");
}

TEST_F(Running, RemovesItsFolderWhenDone) {
  output_of(shell("touch a"));
  const fs::path scratch_folder = runner.folder().parent_path();
  runner = Runner(cancellation);
  EXPECT_FALSE(fs::exists(scratch_folder));
}

TEST_F(Running, ALauncherClearsUpAfterAJudgeThatIsKilled) {
  const fs::path note = scratch / "note";
  Command command = shell("sleep 40 & mkdir -p a/b; chmod 0 a; cd " + scratch.path().string() +
                          "; echo $! $HOME > new; mv new note; wait");
  command.confinement->writable = {scratch.path()};
  const pid_t judge = ::fork();
  ASSERT_GE(judge, 0);
  if (judge == 0) ::_exit(run(command).exit_code);
  const bool started = eventually([&] { return fs::exists(note); });
  ::kill(judge, SIGKILL);
  ::waitpid(judge, nullptr, 0);
  ASSERT_TRUE(started);

  const std::string text = read_file(note);
  const fs::path folder = fs::path(text.substr(text.find(' ') + 1)).parent_path();
  EXPECT_TRUE(eventually([&] { return !process_exists(text) && !fs::exists(folder); }));
}

TEST_F(Running, ALauncherThatIsKilledIsAnErrorOfTheJudge) {
  const Error error = test::error_of([&] { run(unconfined(shell("kill -KILL $PPID; exec sleep 40"))); });
  EXPECT_THAT(error.what(), HasSubstr("ended unexpectedly"));
  EXPECT_TRUE(run(unconfined(shell("true"))).succeeded());
}

TEST_F(Running, AnAttachedRunHasTheJudgesFolderEnvironmentAndGroup) {
  ::setenv("JUDGE_TEST_SECRET", "1", 1);
  const std::string facts = "$JUDGE_TEST_SECRET $(pwd -P) $(ulimit -s) $(cut -d' ' -f5 /proc/$$/stat)";
  const Result result = runner.run_attached(
      shell("echo " + facts + " > " + (scratch / "facts").string() + "; exit 4"), ByteSize::mebibytes(64));
  EXPECT_EQ(result.exit_code, 4);
  EXPECT_EQ(scratch.read("facts"),
            "1 " + fs::current_path().string() + " 65536 " + std::to_string(::getpgrp()) + "\n");
}

TEST_F(Running, AnAttachedRunIsMeasuredButNotLimited) {
  const Result result = runner.run_attached(subject({"touch", "30", "30"}), ByteSize::mebibytes(8));
  EXPECT_TRUE(result.succeeded());
  EXPECT_GE(result.peak_memory.bytes, 30U << 20);
  EXPECT_FALSE(process_exists([&] {
    runner.run_attached(shell("sleep 40 & echo $! > " + (scratch / "pid").string()), ByteSize::mebibytes(8));
    return scratch.read("pid");
  }()));
}

}  // namespace
}  // namespace judge::process
