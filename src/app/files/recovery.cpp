//  ; unsaved {"name":"lab.txt","path":"…"}     A copy is a file in the turtle format, whose first
//  +++++                                       comment says where the maze came from.
#include "app/files/recovery.hpp"

#include "formats/writers.hpp"
#include "maze/generate.hpp"
#include "platform/file_uri.hpp"

#include <nlohmann/json.hpp>

namespace turtlemaze {

namespace fs = std::filesystem;

constexpr const char* copyName = "unsaved.txt";
constexpr std::string_view originOpening = "; unsaved ";

/// A path need not be UTF-8, as JSON must.
static std::string percentEncoded(std::string_view path) {
    std::string encoded;
    for (const Symbol byte : path)
        encoded += byte == '%' || byte >= 128 ? fmt::format("%{:02X}", byte)
                                              : std::string(1, static_cast<char>(byte));
    return encoded;
}

static std::string copyOf(const Document& document) {
    nlohmann::json origin = {{"version", 1}, {"name", document.source.name}};
    if (document.stampWhenRead) {
        origin["path"] = percentEncoded(fs::absolute(document.source.path).string());
        origin["size"] = document.stampWhenRead->size;
        origin["time"] = document.stampWhenRead->time.time_since_epoch().count();
    }
    return fmt::format("{}{}\n{}{}", originOpening,
                       origin.dump(-1, ' ', true, nlohmann::json::error_handler_t::replace),
                       document.file.comments, writeTurtle(*document.file.maze));
}

/// Throws if `file` is no copy.
static Document documentIn(const fs::path& file) {
    Progress unwatched;
    const std::string bytes = readBytes(file, unwatched);
    const std::size_t lineEnd = bytes.find('\n');
    const nlohmann::json origin =
        nlohmann::json::parse(bytes.substr(0, lineEnd).substr(originOpening.size()));
    const MazeFile copy = readMaze(bytes.substr(lineEnd + 1), {.format = Format::Turtle});
    Document document{.source = {origin.at("name")},
                      .file = {.maze = copy.maze, .comments = copy.comments}};
    if (!origin.contains("path"))
        return document;
    try {
        // Saving over it must know what else it holds.
        document = Document::load(
            MazeSource::fromFile(percentDecoded(origin["path"].get<std::string>())), {}, unwatched);
        document.file.maze = copy.maze;
        document.file.doubt.reset(); // it was settled before the edits were made
        document.recording.reset();
        document.stampWhenRead = {
            fs::file_time_type(fs::file_time_type::duration(origin.at("time"))), origin.at("size")};
    } catch (const Error&) { // it has gone, so saving will ask for a name
    }
    return document;
}

Recovery::Recovery(const fs::path& stateFolder)
    : m_root(stateFolder.empty() ? "" : stateFolder / "recovery") {
    std::error_code error;
    std::vector<fs::path> folders;
    for (fs::directory_iterator entry(m_root, error), end; entry != end; entry.increment(error))
        folders.push_back(entry->path());
    std::ranges::sort(folders, std::greater()); // their names begin with the time
    for (const fs::path& folder : folders) {
        auto lock = std::make_unique<FolderLock>(folder);
        try {
            if (lock->isHeld())
                m_leftBehind = documentIn(folder / copyName);
        } catch (const std::exception&) {
            fs::remove(folder, error); // only if it is empty: a damaged copy may still be of use
        }
        if (m_leftBehind) {
            m_leftFolder = folder;
            m_leftLock = std::move(lock);
            return;
        }
    }
}

void Recovery::adoptLeftBehind() {
    keepNow(nullptr);
    m_folder = m_leftFolder;
    m_lock = std::move(m_leftLock);
    m_kept = std::exchange(m_leftBehind, std::nullopt)->file.maze;
}

void Recovery::passOverLeftBehind() {
    m_leftBehind.reset();
    m_leftLock.reset();
}

void Recovery::keep(const Document* unsaved, std::chrono::milliseconds patience) {
    try {
        m_writer.poll(patience);
    } catch (const Error& failure) {
        if (!std::exchange(m_hasFailed, true))
            throw Error("No recovery copy of your edits can be kept, so save them soon. {}",
                        failure.what());
    }
    // One write at a time, and then the newest maze: a stroke makes many.
    if (m_root.empty() || m_writer.isBusy() ||
        m_kept == (unsaved != nullptr ? unsaved->file.maze : nullptr))
        return;
    std::error_code ignored; // the write reports it
    if (unsaved == nullptr) {
        fs::remove_all(std::exchange(m_folder, {}), ignored);
        m_lock.reset();
        m_kept.reset();
        return;
    }
    if (m_folder.empty()) {
        m_folder = m_root / fmt::format("{}-{}", std::time(nullptr), freshSeed());
        fs::create_directories(m_folder, ignored);
        m_lock = std::make_unique<FolderLock>(m_folder);
    }
    m_kept = unsaved->file.maze;
    m_writer.start([document = *unsaved, file = m_folder / copyName](Progress&) {
        writeAtomically(file, copyOf(document));
        return true;
    });
}

void Recovery::keepNow(const Document* unsaved) {
    m_hasFailed = true; // there is nobody left to tell
    do
        keep(unsaved, briefWait);
    while (m_writer.isBusy());
}

} // namespace turtlemaze
