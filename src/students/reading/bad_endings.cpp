#include "students/reading/loops.hpp"
#include "students/reading/readers.hpp"

namespace turtlemaze {

namespace {

struct CrashSign {
    std::string_view printed;
    std::string_view words; ///< empty to quote the line
};

constexpr std::string_view pythonTraceback = "Traceback (most recent call last)";
constexpr std::array crashSigns = {CrashSign{pythonTraceback, ""},
                                   CrashSign{"RecursionError", ""},
                                   CrashSign{"Exception in thread", ""},
                                   CrashSign{"StackOverflowError", ""},
                                   CrashSign{"Unhandled exception", ""},
                                   CrashSign{"terminate called", ""},
                                   CrashSign{"AddressSanitizer:", ""},
                                   CrashSign{"Maximum call stack size", ""},
                                   CrashSign{"has overflowed its stack", ""},
                                   CrashSign{"panicked at", ""},
                                   CrashSign{"egmentation fault", "a segmentation fault"},
                                   CrashSign{"SIGSEGV", "a segmentation fault"},
                                   CrashSign{"Bus error", "a bus error"},
                                   CrashSign{"core dumped", ""}};

} // namespace

Mishap::Kind kindOfCrash(const std::string& line) {
    // Whole phrases, since the line may also quote the student's own names, such as "recursion".
    const auto says = [lower = lowercase(line)](std::initializer_list<std::string_view> phrases) {
        return std::ranges::any_of(
            phrases, [&](std::string_view one) { return lower.find(one) != std::string::npos; });
    };
    if (says({"recursionerror", "recursion depth", "too much recursion", "stackoverflow",
              "stack-overflow", "call stack", "overflowed its stack"}))
        return Mishap::TooDeep;
    return says({"indexerror", "indexoutof", "index out of", "out_of_range"}) ? Mishap::BadIndex
                                                                              : Mishap::Crashed;
}

void readCrash(Transcript& text, StudentOutput& output) {
    for (const CrashSign& sign : crashSigns) {
        const std::optional<std::size_t> first = text.find(sign.printed);
        if (!first)
            continue;
        // The calls are listed under it, indented. Python names the error after them.
        std::size_t end = *first + 1;
        while (end < text.size() && text[end].find_first_of(" \t") == 0)
            ++end;
        const bool namesErrorLast = sign.printed == pythonTraceback && end < text.size();
        const std::size_t named = namesErrorLast ? end++ : *first;
        std::string line = text.quote(named);
        if (named + 1 < end && trimmed(text[named + 1]).starts_with("what():"))
            line += ", " + text.quote(named + 1);
        output.crash = {kindOfCrash(line),
                        sign.words.empty() ? '"' + line + '"' : std::string(sign.words), named + 1};
        for (std::size_t index = *first; index < end; ++index)
            text.take(index);
        return;
    }
}

void readEndlessLines(Transcript& text, StudentOutput& output) {
    // A maze's rows may well be alike for a page, so it takes more than that.
    constexpr std::size_t leastRounds = 50;
    constexpr std::size_t leastLines = 200;
    std::vector<std::uint32_t> hashes;
    for (std::size_t index = 0; index < text.size(); ++index)
        if (const std::string_view line = text[index]; !line.empty())
            hashes.push_back(static_cast<std::uint32_t>(std::hash<std::string_view>()(line)));
    output.hasText = !hashes.empty() || output.crash;
    const std::optional<Loop> loop = loopIn<std::uint32_t>(hashes, leastRounds, leastLines);
    if (!loop)
        return;
    std::size_t index = 0;
    for (std::size_t passed = 0; text[index].empty() || passed < loop->start; ++index)
        passed += text[index].empty() ? 0 : 1;
    output.endless = {{index + 1, text.size()}, loop->rounds, text.quote(index)};
    // Lines with numbers stay: a queue that does not skip may repeat a square for long, and yet
    // end.
    for (index += leastLines * loop->period; index < text.size(); ++index)
        if (std::ranges::none_of(text[index], isDigit))
            text.take(index);
}

void readFigures(const Transcript& text, StudentOutput& output) {
    constexpr std::size_t lastLines = 100;
    for (std::size_t index = text.size() - std::min(text.size(), lastLines); index < text.size();
         ++index) {
        std::string_view line = text[index];
        line = line.substr(0, line.find_last_of("0123456789") + 1);
        if (const std::optional<double> value =
                parseReal(line.substr(line.find_last_not_of("0123456789.") + 1)))
            output.figures.push_back({index + 1, *value});
    }
}

void readDenials(const Transcript& text, const Sections& sections, StudentOutput& output) {
    constexpr std::size_t longest = 60;
    constexpr std::size_t mostLookedAt = 200'000;
    constexpr std::array phrases = {"no path",          "no solution", "no route",
                                    "path not found",   "unsolvable",  "not solvable",
                                    "cannot be solved", "path: []",    "path: none"};
    for (std::size_t index = text.size() - std::min(text.size(), mostLookedAt); index < text.size();
         ++index) {
        const std::string line = lowercase(text[index].substr(0, longest));
        // "No path from (3, 4)" and "no path this way" are said of one square.
        if (std::ranges::any_of(
                phrases,
                [&](const char* phrase) { return line.find(phrase) != std::string::npos; }) &&
            std::ranges::none_of(line, isDigit) && line.find("this way") == std::string::npos &&
            line.find(" here") == std::string::npos)
            keepFewOf(output.denials, sections.placeOf(index + 1, index + 1), 24);
    }
}

} // namespace turtlemaze
