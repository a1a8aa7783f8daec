#include "grading/classes.hpp"

#include <fmt/ranges.h>

namespace turtlemaze {

static std::string lowFirst(std::size_t number, int bytes) {
    std::string text;
    for (; bytes > 0; --bytes, number >>= 8U)
        text += static_cast<char>(number & 0xFFU);
    return text;
}

static std::uint32_t checksumOf(const std::string& bytes) {
    std::uint32_t sum = UINT32_MAX;
    for (const unsigned char byte : bytes) {
        sum ^= byte;
        for (int bit = 0; bit < 8; ++bit)
            sum = (sum >> 1U) ^ ((sum & 1U) != 0 ? 0xEDB88320 : 0);
    }
    return ~sum;
}

std::string zipOf(const std::vector<ZipEntry>& entries) {
    std::string files;
    std::string directory;
    for (const ZipEntry& entry : entries) {
        const std::size_t date = (2026 - 1980) << 9U | 1U << 5U | entry.day;
        const std::size_t mode = entry.isLink                ? 0120777
                                 : entry.name.ends_with('/') ? 040755
                                                             : 0100644;
        const std::string facts =
            lowFirst(20, 2) + lowFirst(entry.isFlaggedUtf8 ? 0x800 : 0, 2) + lowFirst(0, 4) +
            lowFirst(date, 2) + lowFirst(checksumOf(entry.bytes), 4) +
            lowFirst(entry.bytes.size(), 4) + lowFirst(entry.bytes.size(), 4) +
            lowFirst(entry.name.size(), 2) + lowFirst(0, 2);
        directory += "PK\1\2\24\3" + facts + lowFirst(0, 6) + lowFirst(mode << 16U, 4) +
                     lowFirst(files.size(), 4) + entry.name;
        files += "PK\3\4" + facts + entry.name + entry.bytes;
    }
    return files + directory + "PK\5\6" + lowFirst(0, 4) + lowFirst(entries.size(), 2) +
           lowFirst(entries.size(), 2) + lowFirst(directory.size(), 4) + lowFirst(files.size(), 4) +
           lowFirst(0, 2);
}

std::string turtleProgram(const std::string& from, const std::string& to) {
    std::string source = contentsOf(PROJECT_FOLDER "/tests/runner/programs/turtle_search.py");
    return source.replace(source.find(from), from.size(), to);
}

std::string eastlessProgram() {
    return turtleProgram(" or explore(maze, row, col + 1)", "");
}

Rows GradedClass::gradeWords(const std::string& submissions, const Rows& flags) const {
    Rows words = {"grade", scratch / submissions, "-o", scratch / "marks", "--mazes", "4"};
    words.insert(words.end(), flags.begin(), flags.end());
    return words;
}

Outcome GradedClass::grade(const std::string& submissions, const Rows& flags) const {
    Outcome outcome = run(gradeWords(submissions, flags));
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    return outcome;
}

std::string GradedClass::refusalOf(const std::string& submissions, const Rows& flags) const {
    const Outcome outcome = run(gradeWords(submissions, flags));
    EXPECT_EQ(outcome.status, 2) << outcome.err;
    return outcome.err;
}

std::vector<MarksRow> GradedClass::marks(const std::string& name) const {
    const Outcome read = shell(fmt::format(
        "python3 -S -c 'import csv, json, sys; print(json.dumps(list(csv.DictReader(open("
        "sys.argv[1], encoding=\"utf-8-sig\", newline=\"\")))))' '{}'",
        scratch / ("marks/" + name)));
    EXPECT_EQ(read.err, "");
    return read.json().get<std::vector<MarksRow>>();
}

Rows GradedClass::marksIn(const Rows& columns) const {
    Rows rows;
    for (const MarksRow& row : marks()) {
        Rows cells;
        for (const std::string& column : columns)
            cells.push_back(row.at(column));
        rows.push_back(fmt::format("{}", fmt::join(cells, "|")));
    }
    return rows;
}

std::string GradedClass::written(const std::string& name) const {
    return contentsOf(scratch / ("marks/" + name));
}

} // namespace turtlemaze
