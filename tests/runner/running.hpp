#pragma once

#include "formats/samples.hpp"
#include "helpers/helpers.hpp"
#include "helpers/reference.hpp"

namespace turtlemaze {

using Edits = std::vector<std::pair<std::string, std::string>>;

class Running : public testing::Test {
protected:
    void SetUp() override { std::filesystem::create_directory(folder / "tmp"); }

    /// Writes one of the programs beside this file into the student's folder, with `edits` made.
    std::string plant(const std::string& name, const Edits& edits = {}) const {
        std::string source = contentsOf(PROJECT_FOLDER "/tests/runner/programs/" + name);
        for (const auto& [from, to] : edits) {
            EXPECT_THAT(source, HasSubstr(from));
            for (std::size_t at = 0; (at = source.find(from, at)) != std::string::npos;
                 at += to.size())
                source.replace(at, from.size(), to);
        }
        return folder.write("student/" + name, source);
    }

    /// The number of the line of `file` that holds `words`.
    static int lineWith(const std::string& file, const std::string& words) {
        const std::string source = contentsOf(file);
        return static_cast<int>(std::ranges::count(source.substr(0, source.find(words)), '\n')) + 1;
    }

    Outcome runWith(const std::string& arguments, const std::string& before = "</dev/null") const {
        const std::string file = folder.write("maze.txt", header + joined(maze));
        return shell(fmt::format("export TMPDIR={}; {} \"$PROGRAM\" run {} {}", folder / "tmp",
                                 before, file, arguments));
    }
    nlohmann::json judged(const std::string& arguments,
                          const std::string& before = "</dev/null") const {
        return runWith("--json " + arguments, before).json();
    }

    void useCecs() {
        header = "7 11\n";
        for (std::string& row : maze)
            for (char& square : row)
                square = square == '+' ? '*' : square == 'S' ? 's' : square == 'G' ? 'f' : square;
    }

    ScratchFolder folder;
    std::string header;
    Rows maze = {"+++++++++++", "+   +     +", "+ +S+ +++ +", "+ +     + +",
                 "+ + +++G+ +", "+         +", "+++++++++++"};
};

} // namespace turtlemaze
