#pragma once

#include "grading/roster/hand_in.hpp"

#include <optional>

namespace turtlemaze {

/// One download, with paths from where its students' files and folders lie.
struct Download {
    std::string name; ///< of its folder or archive
    StoredFiles files;
};

/// What the name of a file in a download says.
struct Attribution {
    Submitter student;
    std::string path; ///< within the hand-in
    bool isLate = false;
    std::int64_t serial = 0; ///< that the system gave the upload, if it gives one
};

/// `Full Name_ID_assignsubmission_file/main.py`, or with `_` before or in place of the slash.
std::optional<Attribution> attributeByMoodle(const StoredFile& file);

/// `lastfirst[_LATE]_userid_attachmentid_main.py`, or `[LATE_]anon_ID_attachmentid_main.py`.
std::optional<Attribution> attributeByCanvas(const StoredFile& file);
/// Whether the names that have that form also agree with each other, as Canvas's do.
bool areNamedByCanvas(const StoredFiles& files);

inline constexpr std::string_view gradescopeMetadata = "submission_metadata.yml";
/// Takes the folders that the metadata names out of `downloads`. A student is in the newest only
/// of their hand-ins. Throws Error if the metadata cannot be read.
std::vector<HandIn> takeGradescopeHandIns(std::vector<Download>& downloads);

/// A hand-in for each file and folder, named as it is, or for GitHub Classroom by its user.
std::vector<HandIn> plainHandIns(const Download& download);

} // namespace turtlemaze
