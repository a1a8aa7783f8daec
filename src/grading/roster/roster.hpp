#pragma once

#include "grading/files/unpacker.hpp"
#include "grading/roster/hand_in.hpp"

namespace turtlemaze {

/// Where a class's work is.
struct ClassSource {
    std::string path;                    ///< a folder or an archive
    std::vector<std::string> passedOver; ///< what may lie in that folder, and is no student's
    std::string nameEncoding = usualNameEncoding;
};

/// Who has handed in what. The files last as long as this does.
class Roster {
public:
    enum Holding { WholeClass, OneStudent };

    /// Throws Cancelled, and Error if the source cannot be read or holds no class.
    Roster(const ClassSource& source, Holding holding, const Progress& progress);

    const std::vector<HandIn>& handIns() const { return m_handIns; }
    /// What was left out, and belongs to no student.
    const std::vector<std::string>& notes() const { return m_notes; }
    /// The one that most students are from.
    CourseSystem system() const;
    std::size_t studentCount() const;

    /// The hand-in of the student with this label, id or name. Throws Error unless there is one.
    const HandIn& handInOf(const std::string& student) const;

private:
    Unpacker m_unpacker;
    std::vector<HandIn> m_handIns;
    std::vector<std::string> m_notes;
};

} // namespace turtlemaze
