#include "grading/roster/roster.hpp"

#include "grading/files/folder_listing.hpp"
#include "grading/roster/downloads.hpp"
#include "students/run/program.hpp"
#include "support/error.hpp"

#include <algorithm>
#include <filesystem>
#include <iterator>
#include <map>
#include <set>

namespace turtlemaze {

namespace {

Download downloadAt(const ClassSource& source, Unpacker& unpacker, const Progress& progress) {
    std::error_code error;
    const std::filesystem::path place = std::filesystem::canonical(source.path, error);
    if (error)
        throw Error("{}: It cannot be opened: {}. Give the folder or zip file of the submissions.",
                    source.path, error.message());
    const std::string name = decodedName(place.filename(), source.nameEncoding);
    if (std::filesystem::is_directory(place, error))
        return {name, listFolder(source.path, source.passedOver, source.nameEncoding, progress)};
    if (languageOfName(name))
        return {name, {{.path = name, .place = place}}};
    if (!isNameOfArchive(name) && unpacker.peek(place).empty())
        throw Error("{}: This is neither a folder nor a zip file. Give the download of the "
                    "submissions.",
                    source.path);
    return {withoutExtensions(name),
            unpackDownload({.path = source.path, .place = place}, unpacker, progress)};
}

/// Takes the files whose names say whose they are out of `download`, and adds them to `byKey`.
void takeAttributed(Download& download, std::map<std::string, HandIn>& byKey) {
    const bool isOfCanvas = areNamedByCanvas(download.files);
    // Each download has one attempt of a student's, or a late one beside it.
    std::map<std::pair<std::string, bool>, StoredFiles> attempts;
    std::erase_if(download.files, [&](const StoredFile& file) {
        std::optional<Attribution> found = isOfCanvas ? attributeByCanvas(file) : std::nullopt;
        found = found ? found : attributeByMoodle(file);
        if (!found)
            return false;
        const Submitter& student = found->student;
        const std::string key =
            fmt::format("{}/{}/{}", nameOf(student.system), student.id, student.name);
        HandIn& handIn = byKey.try_emplace(key, HandIn{key, {student}}).first->second;
        handIn.isLate = handIn.isLate || found->isLate;
        attempts[{key, found->isLate}].emplace_back(file.renamed(found->path)).copy = found->serial;
        return true;
    });
    for (auto& [whose, files] : attempts) {
        std::int64_t newest = 0;
        for (const StoredFile& file : files)
            newest = std::max(newest, isOfCanvas ? file.copy : file.isFolder ? 0 : file.time);
        for (StoredFile& file : files) {
            file.attempt = newest;
            byKey.at(whose.first).files.push_back(std::move(file));
        }
    }
}

std::vector<HandIn> handInsOf(std::vector<Download> downloads) {
    std::vector<HandIn> handIns = takeGradescopeHandIns(downloads);
    std::map<std::string, HandIn> attributed;
    for (Download& download : downloads) {
        takeAttributed(download, attributed);
        std::ranges::move(plainHandIns(download), std::back_inserter(handIns));
    }
    for (auto& [key, handIn] : attributed)
        handIns.push_back(std::move(handIn));
    return handIns;
}

/// Letters of any script and digits, with a hyphen for all else.
std::string labelFor(const Submitter& student) {
    constexpr std::size_t longest = 50;
    std::u32string label;
    const std::string words = student.name + ' ' + (student.id == student.name ? "" : student.id);
    for (const char32_t letter : decodeUtf8(words)) {
        const bool isPunctuation = letter >= 0x2000 && letter < 0x2070; // with invisible marks
        if (isAsciiLetter(letter) || isAsciiDigit(letter) || letter == '_' ||
            (letter >= U'À' && !isPunctuation))
            label += letter;
        else if (!label.empty() && label.back() != '-')
            label += '-';
    }
    label.resize(std::min(label.size(), longest));
    label.resize(label.find_last_not_of('-') + 1);
    return label.empty() ? "student" : encodeUtf8(label);
}

/// Whatever the case of their letters, since some disks do not tell those apart.
std::string unusedName(const std::string& wanted, std::set<std::string>& used) {
    std::string name = wanted;
    for (int count = 2; !used.insert(foldedName(name)).second; ++count)
        name = fmt::format("{}-{}", wanted, count);
    return name;
}

} // namespace

Roster::Roster(const ClassSource& source, Holding holding, const Progress& progress)
    : m_unpacker(downloadAllowance, source.nameEncoding) {
    Download given = downloadAt(source, m_unpacker, progress);
    if (holding == OneStudent) {
        m_handIns.push_back({given.name, {{.name = given.name}}, std::move(given.files)});
        return;
    }
    for (const StoredFile& file : given.files)
        if (file.top() == "..")
            m_notes.push_back(fmt::format("{} was left out: {}.", file.path, file.problem));
    m_handIns = handInsOf(downloadsIn(std::move(given), m_unpacker, progress));
    if (m_handIns.empty())
        throw Error("{}: There are no submissions in it. Give a download, or a folder with a file "
                    "or a subfolder for each student.",
                    source.path);
    if (const HandIn& only = m_handIns.front(); m_handIns.size() == 1 && only.files.size() > 1)
        m_notes.push_back(fmt::format(
            "All its files were taken as those of one student, {}. If they are a class's, "
            "give a folder with an entry for each student.",
            only.students.front().name));
    std::ranges::stable_sort(m_handIns, {}, &HandIn::key);
    std::set<std::string> keys;
    std::set<std::string> labels;
    for (HandIn& handIn : m_handIns) {
        handIn.key = unusedName(handIn.key, keys);
        for (Submitter& student : handIn.students)
            student.label = unusedName(labelFor(student), labels);
    }
}

CourseSystem Roster::system() const {
    std::map<CourseSystem, std::size_t> counts;
    for (const HandIn& handIn : m_handIns)
        counts[handIn.students.front().system] += handIn.students.size();
    return std::ranges::max_element(
               counts, {}, [](const auto& count) { return std::pair(count.second, count.first); })
        ->first;
}

std::size_t Roster::studentCount() const {
    std::size_t count = 0;
    for (const HandIn& handIn : m_handIns)
        count += handIn.students.size();
    return count;
}

const HandIn& Roster::handInOf(const std::string& student) const {
    std::vector<std::string> labels;
    const HandIn* found = nullptr;
    for (const HandIn& handIn : m_handIns) {
        for (const Submitter& member : handIn.students) {
            if (member.label == student)
                return handIn;
            if (!student.empty() &&
                (member.id == student || foldedName(member.name) == foldedName(student))) {
                found = &handIn;
                labels.push_back(member.label);
            }
        }
    }
    if (labels.size() > 1)
        throw Error("Several students are called '{}'. Give {}.", student, listed(labels, "or"));
    if (found == nullptr)
        throw Error("No student is called '{}'. Give a name or an id as marks.csv has it.",
                    student);
    return *found;
}

} // namespace turtlemaze
