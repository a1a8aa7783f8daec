#include "platform/posix/process/system_call_filter.hpp"

#ifdef __linux__
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#endif

#include <cerrno>
#include <cstddef>
#include <cstdint>
#include <vector>

#if defined(__linux__) && defined(__x86_64__)
#define TURTLEMAZE_CALL_TABLE AUDIT_ARCH_X86_64
#elif defined(__linux__) && defined(__AARCH64EL__)
#define TURTLEMAZE_CALL_TABLE AUDIT_ARCH_AARCH64
#endif

namespace turtlemaze {

std::string systemCallFilter() {
#ifdef __linux__
    std::vector<sock_filter> steps;
    const auto answer = [&](std::uint32_t verdict) {
        steps.push_back({BPF_RET | BPF_K, 0, 0, verdict});
    };
#ifdef TURTLEMAZE_CALL_TABLE
    constexpr std::uint32_t unknownCall = SECCOMP_RET_ERRNO | ENOSYS;
    constexpr std::uint32_t firstOfX32 = 0x40000000;
    const auto load = [&](std::uint32_t offset) {
        steps.push_back({BPF_LD | BPF_W | BPF_ABS, 0, 0, offset});
    };
    const auto answerIf = [&](std::uint16_t test, std::uint32_t value, std::uint32_t verdict) {
        steps.push_back({static_cast<std::uint16_t>(BPF_JMP | test | BPF_K), 0, 1, value});
        answer(verdict);
    };
    const auto answerUnless = [&](std::uint32_t value, std::uint32_t verdict) {
        steps.push_back({BPF_JMP | BPF_JEQ | BPF_K, 1, 0, value});
        answer(verdict);
    };
    // The same calls have other numbers in a 32-bit program.
    load(offsetof(seccomp_data, arch));
    answerUnless(TURTLEMAZE_CALL_TABLE, unknownCall);
    load(offsetof(seccomp_data, nr));
    answerIf(BPF_JGE, firstOfX32, unknownCall);
    for (const std::uint32_t call :
         {// The user's keyrings and the kernel's log belong to no namespace.
          SYS_add_key, SYS_keyctl, SYS_request_key, SYS_syslog,
          // These hold memory that shows in no process, and outlasts one.
          SYS_memfd_create, SYS_shmget, SYS_msgget, SYS_semget, SYS_mq_open,
          // One run could change the process that starts the next.
          SYS_ptrace, SYS_process_vm_writev,
          // Large parts of the kernel that no search needs.
          SYS_bpf, SYS_io_uring_setup, SYS_perf_event_open, SYS_userfaultfd})
        answerIf(BPF_JEQ, call, unknownCall);
    // Some other families, such as a virtual machine's line to its host, ignore the namespace.
    answerUnless(SYS_socket, SECCOMP_RET_ALLOW);
    load(offsetof(seccomp_data, args));
    for (const std::uint32_t family : {AF_UNIX, AF_INET, AF_INET6, AF_NETLINK})
        answerIf(BPF_JEQ, family, SECCOMP_RET_ALLOW);
    answer(SECCOMP_RET_ERRNO | EAFNOSUPPORT);
#else
    answer(SECCOMP_RET_ALLOW);
#endif
    return {reinterpret_cast<const char*>(steps.data()), steps.size() * sizeof(sock_filter)};
#else
    return {};
#endif
}

} // namespace turtlemaze
