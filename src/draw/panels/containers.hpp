#pragma once

#include "draw/scene/palette.hpp"
#include "draw/scene/scene.hpp"
#include "replay/moment.hpp"

namespace turtlemaze {

/// Where an entry of a stack or queue was drawn.
struct EntryPlace {
    Rect rect;
    Point square;
};

struct EntryColors {
    Color fill;
    Color text;
};

EntryColors colorsOf(const ShownEntry& entry, const Palette& palette);

/// "depth 39" or "61 waiting".
std::string describeLoad(const Moment& moment);

/// Whether entries join and leave at the same end, so that it is drawn upright.
inline bool standsUpright(const FrontierShape& shape) {
    return !shape.holdsEntries() || (shape.newestFirst && !shape.isRanked);
}

/// A stack in a vessel that is open at the top, or a queue in a tube that is open at both ends.
class ContainerPicture {
public:
    /// Where a search has two channels, `channel` picks one of its queues; without it they show as
    /// one.
    ContainerPicture(const Moment& moment, Rect rect, const Palette& palette,
                     std::optional<Channel> channel = {});

    /// How many entries from the leaving end on are drawn.
    std::size_t capacity() const { return m_capacity; }

    /// Leaves out the `scroll` entries that leave first, and returns where the others are.
    std::vector<EntryPlace> draw(Scene& scene, std::size_t scroll) const;

private:
    void drawVessel(Scene& scene) const;
    void drawTube(Scene& scene) const;
    std::vector<ShownEntry> tiles(std::size_t skip, std::size_t count) const;
    void drawTile(Scene& scene, Rect rect, const ShownEntry& entry) const;
    Rect slot(std::size_t index) const;

    Moment m_moment;
    const Palette& m_palette;
    std::optional<Channel> m_channel;
    std::vector<ShownEntry> m_ofOneEnd;
    bool m_isUpright;
    bool m_isRoomy;
    Rect m_rect;
    Rect m_inside;
    float m_pitch;
    std::size_t m_load;
    std::size_t m_slots;
    std::size_t m_atBack = 0; ///< entries drawn at a queue's other end, beyond those left out
    std::size_t m_capacity;
};

} // namespace turtlemaze
