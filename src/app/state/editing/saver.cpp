#include "app/state/editing/saver.hpp"

#include "formats/writers.hpp"
#include "loading/file_names.hpp"

#include <utility>

namespace turtlemaze {

void Saver::write(Contents contents, const std::string& path, Effects& effects) {
    m_saved = {path};
    if (auto* request = std::get_if<ExportRequest>(&contents))
        return m_writing.ask(effects, effect::Export{path, std::move(*request)});
    if (const auto* sheet = std::get_if<ScoreSheet>(&contents))
        return m_writing.ask(effects, effect::Save{path, [text = sheet->text()] { return text; }});
    const MazeFile& file = std::get<MazeFile>(contents);
    m_saved.maze = file.maze;
    m_writing.ask(effects,
                  effect::Save{path, [file] { return file.comments + writeTurtle(*file.maze); }});
}

void Saver::askAndWrite(Contents contents, const std::string& suggestion, Effects& effects) {
    const bool isMaze = std::holds_alternative<MazeFile>(contents);
    // Whether other programs would expect these contents in a file of that name.
    const auto suits = [isMaze, expected = extensionOf(suggestion)](const std::string& name) {
        const std::string extension = lowercase(extensionOf(name));
        return isMaze ? formatImpliedBy(extension) == Format::Turtle : extension == expected;
    };
    m_unplaced = std::move(contents);
    m_asking.ask(effects,
                 effect::AskWhereToSave{isMaze ? "Save the maze" : "Export", suggestion, suits});
}

std::optional<Saved> Saver::receive(action::Reply& reply, Effects& effects) {
    if (const std::optional<std::string> path = m_asking.take(reply)) {
        Contents contents = std::exchange(m_unplaced, MazeFile());
        if (path->empty())
            return Saved();
        write(std::move(contents), *path, effects);
    }
    std::optional<Written> written = m_writing.take(reply);
    if (!written)
        return std::nullopt;
    m_saved.written = std::move(*written);
    return std::exchange(m_saved, {});
}

} // namespace turtlemaze
