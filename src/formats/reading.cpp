#include "formats/reading.hpp"

namespace turtlemaze {

std::size_t Reading::straySquares() const {
    std::size_t squares = 0;
    for (const SymbolUse& symbol : symbols)
        squares += symbol.isStray ? symbol.count : 0;
    return squares;
}

} // namespace turtlemaze
