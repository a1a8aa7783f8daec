#include "app/saver.hpp"

#include "platform/atomic_write.hpp"
#include "platform/file_dialog.hpp"

namespace turtlemaze {

void Saver::write(SaveTask task) {
    m_writer.start([task = std::move(task)](Progress& progress) {
        const std::string bytes = task.makeBytes(progress);
        progress.report(1);
        writeAtomically(task.path, bytes);
        return task;
    });
}

void Saver::askAndWrite(SaveTask task) {
    m_asker.start([task = std::move(task)](Progress& progress) mutable {
        task.path = askWhereToSave(task.path, progress);
        return task;
    });
}

std::optional<SaveTask> Saver::collect(std::chrono::milliseconds patience) {
    if (std::optional<SaveTask> task = m_asker.poll(patience)) {
        if (task->path.empty())
            return task;
        write(std::move(*task));
    }
    return m_writer.poll(patience);
}

} // namespace turtlemaze
