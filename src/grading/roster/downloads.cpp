#include "grading/roster/downloads.hpp"

#include "grading/files/main_file.hpp"
#include "support/error.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <utility>

namespace turtlemaze {

namespace {

using FilesByTop = std::map<std::string, StoredFiles>;

FilesByTop groupedByTop(StoredFiles files) {
    FilesByTop groups;
    for (StoredFile& file : files)
        if (const std::string top = file.top(); !top.empty() && !isClutter(top))
            groups[top].push_back(std::move(file));
    return groups;
}

StoredFiles oneLevelDown(const StoredFiles& files) {
    StoredFiles inner;
    for (const StoredFile& file : files)
        if (!file.belowTop().empty())
            inner.push_back(file.renamed(file.belowTop()));
    return inner;
}

bool isOfCourseSystem(const StoredFiles& files) {
    return areNamedByCanvas(files) || std::ranges::any_of(files, [](const StoredFile& file) {
               return file.path == gradescopeMetadata || attributeByMoodle(file);
           });
}

/// The same, within any number of folders that hold nothing else.
bool wrapsCourseSystem(const StoredFiles& files) {
    if (isOfCourseSystem(files))
        return true;
    const FilesByTop groups = groupedByTop(files);
    return groups.size() == 1 && wrapsCourseSystem(oneLevelDown(groups.begin()->second));
}

/// Whether the only folder or archive of a download is one student's, and not the whole class's.
bool isOneStudents(const StoredFiles& files) {
    const FilesByTop groups = groupedByTop(files);
    if (std::ranges::count(files, ".git", &StoredFile::path) > 0 && groups.contains("src"))
        return true;
    const bool hasArchives = std::ranges::any_of(
        files, [](const StoredFile& file) { return isNameOfArchive(file.top()); });
    const bool hasOnlyFolders = std::ranges::all_of(groups, [](const auto& group) {
        return group.second.front().liesInFolder() &&
               !isOneOf(group.first, {"src", "include", "lib", "tests"});
    });
    return groups.empty() || (!hasArchives && !hasOnlyFolders && areOneProgram(files));
}

class Unwrapper {
public:
    Unwrapper(Unpacker& unpacker, const Progress& progress)
        : m_unpacker(unpacker), m_progress(progress) {}

    void add(Download download, int nesting);
    std::vector<Download> take() { return std::move(m_found); }

private:
    /// Adds what the folder or archive `files` holds, unless that is one student's.
    bool addIfClass(const StoredFiles& files, bool isAlone, int nesting);

    Unpacker& m_unpacker;
    const Progress& m_progress;
    std::vector<Download> m_found;
};

bool Unwrapper::addIfClass(const StoredFiles& files, bool isAlone, int nesting) {
    const StoredFile& first = files.front();
    const bool isArchive = !first.liesInFolder();
    if (isArchive && (!isNameOfArchive(first.path) || nesting >= deepestNesting))
        return false;
    if (isArchive && isAlone && !first.problem.empty())
        throw Error("{}: It cannot be unpacked: {}. Give this archive itself.", first.path,
                    first.problem);
    if (isArchive && first.place.empty())
        return false;
    const std::string name = isArchive ? withoutExtensions(first.path) : first.top();
    StoredFiles inner = isArchive ? m_unpacker.peek(first.place) : oneLevelDown(files);
    const bool isSure =
        wrapsCourseSystem(inner) || (!inner.empty() && name.ends_with("-submissions"));
    if (!isSure && (!isAlone || inner.empty()))
        return false;
    if (isArchive)
        inner = unpackDownload(first, m_unpacker, m_progress);
    if (!isSure && isOneStudents(inner))
        return false;
    add({name, std::move(inner)}, nesting + (isArchive ? 1 : 0));
    return true;
}

void Unwrapper::add(Download download, int nesting) {
    const bool isOfCanvas = areNamedByCanvas(download.files);
    const bool isOfGradescope =
        std::ranges::count(download.files, gradescopeMetadata, &StoredFile::path) > 0;
    FilesByTop groups = groupedByTop(std::exchange(download.files, {}));
    for (auto& [top, files] : groups) {
        // Whatever a student has put into their own hand-in, it is no class.
        const bool isNamed = isOfGradescope || attributeByMoodle(files.front()) ||
                             (isOfCanvas && attributeByCanvas(files.front()));
        if (isNamed || !addIfClass(files, groups.size() == 1, nesting))
            std::ranges::move(files, std::back_inserter(download.files));
    }
    if (!download.files.empty())
        m_found.push_back(std::move(download));
}

} // namespace

StoredFiles unpackDownload(const StoredFile& archive, Unpacker& unpacker,
                           const Progress& progress) {
    try {
        return unpacker.unpack(archive.place, progress);
    } catch (const Error& failure) {
        throw Error("{}: It cannot be unpacked: {}. Download it again, or unpack it yourself and "
                    "give the folder.",
                    archive.path, failure.diagnostic().what);
    }
}

std::vector<Download> downloadsIn(Download given, Unpacker& unpacker, const Progress& progress) {
    Unwrapper unwrapper(unpacker, progress);
    unwrapper.add(std::move(given), 0);
    return unwrapper.take();
}

} // namespace turtlemaze
