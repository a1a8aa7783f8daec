//  ; unsaved {"name":"lab.txt","path":"…"}     A copy is a file in the turtle format, whose first
//  +++++                                       comment says where the maze came from.
#include "app/state/editing/recovery_copy.hpp"

#include "formats/writers.hpp"
#include "support/error.hpp"
#include "support/words.hpp"

#include <nlohmann/json.hpp>

#include <string_view>

namespace turtlemaze {

constexpr std::string_view originOpening = "; unsaved ";

/// A path need not be UTF-8, as JSON must.
static std::string percentEncoded(std::string_view path) {
    std::string encoded;
    for (const unsigned char byte : path)
        encoded += byte == '%' || byte >= 128 ? fmt::format("%{:02X}", byte)
                                              : std::string(1, static_cast<char>(byte));
    return encoded;
}

std::string recoveryCopyOf(const Document& document, const Files& files) {
    nlohmann::json origin = {{"version", 1}, {"name", document.source.name}};
    if (document.stampWhenRead) {
        origin["path"] = percentEncoded(files.fullPathOf(document.source.path));
        origin["size"] = document.stampWhenRead->size;
        origin["time"] = document.stampWhenRead->time;
    }
    return fmt::format("{}{}\n{}{}", originOpening,
                       origin.dump(-1, ' ', true, nlohmann::json::error_handler_t::replace),
                       document.file.comments, writeTurtle(*document.file.maze));
}

Document documentInRecoveryCopy(const std::string& copy, const Files& files) {
    Progress unwatched;
    const std::size_t lineEnd = copy.find('\n');
    const nlohmann::json origin =
        nlohmann::json::parse(copy.substr(0, lineEnd).substr(originOpening.size()));
    const MazeFile edited = readMaze(copy.substr(lineEnd + 1), {.format = Format::Turtle});
    Document document{.source = {origin.at("name")},
                      .file = {.maze = edited.maze, .comments = edited.comments}};
    if (!origin.contains("path"))
        return document;
    try {
        // Saving over it must know what else it holds.
        document =
            Document::load(MazeSource::fromFile(percentDecoded(origin["path"].get<std::string>())),
                           {}, files, unwatched);
        document.file.maze = edited.maze;
        document.file.doubt.reset(); // it was settled before the edits were made
        document.recording.reset();
        document.stampWhenRead = {origin.at("time"), origin.at("size")};
    } catch (const Error&) { // it has gone, so saving will ask for a name
    }
    return document;
}

} // namespace turtlemaze
