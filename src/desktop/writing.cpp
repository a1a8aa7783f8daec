#include "desktop/writing.hpp"

#include "export/export.hpp"
#include "hosting/disk_files.hpp"
#include "platform/files.hpp"

namespace turtlemaze {

static Written writeUnlessCancelled(const std::string& path, const std::string& bytes,
                                    Progress& progress) {
    progress.report(1);
    writeAtomically(path, bytes);
    const DiskFiles files;
    return {files.fullPathOf(path), files.stampOf(path)};
}

Written perform(const effect::Save& save, Progress& progress) {
    return writeUnlessCancelled(save.path, save.makeText(), progress);
}

Written perform(const effect::Export& exported, Progress& progress) {
    return writeUnlessCancelled(exported.path, renderExport(exported.request, progress), progress);
}

} // namespace turtlemaze
