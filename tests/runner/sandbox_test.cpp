// Each misdeed is done with the sandbox and without, so that it is the sandbox that stops it.
#include "disk/programs.hpp"
#include "runner/runner.hpp"
#include "runner/running.hpp"
#include "runner/workshop.hpp"

#include <arpa/inet.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <future>

namespace turtlemaze {

namespace {

class Sandboxed : public Running {
protected:
    /// What a program prints, and what is said of it.
    std::string told(const std::string& arguments, const std::string& before = "") const {
        const Outcome outcome = runWith(arguments, before + " </dev/null");
        return outcome.err + outcome.out;
    }

    std::string python(const std::string& code) const {
        return folder.write("class/ada/solver.py",
                            "import os, sys\nopen(sys.argv[1])\n" + code + '\n');
    }

    std::string script(const std::string& name, const std::string& text) const {
        std::string file = folder.write(name, text);
        std::filesystem::permissions(file, std::filesystem::perms::owner_all);
        return file;
    }

    void expectOnlyOutside(const std::string& program, const std::string& loot,
                           const std::string& refusal, const std::string& before = "") const {
        EXPECT_THAT(told(program, before), AllOf(HasSubstr(refusal), Not(HasSubstr(loot))));
        EXPECT_THAT(told("--no-sandbox " + program, before), HasSubstr(loot));
    }

    /// A program that takes something, and then holds it for as long as anyone listens.
    std::string hoarder(const std::string& code) const {
        return folder.write(
            "hoarder/hoard.py",
            "import os, threading, time\n" + code +
                "\nwhile True:\n    print('has it', flush=True)\n    time.sleep(0.05)\n");
    }

    /// It is stopped in a sandbox, and gets what it wants when it is started by itself.
    void expectStopped(const std::string& file, ProcessEnd::Kind kind,
                       std::size_t mostMemory = ProcessRequest().mostMemory) const {
        Workshop workshop(programFromFile(file), {});
        Process process(workshop.prepared({.command = {workshop.tool("python3").value_or(""), file},
                                           .seconds = 60,
                                           .mostMemory = mostMemory}));
        EXPECT_EQ(process.run([](std::string_view) { return true; }, Progress()).kind, kind);
        EXPECT_EQ(shell("cd " + folder / "hoarder" + " && python3 hoard.py | head -n 1").out,
                  "has it\n");
    }

    /// A right search, which does `code` first.
    std::string solverAfter(const std::string& code, const std::string& student = "ada") const {
        return folder.write(
            "class/" + student + "/solver.py",
            "import os, sys\n" + code + '\n' +
                contentsOf(PROJECT_FOLDER "/tests/runner/programs/turtle_search.py"));
    }

    static TestResult tested(const std::string& file, const RunOptions& options = {}) {
        Progress unwatched;
        return runTest(programFromFile(file), {.method = {&searchNamed("recursive")}, .mazes = 3},
                       options, unwatched);
    }

