#include "grading/marking/ledger.hpp"

#include "grading/files/digest.hpp"
#include "support/error.hpp"

#include <nlohmann/json.hpp>

#include <fstream>

namespace turtlemaze {

namespace fs = std::filesystem;

NLOHMANN_JSON_SERIALIZE_ENUM(Grade::Verdict, {{Grade::Unreadable, "unreadable"},
                                              {Grade::Wrong, "wrong"},
                                              {Grade::Passed, "passed"}})
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Grade, verdict, file, passed, mazes, mistake, line, explanation,
                                   notes)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Feedback, search, warnings, sourceFile, source, place, picture,
                                   maze, replay, lastOutput)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Assessment, grade, feedback, isLasting)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Ledger::Entry, files, exam, wasAlone, assessment)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Ledger::Sitting, exam, flags, points, pages)

template <typename Record>
static std::optional<Record> readRecord(const fs::path& path) {
    try {
        return nlohmann::json::parse(std::ifstream(path)).get<Record>();
    } catch (const nlohmann::json::exception&) {
        return std::nullopt;
    }
}

static void writeRecord(const fs::path& path, const nlohmann::json& record) {
    writeAtomically(path, record.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
}

fs::path madeFolder(const fs::path& folder) {
    std::error_code error;
    fs::create_directories(folder, error);
    if (error)
        throw Error("{}: Cannot make this folder: {}. Choose another place.", folder.string(),
                    error.message());
    return folder;
}

Ledger::Ledger(const fs::path& marksFolder)
    : m_folder(madeFolder(madeFolder(marksFolder) / folderName)), m_lock(m_folder) {
    if (!m_lock.isHeld())
        throw Error(
            "{}: Another run is writing marks there. Wait for it, or choose another folder.",
            marksFolder.string());
}

fs::path Ledger::placeOf(const HandIn& handIn) const {
    return m_folder / (Digest().add(handIn.key).hex() + ".json");
}

std::optional<Ledger::Entry> Ledger::entryOf(const HandIn& handIn) const {
    return readRecord<Entry>(placeOf(handIn));
}

void Ledger::keep(const HandIn& handIn, const Entry& entry) const {
    writeRecord(placeOf(handIn), entry);
}

std::optional<Ledger::Sitting> Ledger::sitting() const {
    return readRecord<Sitting>(m_folder / "class.json");
}

void Ledger::keep(const Sitting& sitting) const {
    writeRecord(m_folder / "class.json", sitting);
}

std::string digestOfFiles(const HandIn& handIn) {
    Digest digest;
    digest.add(handIn.key);
    for (const StoredFile& file : handIn.files)
        if (!file.isFolder || !file.problem.empty())
            digest.add(file.path).add(file.problem).addFile(file.place);
    return digest.hex();
}

} // namespace turtlemaze
