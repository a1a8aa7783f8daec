#include "platform/posix/process/sandbox_disk.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

namespace turtlemaze {

namespace {

using FileStates = std::map<std::string, std::array<std::int64_t, 4>>;

// A link in the sandbox would be followed in our own file system.
constexpr int realFolderOnly = O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC;

FileStates::mapped_type stateFrom(const struct stat& status) {
#ifdef __linux__
    if (!S_ISDIR(status.st_mode))
        return {status.st_mode, status.st_size, status.st_ctim.tv_sec, status.st_ctim.tv_nsec};
#endif
    return {status.st_mode};
}

/// Lists `name` in `parent`, and all below it on `device`. What is not `known`, if that is given,
/// is removed if it is a file, and else not entered.
void listOrRemove(int parent, const char* name, const std::string& path, dev_t device,
                  const FileStates* known, FileStates& found) {
    struct stat status {};
    if (fstatat(parent, name, &status, AT_SYMLINK_NOFOLLOW) != 0 || status.st_dev != device)
        return;
    const bool isNew = known != nullptr && !known->contains(path);
    if (isNew && unlinkat(parent, name, 0) == 0)
        return;
    found[path] = stateFrom(status);
    const int descriptor = isNew ? -1 : openat(parent, name, realFolderOnly);
    DIR* folder = descriptor < 0 ? nullptr : fdopendir(descriptor);
    if (folder == nullptr)
        return;
    while (const dirent* entry = readdir(folder))
        if (const std::string child = entry->d_name; child != "." && child != "..")
            listOrRemove(descriptor, child.c_str(), path + '/' + child, device, known, found);
    closedir(folder);
}

dev_t deviceOfFolder(int parent, const char* name) {
    struct stat status {};
    fstatat(parent, name, &status, 0);
    return status.st_dev;
}

} // namespace

SandboxDisk::SandboxDisk(pid_t inside) {
    const int root =
        open(("/proc/" + std::to_string(inside) + "/root/").c_str(), O_RDONLY | O_CLOEXEC);
    if (root < 0)
        return;
    if (deviceOfFolder(root, ".") == deviceOfFolder(AT_FDCWD, "/")) {
        close(root); // never our own
        return;
    }
    m_roots.push_back(root);
    if (const int shared = openat(root, "dev/shm", realFolderOnly); shared >= 0)
        m_roots.push_back(shared);
}

SandboxDisk::~SandboxDisk() {
    for (const int root : m_roots)
        close(root);
}

std::size_t SandboxDisk::bytes() const {
    constexpr std::size_t bytesOfEmptyFile = 1024;
    std::size_t sum = 0;
    for (const int root : m_roots)
        if (struct statvfs space{}; fstatvfs(root, &space) == 0)
            sum += (space.f_blocks - space.f_bfree) * space.f_frsize +
                   (space.f_files - space.f_ffree) * bytesOfEmptyFile;
    return sum;
}

SandboxDisk::Listing SandboxDisk::list(const Listing* known) const {
    Listing found;
    for (const int root : m_roots)
        listOrRemove(root, ".", std::to_string(root), deviceOfFolder(root, "."), known, found);
    return found;
}

void SandboxDisk::remember() {
    m_remembered = list(nullptr);
}

bool SandboxDisk::restore() const {
    return !m_remembered.empty() && list(&m_remembered) == m_remembered;
}

} // namespace turtlemaze
