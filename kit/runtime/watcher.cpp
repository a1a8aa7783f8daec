// Linked into a student's C++ program by `turtlemaze run`. It gives the program the maze for
// whichever text file it opens, and says where the program was if it crashes or is stopped.
// It includes only C headers, so that it adds next to nothing to the time of a build.
// It prints past stdout, since one narrow character there would silence std::wcout.
// NOLINTBEGIN
#undef _FORTIFY_SOURCE
#include <dlfcn.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#ifdef __GLIBC__
#include <execinfo.h>

extern "C" char __executable_start, etext;

static void tellWhere(int signalNumber) {
    static void* frames[256];
    const int count = backtrace(frames, 256);
    // Not safe in a handler, but the program is lost anyway, and what it printed is wanted.
    fflush(stdout);
    dprintf(STDOUT_FILENO, "\n@@frames %d", count);
    // The first two are this handler and the system's. The rest but one lie just after a call.
    for (int i = 2; i < count && i < 40; ++i)
        if (const char* at = (const char*)frames[i] - (i > 2);
            at > &__executable_start && at < &etext)
            dprintf(STDOUT_FILENO, " %lx", (unsigned long)(at - &__executable_start));
    dprintf(STDOUT_FILENO, "\n");
    raise(signalNumber);
}

__attribute__((constructor(101))) static void watch() {
    static char spareStack[1 << 16];
    stack_t spare = {};
    spare.ss_sp = spareStack;
    spare.ss_size = sizeof spareStack;
    sigaltstack(&spare, nullptr);
    void* first = nullptr;
    backtrace(&first, 1); // which loads its library now, while that is safe
    struct sigaction action = {};
    action.sa_handler = tellWhere;
    action.sa_flags = SA_ONSTACK | SA_RESETHAND;
    const int fatal[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTERM};
    for (const int signalNumber : fatal)
        sigaction(signalNumber, &action, nullptr);
}

static const char* endingOf(const char* name) {
    const char* dot = strrchr(basename(name), '.');
    return dot != nullptr ? dot : ".";
}

static const char* fileFor(const char* name, const char* mode) {
    const char* maze = getenv("TURTLEMAZE_MAZE");
    if (maze == nullptr || name == nullptr || mode[0] != 'r' || strcmp(name, maze) == 0)
        return name;
    const char* ending = endingOf(name);
    if (strcasecmp(ending, ".txt") != 0 && access(name, F_OK) == 0 &&
        (ending[1] == 0 || strcasecmp(ending, endingOf(maze)) != 0))
        return name;
    fflush(stdout);
    dprintf(STDOUT_FILENO, "\n@@opens %s\n", name);
    return maze;
}

static FILE* openWith(const char* function, const char* name, const char* mode) {
    using Open = FILE* (*)(const char*, const char*);
    return ((Open)dlsym(RTLD_NEXT, function))(fileFor(name, mode), mode);
}

// A file stream opens its file through one of these.
extern "C" FILE* fopen(const char* name, const char* mode) {
    return openWith("fopen", name, mode);
}
extern "C" FILE* fopen64(const char* name, const char* mode) {
    return openWith("fopen64", name, mode);
}

// As in a contest, it may read its maze as standard input, and send its output to a file.
extern "C" FILE* freopen(const char* name, const char* mode, FILE* stream) {
    using Reopen = FILE* (*)(const char*, const char*, FILE*);
    return stream == stdout
               ? stdout
               : ((Reopen)dlsym(RTLD_NEXT, "freopen"))(fileFor(name, mode), mode, stream);
}
#endif
// NOLINTEND
