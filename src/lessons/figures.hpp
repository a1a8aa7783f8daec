#pragma once

#include "lessons/outline.hpp"
#include "replay/replay.hpp"
#include "replay/square_values.hpp"

#include <memory>
#include <string>
#include <vector>

namespace turtlemaze {

/// One search as a page shows it, for the figures in that page's text.
class SearchOnPage {
public:
    SearchOnPage(const SharedRecording& recording, Progress& progress)
        : m_replay(recording), m_values(std::make_shared<SquareValues>(*recording, progress)) {}

    const Replay& replay() const { return m_replay; }
    void seek(std::size_t step) { m_replay.seek(step); }

    // These two throw Error for a name that is none, or for a figure that the search lacks here.
    std::string figure(const std::string& name) const;
    /// With the step at which that comes to be so.
    Visit square(const std::string& name) const;

private:
    std::optional<std::string> count(const std::string& name) const;
    std::optional<Visit> findSquare(const std::string& name) const;
    SquareFigures figuresOf(const std::string& typedSquare) const;

    Replay m_replay;
    std::shared_ptr<const SquareValues> m_values;
};

/// Replaces each `{name}` by its figure, and each `{name = figure}` too if that is right. Where
/// searches are compared, `{bfs: name}` or `{2: name}` says whose. Throws Error, with the line.
void fillInFigures(Paragraph& paragraph, const std::vector<SearchOnPage>& searches);

} // namespace turtlemaze
