#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace turtlemaze {

/// FNV-1a over a list of texts. It tells whether something has changed, and keeps no secret.
class Digest {
public:
    Digest& add(std::string_view text);
    /// Adds the file's bytes, or that it has none that can be read.
    Digest& addFile(const std::string& path);

    std::string hex() const;

private:
    void mix(std::string_view bytes);

    std::uint64_t m_value = 0xCBF29CE484222325;
};

} // namespace turtlemaze
