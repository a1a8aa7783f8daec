#pragma once

#include "hosting/disk_files.hpp"
#include "web/host/script.hpp"

namespace turtlemaze {

/// The files that the user has given the page, which worker.ts keeps in memory.
class PageFiles : public DiskFiles {
public:
    std::vector<std::string> pathsNamedIn(std::string_view /*text*/) const override { return {}; }
    /// Throws Error for all but Python.
    Program programFromFile(const std::string& path) const override;
};

/// Sends the Python among `paths` to the page's editor, and returns what the app is to open.
std::vector<std::string> passProgramsToEditor(const std::vector<std::string>& paths);
/// The kit's starter, with the file to write in first.
Script starterForEditor();

} // namespace turtlemaze
