#pragma once

#include "helpers/helpers.hpp"

namespace turtlemaze {

/// One of the correct programs beside this file, with a mistake in it.
class Planting : public testing::Test {
protected:
    /// Changes the first `from` into `to`, and returns the file's path.
    std::string plant(const std::string& name, const std::string& from = "",
                      const std::string& to = "") {
        std::string source = contentsOf(PROJECT_FOLDER "/tests/debugger/programs/" + name);
        const std::size_t at = source.find(from);
        EXPECT_NE(at, std::string::npos) << from;
        changedLine = static_cast<int>(std::ranges::count(source.substr(0, at), '\n')) + 1;
        folder.write("turtle_maze.py", contentsOf(PROJECT_FOLDER "/kit/python/turtle_maze.py"));
        return folder.write(name, source.replace(at, from.size(), to));
    }

    static nlohmann::json tested(const std::string& arguments,
                                 const std::string& before = "</dev/null") {
        return shell(before + " \"$PROGRAM\" test --json " + arguments).json();
    }

    static Outcome ran(const std::string& arguments) {
        return shell("\"$PROGRAM\" run </dev/null " + arguments);
    }

    ScratchFolder folder;
    int changedLine = 0;
};

} // namespace turtlemaze