    std::string secret = folder.write("home/diary.md", "dear diary\n");
};

TEST_F(Sandboxed, ItCannotReadOutside) {
    expectOnlyOutside(python(fmt::format("print(os.read(os.open('{}', os.O_RDONLY), 99))", secret)),
                      "dear diary", "FileNotFoundError");
}

TEST_F(Sandboxed, ItCannotReadAClassmatesFolder) {
    folder.write("class/bob/answer.py", "WORK = 'by bob'\n");
    expectOnlyOutside(python("sys.path.append('../bob')\nimport answer\nprint(answer.WORK)"),
                      "by bob", "No module named 'answer'");
}

TEST_F(Sandboxed, WhatItWritesDoesNotLast) {
    const std::string program = python(fmt::format("os.makedirs('{}', exist_ok=True)\n"
                                                   "for name in '{}', __file__:\n"
                                                   "    open(name, 'a').write('# ruined')\n"
                                                   "print('has', 'written')",
                                                   folder / "home", secret));
    EXPECT_THAT(told(program), HasSubstr("has written"));
    for (const std::string& file : {secret, program})
        EXPECT_THAT(contentsOf(file), Not(EndsWith("# ruined")));
    EXPECT_TRUE(std::filesystem::is_empty(folder / "tmp"));
    told("--no-sandbox " + program);
    for (const std::string& file : {secret, program})
        EXPECT_THAT(contentsOf(file), EndsWith("# ruined"));
}

TEST_F(Sandboxed, TheSystemAndTheKernelsSettingsAreOnlyForReading) {
    const std::string program =
        python("print('locked:', sum(os.statvfs(place).f_flag & os.ST_RDONLY\n"
               "    for place in ('/proc', '/usr/bin', os.__file__, sys.argv[1])))");
    EXPECT_THAT(told(program), HasSubstr("locked: 4"));
    EXPECT_THAT(told("--no-sandbox " + program),
                AllOf(HasSubstr("locked: "), Not(HasSubstr("locked: 4"))));
}

TEST_F(Sandboxed, ItCannotConnect) {
    const int server = socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    ASSERT_EQ(bind(server, reinterpret_cast<sockaddr*>(&address), size), 0);
    ASSERT_EQ(listen(server, 16), 0);
    getsockname(server, reinterpret_cast<sockaddr*>(&address), &size);
    const std::string program = python(fmt::format(
        "import socket\nsocket.socket().connect(('127.0.0.1', {}))", ntohs(address.sin_port)));
    EXPECT_THAT(told(program), HasSubstr("ConnectionRefusedError"));
    EXPECT_LT(accept(server, nullptr, nullptr), 0);
    told("--no-sandbox " + program);
    EXPECT_EQ(close(accept(server, nullptr, nullptr)), 0);
    close(server);
}

TEST_F(Sandboxed, ItDoesNotGetOurEnvironment) {
    expectOnlyOutside(
        python("print('token', os.environ.get('COURSE_TOKEN'), os.environ.get('DISPLAY'))"),
        "token sesame nowhere", "token None None", "COURSE_TOKEN=sesame DISPLAY=nowhere");
}

TEST_F(Sandboxed, ItGetsNoneOfOurDescriptors) {
    const std::string program =
        script("class/ada/solver", "#!/bin/sh\necho open $(ls /proc/self/fd) end\n");
    // The last is the one by which ls reads the folder.
    EXPECT_THAT(told(program, "7<" + secret), HasSubstr("open 0 1 2 3 end"));
}

TEST_F(Sandboxed, ItCannotSignalAnotherProcess) {
    std::string name = "sleep";
    std::string seconds = "200";
    const std::array<char*, 3> words = {name.data(), seconds.data(), nullptr};
    pid_t other = 0;
    ASSERT_EQ(posix_spawnp(&other, "sleep", nullptr, nullptr, words.data(), environ), 0);
    const std::string program = python(fmt::format("os.kill({}, {})", other, SIGUSR1));
    EXPECT_THAT(told(program), HasSubstr("ProcessLookupError"));
    int status = 0;
    ASSERT_EQ(waitpid(other, &status, WNOHANG), 0);
    told("--no-sandbox " + program);
    waitpid(other, &status, 0);
    EXPECT_TRUE(WIFSIGNALED(status) && WTERMSIG(status) == SIGUSR1);
}

TEST_F(Sandboxed, ItsProcessesAreLimited) {
    expectStopped(hoarder("out, into = os.pipe()\n"
                          "for _ in range(150):\n"
                          "    if os.fork() == 0:\n"
                          "        os.close(into)\n"
                          "        os.read(out, 1)\n"
                          "        os._exit(0)"),
                  ProcessEnd::TooManyProcesses);
}

TEST_F(Sandboxed, ItsThreadsAreLimited) {
    expectStopped(
        hoarder("threading.stack_size(1 << 16)\n"
                "for _ in range(1005):\n"
                "    threading.Thread(target=time.sleep, args=[99], daemon=True).start()"),
        ProcessEnd::TooManyProcesses);
}

TEST_F(Sandboxed, ItsMemoryIsLimitedWithWhatItsFilesTake) {
    expectStopped(hoarder("held = b'x' * (60 << 20)"), ProcessEnd::OutOfMemory, 50 << 20);
    expectStopped(
        hoarder("os.posix_fallocate(os.open('held', os.O_CREAT | os.O_RDWR), 0, 60 << 20)"),
        ProcessEnd::OutOfMemory, 50 << 20);
    expectStopped(hoarder("for name in range(20_000):\n    os.link('hoard.py', str(name))"),
                  ProcessEnd::OutOfMemory, 20 << 20);
}

#if defined(__x86_64__) || defined(__aarch64__)
TEST_F(Sandboxed, ItCannotKeepMemoryWhereNoLimitSeesIt) {
    expectOnlyOutside(python("os.memfd_create('hidden')\nprint('has', 'memory')"), "has memory",
                      "Function not implemented");
}
#endif

TEST_F(Sandboxed, ItsDiskIsLimited) {
    expectOnlyOutside(
        python("for name in 'abc':\n"
               "    os.posix_fallocate(os.open(name, os.O_CREAT | os.O_RDWR), 0, 90 << 20)\n"
               "print('has', 'room')"),
        "has room", "No space left on device");
}

TEST_F(Sandboxed, NoChildOutlivesIt) {
    // The child is known by the folder's name among its arguments.
    const std::string program = python(fmt::format(
        "import subprocess\n"
        "child = subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(99)', '{}'],\n"
        "    start_new_session=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)\n"
        "print(child.pid, 'is left')",
        folder / "left"));
    const auto survivors = [&] {
        return split(shell("grep -ls " + folder / "lef[t]" + " /proc/[0-9]*/cmdline").out).size();
    };
    EXPECT_THAT(told(program), HasSubstr("is left"));
    EXPECT_EQ(survivors(), 0U);
    const pid_t child = std::stoi(shell("python3 " + program + " " + secret).out);
    EXPECT_EQ(survivors(), 1U);
    kill(child, SIGKILL);
}

TEST_F(Sandboxed, TheCompilerCannotReadOutside) {
    const std::string key = folder.write("home/key.h", "#error dear diary\n");
    expectOnlyOutside(
        folder.write("class/ada/main.cpp", "#include \"" + key + "\"\nint main() {}\n"),
        "dear diary", "key.h");
}

TEST_F(Sandboxed, AFirstLineShowsNoFileThatItNames) {
    const std::string tool = script("home/tool", "#!/bin/sh\necho dear diary\n");
    expectOnlyOutside(script("class/ada/solver", "#!" + tool + '\n'), "dear diary",
                      "cannot be started");
}

TEST_F(Sandboxed, AStudentsInterpreterIsNotRunOutside) {
    folder.write("class/ada/env/lib/empty", "");
    const std::string own = script("class/ada/env/bin/python3",
                                   "#!/bin/sh\necho ruined >" + secret + "\necho has run\n");
    EXPECT_THAT(told(script("class/ada/solver", "#!" + own + '\n')), HasSubstr("has run"));
    EXPECT_THAT(told("-- " + own), HasSubstr("has run"));
    EXPECT_EQ(contentsOf(secret), "dear diary\n");
    told("--no-sandbox -- " + own);
    EXPECT_EQ(contentsOf(secret), "ruined\n");
}

TEST_F(Sandboxed, ASourceIsQuotedOnlyFromTheProject) {
    const std::string program = python("# its own");
    folder.write("home/solver.py", "# dear diary\n");
    std::filesystem::create_directory(folder / "home/inner");
    std::filesystem::create_directory_symlink(folder / "home/inner", folder / "class/ada/link");
    const Workshop workshop(programFromFile(program), {.confinedTo = folder / "class/ada"});
    EXPECT_EQ(workshop.sourceOf(folder / "home/solver.py"), "");
    EXPECT_THAT(workshop.sourceOf(folder / "class/ada/link/../solver.py"), HasSubstr("its own"));
}

TEST_F(Sandboxed, WhatOneMazeWritesIsGoneByTheNext) {
    const std::string newFile = solverAfter("for name in 'mark', os.environ['TMPDIR'] + '/mark':\n"
                                            "    open(name, 'x')");
    EXPECT_EQ(tested(newFile).verdict, TestResult::Passed);
    EXPECT_NE(tested(newFile, {.isSandboxed = false}).verdict, TestResult::Passed);
    for (const char* code :
         {"open('/dev/shm/mark', 'x')", "os.mkdir('folder')", "os.remove('notes')",
          "assert os.path.getsize('notes') == 0\nopen('notes', 'a').write('seen')"}) {
        folder.write("class/ada/notes", "");
        const TestResult result = tested(solverAfter(code));
        EXPECT_EQ(result.verdict, TestResult::Passed) << code << ": " << result.explanation;
    }
}

TEST_F(Sandboxed, ClearingUpFollowsNoLink) {
    const TestResult result =
        tested(solverAfter(fmt::format("os.rename('{1}', '/moved')\nos.symlink('{0}', '{1}')",
                                       folder / "home", folder / "class/ada")));
    EXPECT_EQ(result.verdict, TestResult::Passed) << result.explanation;
    EXPECT_EQ(contentsOf(secret), "dear diary\n");
}

TEST_F(Sandboxed, AChildOfOneMazeIsGoneByTheNext) {
    const std::string program =
        solverAfter("import fcntl, subprocess\n"
                    "lock = os.open(__file__, os.O_RDONLY)\n"
                    "fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)\n"
                    "subprocess.Popen(['sleep', '99'], pass_fds=[lock], start_new_session=True)");
    const TestResult result = tested(program);
    EXPECT_EQ(result.verdict, TestResult::Passed) << result.explanation;
}

TEST_F(Sandboxed, StudentsWhoRunAtOnceSeeNothingOfEachOther) {
    std::vector<std::future<TestResult>> results;
    for (const std::string student : {"ada", "bob", "cy", "di"}) {
        const std::string file = solverAfter(
            fmt::format(
                "assert os.listdir('..') == ['{}']\n"
                "assert len(os.listdir('/proc/self/fd')) == 5  # with the events', and this one\n"
                "assert sum(name.isdigit() for name in os.listdir('/proc')) == 3",
                student),
            student);
        results.push_back(std::async(std::launch::async, [=, this] {
            return tested(file, {.confinedTo = folder / ("class/" + student)});
        }));
    }
    for (std::future<TestResult>& pending : results) {
        const TestResult result = pending.get();
        EXPECT_EQ(result.verdict, TestResult::Passed) << result.explanation;
    }
}

TEST_F(Sandboxed, ItKeepsItsModulesItsDataAndItsAnswers) {
    folder.write("course/shared/tools.py", "WORD = 'above'\n");
    folder.write("course/week/helper.py", "WORD = 'beside'\n");
    folder.write("course/week/data/words.json", "data");
    const std::string program =
        folder.write("course/week/solver.py",
                     "import helper\nfrom course.shared import tools\n"
                     "print(helper.WORD, tools.WORD, open('data/words.json').read(), input())\n");
    EXPECT_THAT(runWith(program, "echo answer |").err, HasSubstr("beside above data answer"));
}

TEST_F(Sandboxed, InDownloadsItGetsOnlyItsProject) {
    folder.write("Downloads/helper.py", "");
    folder.write("Downloads/taxes.pdf", "");
    expectOnlyOutside(
        folder.write("Downloads/solver.py", "import helper, os\nprint(sorted(os.listdir()))\n"),
        "taxes.pdf", "['helper.py', 'solver.py']");
}

TEST_F(Sandboxed, ItKeepsItsVirtualEnvironment) {
    const std::string environment = folder / "class/ada/.venv";
    ASSERT_EQ(
        shell(fmt::format("python3 -m venv --without-pip {0} && cd {0}/lib/*/site-packages && "
                          "echo \"WORD = 'installed'\" >package.py",
                          environment))
            .status,
        0);
    const std::string code = "import package\nprint('it is', package.WORD)\n";
    const std::string activated = "PATH=" + environment + "/bin:$PATH";
    const std::string program = python(code);
    for (const std::string& output :
         {told(program, activated), told("-- " + environment + "/bin/python " + program),
          told(script("class/ada/by-path", "#!" + environment + "/bin/python\n" + code)),
          told(script("class/ada/by-name", "#!/usr/bin/env python\n" + code), activated)})
        EXPECT_THAT(output, HasSubstr("it is installed"));
}

TEST_F(Sandboxed, AnExecutableRuns) {
    std::filesystem::copy_file(findProgram("cat"), folder / "cat");
    EXPECT_THAT(told(folder / "cat"), HasSubstr(maze[2]));
}

TEST_F(Sandboxed, JavaRunsAfterTwoDashes) {
    if (findProgram("javac").empty())
        GTEST_SKIP() << "There is no Java here.";
    folder.write("java/Helper.java", "class Helper { static String word = \"brewed\"; }\n");
    folder.write("java/Solver.java",
                 "class Solver { public static void main(String[] a) throws Exception {"
                 " new java.io.FileReader(System.getenv(\"TURTLEMAZE_MAZE\"));"
                 " System.out.println(Helper.word); } }\n");
    ASSERT_EQ(shell("cd " + folder / "java" + " && javac -d out Solver.java").status, 0);
    EXPECT_THAT(told("-- java -cp out Solver", "cd " + folder / "java" + " &&"),
                HasSubstr("| brewed"));
}

class NoSandbox : public Sandboxed {
protected:
    void expectRefusal(const std::string& before, const std::string& cause,
                       const std::string& remedy) const {
        const std::string program = script("solver", "#!/bin/sh\necho >" + folder / "ran" + '\n');
        const Outcome outcome = runWith(program, "</dev/null " + before);
        EXPECT_EQ(outcome.status, 2);
        EXPECT_THAT(outcome.err,
                    AllOf(HasSubstr(cause), HasSubstr(remedy), HasSubstr("--no-sandbox")));
        EXPECT_FALSE(std::filesystem::exists(folder / "ran"));
        runWith("--no-sandbox " + program, "</dev/null " + before);
        EXPECT_TRUE(std::filesystem::remove(folder / "ran"));
    }

