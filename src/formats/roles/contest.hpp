#pragma once

#include "formats/roles/questions.hpp"

#include <functional>

namespace turtlemaze {

/// Lets the plausible readings of a file compete. The one that is most like a maze wins, but unless
/// it wins clearly and has a role for its symbols, the file is in doubt.
class Contest {
public:
    explicit Contest(const ReadOptions& given) : options(given) {}

    /// `merit` is what speaks for the reading beforehand. If `read` throws Error, it is out.
    void enter(double merit, const std::function<Reading(const ReadOptions&)>& read);

    /// Says why the format that is being entered has no reading.
    void object(const Error& objection);

    /// Which of a file's several mazes to read, from 0. `places` says where each of them is.
    /// Throws Error if the user has picked one that is not there.
    std::size_t pickAmong(std::vector<std::string> places);
    std::size_t mazesInFile() const { return std::max<std::size_t>(1, m_places.size()); }

    /// Whether the leader has split the file into squares convincingly, so that no format need
    /// follow.
    bool isSettled() const { return m_isSettled; }
    bool hasEntries() const { return !m_entries.empty() || m_objection; }

    struct Outcome {
        Contender winner;
        std::optional<Doubt> doubt;
    };
    /// Throws the first objection if every reading was out.
    Outcome finish();

    /// The question of which maze is meant, while it is open. It comes before any other.
    std::optional<Doubt> doubtAboutPick() const;

    const ReadOptions& options;
    Format format = Format::Grid; ///< that of the readings now being entered
    bool isForced = false;        ///< the user names that format, so any reading will do

private:
    struct Entry {
        Format format;
        Reading reading;
        double merit;
        std::optional<double> score;      ///< only once there is a rival, since it floods the maze
        std::optional<Reading> corrected; ///< with the user's roles
    };
    double scoreOf(Entry& entry) const;
    std::vector<Contender> takeContenders();

    std::vector<Entry> m_entries; ///< the leader, and then those close behind it
    std::vector<std::string> m_places;
    std::optional<std::pair<Format, Diagnostic>> m_objection;
    bool m_isSettled = false;
};

/// Points for what `reading` has in common with its file's word, the user's, and with mazes.
double likenessOf(const Reading& reading, const ReadOptions& options);

} // namespace turtlemaze
