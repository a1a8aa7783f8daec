#include "grading/files/digest.hpp"

#include <fmt/format.h>

#include <array>
#include <fstream>

namespace turtlemaze {

void Digest::mix(std::string_view bytes) {
    constexpr std::uint64_t prime = 0x100000001B3;
    for (const unsigned char byte : bytes)
        m_value = (m_value ^ byte) * prime;
}

Digest& Digest::add(std::string_view text) {
    mix(fmt::format("{}:", text.size()));
    mix(text);
    return *this;
}

Digest& Digest::addFile(const std::string& path) {
    std::ifstream in(path, std::ios::binary);
    std::array<char, 1 << 16> buffer;
    while (in.read(buffer.data(), buffer.size()).gcount() > 0)
        add({buffer.data(), static_cast<std::size_t>(in.gcount())});
    return add(in.eof() ? "end" : "unread");
}

std::string Digest::hex() const {
    return fmt::format("{:016x}", m_value);
}

} // namespace turtlemaze