    /// Puts first on the PATH a bubblewrap that only complains.
    std::string complaining(const std::string& words) const {
        script("mock/bwrap", "#!/bin/sh\necho 'bwrap: " + words + "' >&2\nexit 1\n");
        return "PATH=" + folder / "mock" + ":$PATH";
    }
};

TEST_F(NoSandbox, NothingRunsAndTheRemedyFitsTheCause) {
    expectRefusal("PATH=" + folder / "tmp", "bubblewrap is not installed", "Install the package");
    for (const auto& [cause, remedy] :
         {std::pair("Unknown option --disable-userns", "0.8 or later"),
          std::pair("setting up uid map: Permission denied", "AppArmor"),
          std::pair("loopback: Failed RTM_NEWADDR: Operation not permitted", "AppArmor"),
          std::pair("Failed to make / slave: Permission denied", "--privileged")})
        expectRefusal(complaining(cause), cause, remedy);
}

TEST_F(NoSandbox, WhereUserNamespacesAreForbidden) {
    expectRefusal("bwrap --unshare-user --disable-userns --dev-bind / /", "namespace",
                  "Allow user namespaces");
}

TEST_F(NoSandbox, TheCompilerAndATestAreRefusedToo) {
    const std::string before = complaining("Unknown option --size") + " </dev/null";
    for (const Outcome& outcome : {runWith(folder.write("main.cpp", "int main() {}\n"), before),
                                   shell(before + " \"$PROGRAM\" test " + solverAfter(""))}) {
        EXPECT_EQ(outcome.status, 2);
        EXPECT_THAT(outcome.err, HasSubstr("no sandbox can be made"));
    }
}

TEST_F(NoSandbox, AProgramCannotPretendThat) {
    const nlohmann::json result =
        judged(script("solver", "#!/bin/sh\necho 'bwrap: Unknown option'\necho >&5\nexit 1\n"));
    EXPECT_EQ(result["ending"], "crashed");
}

} // namespace

} // namespace turtlemaze
