#pragma once

#include "maze/grid.hpp"

#include <memory>
#include <vector>

namespace turtlemaze {

inline constexpr int tileSide = 64;

/// The number of tiles that cover so many `squares`.
constexpr int tilesFor(int squares) {
    return (squares + tileSide - 1) / tileSide;
}

/// A grid that remembers, tile by tile, when it last changed. Within one trace a tile with the same
/// version has the same values, so a copy or a picture of it can be kept.
template <typename Value>
class TiledGrid {
public:
    /// Of a tile that no step has changed.
    static constexpr std::uint32_t untouched = 0;

    using Tile = std::array<Value, std::size_t{tileSide} * tileSide>;
    struct Saved {
        std::vector<std::uint32_t> versions;
        std::vector<std::shared_ptr<const Tile>> tiles;
        std::size_t ownBytes = 0; ///< of the tiles that it shares with no earlier one
    };

    TiledGrid() = default;
    explicit TiledGrid(Grid<Value> values)
        : m_values(std::move(values)), m_tilesAcross(tilesFor(m_values.cols())),
          m_versions(m_tilesAcross * tilesFor(m_values.rows()), untouched) {}

    const Grid<Value>& grid() const { return m_values; }
    Value operator[](Point square) const { return m_values[square]; }
    std::uint32_t versionOf(int tileRow, int tileCol) const {
        return m_versions[tileRow * m_tilesAcross + tileCol];
    }

    /// The value of `square`, which is not on the rim, for `step` to change.
    Value& change(Point square, std::size_t step) {
        const auto tileOf = [](int index) { return static_cast<unsigned>(index) / tileSide; };
        m_versions[tileOf(square.row()) * m_tilesAcross + tileOf(square.col())] =
            static_cast<std::uint32_t>(step + 1);
        return m_values[square];
    }

    /// Shares with `earlier` the tiles that have not changed since.
    Saved save(const Saved& earlier) const {
        Saved saved{m_versions, earlier.tiles};
        saved.tiles.resize(m_versions.size());
        for (std::size_t tile = 0; tile < m_versions.size(); ++tile) {
            if (saved.tiles[tile] && earlier.versions[tile] == m_versions[tile])
                continue;
            auto copy = std::make_shared<Tile>();
            forEachRowOf(tile, [&](Point first, int count, int inTile) {
                std::copy_n(&m_values[first], count, copy->begin() + inTile);
            });
            saved.tiles[tile] = std::move(copy);
            saved.ownBytes += sizeof(Tile);
        }
        return saved;
    }

    /// Takes on another state of the same trace, copying only the tiles that differ.
    void restore(const Saved& saved) {
        for (std::size_t tile = 0; tile < m_versions.size(); ++tile)
            if (std::exchange(m_versions[tile], saved.versions[tile]) != saved.versions[tile])
                forEachRowOf(tile, [&](Point first, int count, int inTile) {
                    std::copy_n(saved.tiles[tile]->begin() + inTile, count, &m_values[first]);
                });
    }

private:
    template <typename Visit>
    void forEachRowOf(std::size_t tile, Visit visit) const {
        const int top = static_cast<int>(tile / m_tilesAcross) * tileSide;
        const int left = static_cast<int>(tile % m_tilesAcross) * tileSide;
        for (int row = top; row < std::min(m_values.rows(), top + tileSide); ++row)
            visit(Point::at(row, left), std::min(m_values.cols() - left, tileSide),
                  (row - top) * tileSide);
    }

    Grid<Value> m_values;
    std::size_t m_tilesAcross = 0;
    std::vector<std::uint32_t> m_versions;
};

} // namespace turtlemaze
