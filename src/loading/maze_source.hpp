#pragma once

#include "support/error.hpp"
#include "support/progress.hpp"

#include <filesystem> // FORWARDER
#include <memory>
#include <string>
#include <vector>

namespace turtlemaze {

// FORWARDER: a std::string, once the app has moved.
struct PathText : std::string {
    using std::string::string;
    PathText(std::string text) : std::string(std::move(text)) {}
    operator std::filesystem::path() const { return c_str(); }
    std::filesystem::path parent_path() const {
        return std::filesystem::path(c_str()).parent_path();
    }
    std::filesystem::path lexically_proximate(const std::filesystem::path& base) const {
        return std::filesystem::path(c_str()).lexically_proximate(base);
    }
};

/// Where a maze comes from: a file, or bytes in memory.
struct MazeSource {
    std::string name;                         ///< for the title, such as "garden.txt"
    PathText path;                            ///< "-" for standard input; empty for bytes in memory
    std::shared_ptr<const std::string> bytes; ///< null until a host has read them

    /// Names the file, and reads nothing.
    static MazeSource fromFile(std::string path);
    static MazeSource fromBytes(std::string name, std::string bytes);
    static MazeSource fromArgument(const std::string& argument); // FORWARDER

    /// How a message names it.
    std::string label() const;
};

/// The mazes compiled into the program. The first is the default.
std::vector<MazeSource> bundledMazes();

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
