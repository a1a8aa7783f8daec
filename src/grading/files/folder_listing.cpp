#include "grading/files/folder_listing.hpp"

#include "grading/files/archive_reader.hpp"
#include "support/error.hpp"

#include <algorithm>
#include <chrono>
#include <filesystem>
#include <utility>

namespace turtlemaze {

namespace fs = std::filesystem;

static StoredFile describeOnDisk(const fs::directory_entry& entry, std::string path) {
    StoredFile file{.path = std::move(path)};
    std::error_code error;
    if (entry.is_symlink(error)) {
        file.problem = "it is a link";
    } else if (entry.is_directory(error)) {
        file.isFolder = true;
    } else if (!entry.is_regular_file(error)) {
        file.problem = "it is a pipe or a device";
    } else if (entry.file_size(error) > StoredFile::mostBytes) {
        file.refuseAsTooLarge();
    } else {
        file.place = entry.path();
        const auto age = fs::file_time_type::clock::now() - entry.last_write_time(error);
        file.time = std::chrono::round<std::chrono::seconds>(
                        std::chrono::system_clock::now().time_since_epoch() - age)
                        .count();
    }
    return file;
}

StoredFiles listFolder(const std::string& folder, const std::vector<std::string>& passedOver,
                       const std::string& nameEncoding, const Progress& progress) {
    std::vector<fs::path> unwanted;
    for (const std::string& path : passedOver)
        if (std::error_code ignored; !path.empty())
            unwanted.push_back(fs::weakly_canonical(fs::absolute(path), ignored));
    StoredFiles files;
    std::vector<std::pair<fs::path, std::string>> waiting = {{fs::canonical(folder), ""}};
    while (!waiting.empty()) {
        const auto [place, path] = std::move(waiting.back());
        waiting.pop_back();
        std::error_code error;
        for (fs::directory_iterator entry(place, error), end; entry != end;
             entry.increment(error)) {
            progress.throwIfCancelled();
            if (std::ranges::count(unwanted, entry->path()) > 0)
                continue;
            const std::string name = decodedName(entry->path().filename(), nameEncoding);
            const std::string below = path.empty() ? name : path + '/' + name;
            if (std::error_code ignored;
                isClutter(name) ||
                (!path.empty() && fs::exists(entry->path() / "pyvenv.cfg", ignored)))
                files.push_back({.path = below, .isFolder = true});
            else if (files.emplace_back(describeOnDisk(*entry, below)).isFolder)
                waiting.emplace_back(entry->path(), below);
        }
        if (error && path.empty())
            throw Error("{}: This folder cannot be read: {}.", folder, error.message());
        if (error)
            files.push_back({.path = path,
                             .problem = fmt::format("it cannot be read ({})", error.message()),
                             .isFolder = true});
    }
    std::ranges::stable_sort(files, {}, &StoredFile::path);
    return files;
}

} // namespace turtlemaze
