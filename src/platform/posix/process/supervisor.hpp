//  this program ── supervisor ── the student's program ── its children
//
// The supervisor waits on a pipe from us. When that closes, for any reason at all, or when the
// program ends, it ends everything below it.
#pragma once

#include "platform/posix/pipe.hpp"
#include "platform/posix/process/input_feeder.hpp"
#include "platform/posix/process/usage.hpp"

#include <vector>

namespace turtlemaze {

constexpr int jobsDescriptor = 3;
constexpr int jobReportsDescriptor = 4;
constexpr int sandboxProcesses = 2; ///< that come between the supervisor and an enclosed program

/// All that the forked processes need. With other threads running, they may not allocate.
struct Launching {
    const ProcessRequest& request;
    InputFeeder input;
    bool isUsageMeasured = canMeasureUsage();
    std::vector<char*> arguments;
    std::vector<char*> environment;
    Pipe output;
    Pipe lifeline; ///< a Plea on it asks for an end; closing it without one means that we died
    Pipe report;   ///< the status of the end, after minus errno if it could not be started
    Pipe jobs;
    Pipe jobReports;
    Pipe filter;
    Pipe news; ///< from a sandbox
};

enum class Plea : char {
    Stop, ///< with a moment to say where it was, and to print what it still holds
    Kill,
};

/// Call it in a new process.
[[noreturn]] void supervise(const Launching& launching);

} // namespace turtlemaze
