#include "draw/panels/containers.hpp"

namespace turtlemaze {

constexpr float containerWall = 3;

EntryColors colorsOf(const ShownEntry& entry, const Palette& palette) {
    if (entry.isDuplicate)
        return {palette.row, palette.faint};
    return entry.isNext
               ? EntryColors{palette.frontier, palette.onFrontier}
               : EntryColors{palette.frontierWash, mix(palette.frontier, palette.text, 0.3F)};
}

std::string describeLoad(const Moment& moment) {
    if (moment.replay.shape().holdsCalls())
        return "depth " + grouped(moment.load());
    return moment.replay.shape().holdsEntries() ? grouped(moment.load()) + " waiting"
                                                : counted(moment.load(), "square");
}

ContainerPicture::ContainerPicture(const Moment& moment, Rect rect, const Palette& palette,
                                   std::optional<Channel> channel)
    : m_moment(moment), m_palette(palette), m_channel(channel),
      m_isUpright(standsUpright(moment.replay.shape())),
      m_isRoomy(m_isUpright ? rect.width > 120 : rect.height > 84), m_rect(rect),
      m_load(moment.load()) {
    if (channel) {
        m_ofOneEnd = moment.entries(0, SIZE_MAX);
        std::erase_if(m_ofOneEnd, [&](const ShownEntry& entry) {
            return moment.replay.board().isFromGoal(entry.square) != (channel == Channel::FromGoal);
        });
        m_load = m_ofOneEnd.size();
    }
    const Maze& maze = moment.replay.maze();
    if (m_isUpright) {
        m_pitch = m_isRoomy && rect.height > 190 ? 28 : 22;
        rect.takeTop(m_isRoomy ? 2 : 20);
        m_inside =
            Rect::around(rect.centre(),
                         std::min(rect.width, m_isRoomy ? std::max(96.F, rect.width * 0.42F) : 200),
                         rect.height)
                .inset(2 * containerWall);
        m_slots = static_cast<std::size_t>((m_inside.height + 3) / m_pitch);
    } else {
        m_pitch = std::ceil(textWidth(fmt::format("{},{}", maze.rows(), maze.cols()),
                                      {13, {}, Font::CodeBold})) +
                  11;
        m_inside = m_isRoomy
                       ? Rect::around(rect.centre(), rect.width, std::min(48.F, rect.height - 56))
                       : rect.takeBottom(rect.height - 20).inset(0, 2 * containerWall - 1);
        m_slots = static_cast<std::size_t>((m_inside.width + 3) / m_pitch);
        m_pitch = (m_inside.width + 3) / static_cast<float>(std::max<std::size_t>(1, m_slots));
    }
    const bool overflows = m_load > m_slots && m_slots > 1;
    if (overflows && !m_isUpright && !moment.replay.shape().isRanked)
        m_atBack = (m_slots - 1) / 2;
    m_capacity = m_slots - m_atBack - (overflows ? 1 : 0);
}

/// A stack's entries rest on its bottom, and a queue's close up to its front.
Rect ContainerPicture::slot(std::size_t index) const {
    if (!m_isUpright)
        return {std::round(m_inside.x + static_cast<float>(index) * m_pitch), m_inside.y,
                std::floor(m_pitch) - 3, m_inside.height};
    const auto below = static_cast<float>(std::min(m_load, m_slots) - index);
    return {m_inside.x, m_inside.bottom() + 3 - below * m_pitch, m_inside.width, m_pitch - 3};
}

std::vector<ShownEntry> ContainerPicture::tiles(std::size_t skip, std::size_t count) const {
    if (m_channel)
        return {m_ofOneEnd.begin() + static_cast<std::ptrdiff_t>(skip),
                m_ofOneEnd.begin() + static_cast<std::ptrdiff_t>(std::min(m_load, skip + count))};
    if (m_moment.replay.shape().holdsEntries())
        return m_moment.entries(skip, count);
    const std::vector<OpenCall>& trail = m_moment.replay.board().trail;
    std::vector<ShownEntry> calls;
    for (std::size_t index = skip; index < std::min(m_load, skip + count); ++index) {
        const std::size_t level = m_load - 1 - index;
        calls.push_back(
            {{level < trail.size() ? trail[level].square : m_moment.replay.latest().square},
             false,
             index == 0});
    }
    return calls;
}

void ContainerPicture::drawTile(Scene& scene, Rect rect, const ShownEntry& entry) const {
    EntryColors colors =
        m_moment.replay.shape().holdsEntries()
            ? colorsOf(entry, m_palette)
            : EntryColors{entry.isNext ? m_palette.accentWash : m_palette.row, m_palette.text};
    const bool isFromGoal = m_moment.replay.board().isFromGoal(entry.square);
    if (isFromGoal)
        colors = entry.isNext ? EntryColors{m_palette.other, m_palette.onFrontier}
                              : EntryColors{m_palette.otherWash, m_palette.other};
    const std::string words = m_isUpright && m_isRoomy
                                  ? toString(entry.square)
                                  : fmt::format("{},{}", entry.square.row(), entry.square.col());
    const Font font = entry.isDuplicate ? Font::Code : Font::CodeBold;
    const float size =
        std::min(m_isUpright && m_isRoomy ? 14.F : 13.F, sizeToFit(words, rect.width - 4, font));
    scene.box(rect, colors.fill, isFromGoal ? std::min(rect.width, rect.height) / 2 : 5);
    const Vec half{scene.text(rect, words, {size, colors.text, font}, Align::Centre) / 2, 0};
    if (entry.isDuplicate)
        scene.line(rect.centre() - half, rect.centre() + half, 1, colors.text);
}

void ContainerPicture::drawVessel(Scene& scene) const {
    const Rect walls = m_inside.inset(-1.5F * containerWall);
    const std::array<Vec, 4> corners = {{{walls.x, walls.y},
                                         {walls.x, walls.bottom()},
                                         {walls.right(), walls.bottom()},
                                         {walls.right(), walls.y}}};
    for (std::size_t i = 1; i < corners.size(); ++i)
        scene.line(corners[i - 1], corners[i], containerWall, m_palette.muted);
    const TextStyle style{13, m_palette.muted};
    if (!m_isRoomy) {
        scene.text(Rect{m_rect.x, m_rect.y, m_rect.width, 18}.inset(-6, 0), "↓↑ " + grouped(m_load),
                   style, Align::Centre);
        return;
    }
    // Both at the top entry, which is all that a stack lets be reached.
    const Rect top = slot(0);
    const float y = std::min(top.y, m_inside.bottom() - top.height);
    const float width = walls.x - m_rect.x - 10;
    scene.text({m_rect.x, y, width, top.height}, "top →", style, Align::Right);
    scene.text({walls.right() + 10, walls.y, width, 18}, "↓ push", style);
    scene.text({walls.right() + 10, walls.y + 18, width, 18}, "↑ pop", style);
}

void ContainerPicture::drawTube(Scene& scene) const {
    const Rect walls = m_inside.inset(-1, -1.5F * containerWall);
    for (const float y : {walls.y, walls.bottom()})
        scene.line({walls.x, y}, {walls.right(), y}, containerWall, m_palette.muted);
    const TextStyle style{13, m_palette.muted};
    const FrontierShape& shape = m_moment.replay.shape();
    const Rect above{m_inside.x, walls.y - 21, m_inside.width, 18};
    scene.text(above, fmt::format("← {}", m_isRoomy ? "pop" : shape.leavingEnd), style);
    if (!shape.isRanked)
        scene.text(above, m_isRoomy ? "← push" : "← back", style, Align::Right);
    if (!m_isRoomy) {
        if (m_channel)
            scene.text(above,
                       fmt::format("{} from the {}", grouped(m_load),
                                   m_channel == Channel::FromGoal ? "goal" : "start"),
                       style, Align::Centre);
        else if (m_rect.height < 60) // a strip, with no card to say that
            scene.text(above, describeLoad(m_moment), style, Align::Centre);
        return;
    }
    const Rect below{m_inside.x, walls.bottom() + 4, m_inside.width, 18};
    scene.text(below, "front", style);
    scene.text(below, "back", style, Align::Right);
}

std::vector<EntryPlace> ContainerPicture::draw(Scene& scene, std::size_t scroll) const {
    m_isUpright ? drawVessel(scene) : drawTube(scene);
    std::vector<EntryPlace> places;
    const auto drawTiles = [&](std::size_t firstSlot, std::size_t skip, std::size_t count) {
        for (const ShownEntry& entry : tiles(skip, count)) {
            places.push_back({slot(firstSlot++), entry.square});
            drawTile(scene, places.back().rect, entry);
        }
    };
    scroll = std::min(scroll, m_load - std::min(m_load, m_capacity + m_atBack));
    drawTiles(0, scroll, m_capacity);
    if (m_capacity == m_slots)
        return places;
    const std::size_t hidden = m_load - m_capacity - m_atBack;
    const std::string words = m_isUpright && m_isRoomy ? grouped(hidden) + " more"
                              : hidden < 10'000        ? fmt::format("+{}", hidden)
                                                       : "• • •";
    scene.text(slot(m_capacity).inset(-2), words, {12, m_palette.muted}, Align::Centre);
    drawTiles(m_capacity + 1, m_load - m_atBack, m_atBack);
    return places;
}

} // namespace turtlemaze
