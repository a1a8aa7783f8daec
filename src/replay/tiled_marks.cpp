#include "replay/tiled_marks.hpp"

namespace turtlemaze {

TiledMarks& TiledMarks::operator=(const TiledMarks& other) {
    if (this == &other)
        return *this;
    for (int top = 0; top < m_marks.rows(); top += tileSide) {
        int left = m_marks.cols();
        int right = 0;
        for (int col = 0; col < m_marks.cols(); col += tileSide) {
            if (versionOf(top / tileSide, col / tileSide) !=
                other.versionOf(top / tileSide, col / tileSide)) {
                left = std::min(left, col);
                right = std::min(m_marks.cols(), col + tileSide);
            }
        }
        for (int row = top; row < std::min(m_marks.rows(), top + tileSide) && left < right; ++row)
            std::copy_n(&other.m_marks[Point::at(row, left)], right - left,
                        &m_marks[Point::at(row, left)]);
    }
    m_versions = other.m_versions;
    return *this;
}

} // namespace turtlemaze
