#pragma once

#include "support/error.hpp"
#include "support/progress.hpp"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace turtlemaze {

/// Where a maze comes from: a file, or bytes in memory.
struct MazeSource {
    std::string name;                         ///< for the title, such as "garden.txt"
    std::string path;                         ///< "-" for standard input; empty for bytes in memory
    std::shared_ptr<const std::string> bytes; ///< null until a host has read them

    /// Names the file, and reads nothing.
    static MazeSource fromFile(std::string path);
    static MazeSource fromBytes(std::string name, std::string bytes);

    /// How a message names it.
    std::string label() const;
};

/// The mazes compiled into the program. The first is the default.
std::vector<MazeSource> bundledMazes();

/// For a newcomer: it is small, and has a dead end beside its start.
MazeSource mazeOfFirstScreen();
/// With or without its extension.
std::optional<MazeSource> bundledMazeNamed(std::string_view name);
/// "garden, loops … or swamp"
std::string listOfBundledMazes();

/// Returns `work()`, and puts the source's label on any failure.
template <typename Work>
auto namingErrors(const MazeSource& source, Work work) {
    try {
        return work();
    } catch (const Cancelled&) {
        throw;
    } catch (const std::exception&) {
        throw Error(caughtDiagnostic().at(source.label()));
    }
}

} // namespace turtlemaze
