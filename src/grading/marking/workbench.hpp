#pragma once

#include "grading/files/unpacker.hpp"
#include "grading/roster/hand_in.hpp"

namespace turtlemaze {

/// One hand-in as it was on the student's computer: its archives opened, and its files in a
/// temporary folder under the names that the student gave them.
class Workbench {
public:
    /// Throws Cancelled, and Error if the hand-in passes a limit or cannot be copied.
    Workbench(const HandIn& handIn, const std::string& nameEncoding, const Progress& progress);

    const std::string& folder() const { return m_root; }
    /// Each has its place in that folder.
    const StoredFiles& files() const { return m_files; }
    /// What was left out or renamed.
    const std::vector<std::string>& notes() const { return m_notes; }

private:
    StoredFiles opened(const StoredFiles& files, int nesting, const Progress& progress);
    StoredFiles newestCopies(StoredFiles files, bool isFromCanvas);
    void lay(StoredFile file);
    void leaveOut(const std::string& path, std::string_view cause);
    void note(std::string sentence);

    TemporaryFolder m_scratch;
    std::string m_root;
    Unpacker m_unpacker;
    StoredFiles m_files;
    std::vector<std::string> m_notes;
};

} // namespace turtlemaze
