#include "platform/process.hpp"
#include "support/error.hpp"

#include <unistd.h>

#include <cstdlib>
#include <fstream>

namespace turtlemaze {

TemporaryFolder::TemporaryFolder() {
    std::string name =
        std::filesystem::absolute(std::filesystem::temp_directory_path() / "turtlemaze-XXXXXX");
    if (mkdtemp(name.data()) == nullptr)
        throw Error("Cannot make a temporary folder: {}. Set TMPDIR to one that can be written.",
                    systemReason());
    m_path = name;
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(m_path, ignored);
}

std::string TemporaryFolder::write(std::string_view name, std::string_view bytes) const {
    std::error_code ignored;
    std::filesystem::create_directories((m_path / name).parent_path(), ignored);
    if (!(std::ofstream(m_path / name, std::ios::binary) << bytes << std::flush))
        throw Error("Cannot write in {}: {}. Make room there.", m_path.string(), systemReason());
    return m_path / name;
}

} // namespace turtlemaze
