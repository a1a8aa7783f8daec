#include "grading/marking/workbench.hpp"

#include "loading/file_names.hpp"
#include "students/run/program.hpp"
#include "support/error.hpp"

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

namespace turtlemaze {

namespace fs = std::filesystem;

/// Takes off `stem` what a browser or Canvas adds to a name that is in use: " (2)", "-2", or from
/// the eighth a UUID. Returns the number of that copy, or 0.
static int stripCopyNumber(std::string& stem, bool isFromCanvas) {
    constexpr std::size_t uuidLength = 36;
    const std::size_t bracket = stem.rfind('(');
    if (bracket != std::string::npos && bracket > 1 && stem.ends_with(')')) {
        const auto number = parseInteger(stem.substr(bracket + 1, stem.size() - bracket - 2));
        if (number && *number > 0 && *number < 100) {
            stem.resize(bracket - (stem[bracket - 1] == ' ' ? 1 : 0));
            return static_cast<int>(*number);
        }
    }
    if (!isFromCanvas || stem.size() < 3)
        return 0;
    if (const char last = stem.back(); stem[stem.size() - 2] == '-' && last > '0' && last <= '9') {
        stem.resize(stem.size() - 2);
        return last - '0';
    }
    if (stem.size() <= uuidLength + 1)
        return 0;
    const std::string_view tail = std::string_view(stem).substr(stem.size() - uuidLength - 1);
    if (tail.front() != '-' || std::ranges::count(tail, '-') != 5 ||
        tail.find_first_not_of("0123456789abcdef-") != std::string_view::npos)
        return 0;
    stem.resize(stem.size() - tail.size());
    return 10;
}

Workbench::Workbench(const HandIn& handIn, const std::string& nameEncoding,
                     const Progress& progress)
    : m_root(fs::canonical(m_scratch.path()) / "hand-in"),
      m_unpacker(studentAllowance, nameEncoding) {
    const bool isFromCanvas = handIn.students.front().system == CourseSystem::Canvas;
    const StoredFiles files =
        newestCopies(opened(newestCopies(handIn.files, isFromCanvas), 1, progress), false);
    std::uintmax_t bytes = 0;
    for (const StoredFile& file : files) {
        std::error_code error;
        const std::uintmax_t size = fs::file_size(file.place, error);
        bytes += error ? 0 : size;
    }
    if (files.size() > studentAllowance.files || bytes > studentAllowance.bytes)
        throw Error("The hand-in has more than {} files or {} MiB.",
                    grouped(studentAllowance.files), studentAllowance.bytes >> 20U);
    for (const StoredFile& file : files) {
        progress.throwIfCancelled();
        lay(file);
    }
}

void Workbench::note(std::string sentence) {
    constexpr std::size_t most = 6;
    if (m_notes.size() <= most)
        m_notes.push_back(m_notes.size() < most ? std::move(sentence)
                                                : "More files were renamed or left out.");
}

void Workbench::leaveOut(const std::string& path, std::string_view cause) {
    constexpr std::size_t longest = 120;
    note(fmt::format("{} was left out: {}.",
                     path.empty() ? "The folder" : encodeUtf8(decodeUtf8(path).substr(0, longest)),
                     cause));
}

StoredFiles Workbench::newestCopies(StoredFiles files, bool isFromCanvas) {
    struct Version {
        StoredFile file;
        int number;

        auto age() const { return std::tuple(file.attempt, file.copy, number, file.time); }
    };
    std::map<std::string, std::vector<Version>> byName;
    for (StoredFile& file : files) {
        if (!file.problem.empty())
            leaveOut(file.path, file.problem);
        if (file.place.empty() || file.path.empty() || isClutter(fileNameOf(file.path)))
            continue;
        std::string stem = withoutExtensions(file.path);
        const std::string name = fileNameOf(file.path);
        const std::string extension = name.substr(stem.size());
        // Data may well be numbered, as mazes are.
        const int number =
            isNameOfSource(name) || isNameOfArchive(name) ? stripCopyNumber(stem, isFromCanvas) : 0;
        const std::string own =
            file.path.substr(0, file.path.size() - name.size()) + stem + extension;
        byName[own].push_back({std::move(file), number});
    }
    StoredFiles newest;
    for (auto& [name, versions] : byName) {
        std::ranges::stable_sort(versions, {}, &Version::age);
        const StoredFile& file = versions.back().file;
        // Such as task-1.py beside task-2.py, which the student has named so.
        if (isFromCanvas && versions.size() > 1 &&
            std::ranges::all_of(versions, [&](const Version& one) {
                return one.number > 0 && one.file.attempt == file.attempt &&
                       one.file.path.find('(') == std::string::npos;
            })) {
            for (const Version& one : versions)
                newest.push_back(one.file);
            continue;
        }
        if (versions.size() > 1)
            note(fmt::format("Of {} versions of {}, the newest was taken.", versions.size(), name));
        else if (file.path != name)
            note(fmt::format("{} was taken as {}.", file.path, name));
        newest.push_back(file.renamed(name));
    }
    return newest;
}

StoredFiles Workbench::opened(const StoredFiles& files, int nesting, const Progress& progress) {
    const auto isArchive = [](const StoredFile& file) {
        return !file.place.empty() && isNameOfArchive(file.path);
    };
    const bool hasSeveral = std::ranges::count_if(files, isArchive) > 1;
    StoredFiles all;
    for (const StoredFile& file : files) {
        if (!isArchive(file)) {
            all.push_back(file);
            continue;
        }
        StoredFiles inner;
        try {
            if (nesting > deepestNesting)
                throw Error("it lies within {} other archives", deepestNesting);
            inner = opened(m_unpacker.unpack(file.place, progress), nesting + 1, progress);
        } catch (const Error& failure) {
            leaveOut(file.path, failure.diagnostic().what);
        }
        // Its files go beside it, where loose ones can import them, unless they might mix.
        const std::string beside = file.path.substr(0, file.path.rfind('/') + 1);
        const bool mayMix =
            hasSeveral || std::ranges::any_of(inner, [&](const StoredFile& one) {
                return std::ranges::count(files, beside + one.path, &StoredFile::path) > 0;
            });
        for (const StoredFile& one : inner) {
            const std::string folder = mayMix ? withoutExtensions(file.path) + '/' : "";
            all.emplace_back(one.renamed(beside + folder + one.path)).attempt = file.attempt;
        }
    }
    return all;
}

void Workbench::lay(StoredFile file) {
    // The only place where a student's name for a file reaches the disk.
    const fs::path path(file.path);
    if (path.is_absolute() || std::ranges::count(path, fs::path("..")) > 0)
        return leaveOut(file.path, "its path leads out of its folder");
    const fs::path place = (m_root / path).lexically_normal();
    std::error_code error;
    fs::create_directories(place.parent_path(), error);
    if (!error)
        fs::copy_file(file.place, place, error);
    if (error == std::errc::no_space_on_device)
        throw Error("The temporary folder is full. Make room there.");
    if (error)
        return leaveOut(file.path, lowercase(error.message()));
    // An archive may have lost a built program's right to run.
    fs::permissions(place, fs::perms::owner_all, error);
    file.place = place;
    m_files.push_back(std::move(file));
}

} // namespace turtlemaze
