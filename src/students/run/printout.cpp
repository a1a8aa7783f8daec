#include "students/run/printout.hpp"

#include "loading/file_names.hpp"
#include "trace/text_lines.hpp"

#include <algorithm>
#include <functional>
#include <utility>

namespace turtlemaze {

namespace {

bool isKeywordOfKit(std::string_view keyword) {
    return isOneOf(keyword, {"@stack", "@queue", "@unseen", "@file", "@routine", "@uses", "@lent",
                             "@opens", "@note", "@fault", "@frames", "@fitted", "@exits",
                             "@ownmaze", "@again", "@deed", "@loop"});
}

/// A program may print a saved trace, but what that says of itself is not believed.
bool isKeywordOfHead(std::string_view keyword) {
    return isOneOf(keyword, {"turtlemaze", "search", "rule", "frontier", "maze", "end"});
}

Point takeSquare(TraceLine& line) {
    const auto number = [&] {
        return static_cast<int>(
            std::clamp<std::int64_t>(parseInteger(line.takeWord()).value_or(0), -999, maxSide + 9));
    };
    const int row = number();
    return Point::at(row, number());
}

/// From "KIND, LINE, FILE, WORDS", which have tabs between them.
LauncherFault readLauncherFault(std::string_view told) {
    const auto take = [&] {
        const std::string_view field = told.substr(0, told.find('\t'));
        told.remove_prefix(std::min(told.size(), field.size() + 1));
        return field;
    };
    const std::string_view kind = take();
    return {.kind = kind == "stopped"        ? LauncherFault::Stopped
                    : kind == "endless"      ? LauncherFault::Endless
                    : kind == "raised"       ? LauncherFault::Raised
                    : kind == "syntax"       ? LauncherFault::Syntax
                    : kind == "surroundings" ? LauncherFault::Surroundings
                                             : LauncherFault::Crash,
            .line = static_cast<int>(parseInteger(take()).value_or(0)),
            .file = std::string(take()),
            .words = std::string(told)};
}

/// From "KIND ROW COL LINE RAN", and perhaps a truth and a value.
std::optional<Deed> readDeed(TraceLine line) {
    constexpr auto names = std::to_array<std::string_view>(
        {"call", "return", "mark", "dead", "path", "unmark", "wall", "push", "pop", "ask"});
    const auto lineNumber = [](std::string_view word) {
        return static_cast<int>(
            std::clamp<std::int64_t>(parseInteger(word).value_or(0), 0, INT32_MAX));
    };
    const auto kind = valueNamed<Deed::Kind>(line.takeWord(), names);
    if (!kind)
        return std::nullopt;
    Deed deed{*kind, takeSquare(line), lineNumber(line.takeWord())};
    for (std::string_view ran = line.takeWord(); !ran.empty() && ran != "-";) {
        const std::string_view first = ran.substr(0, ran.find(','));
        deed.ran.push_back(lineNumber(first));
        ran.remove_prefix(std::min(ran.size(), first.size() + 1));
    }
    deed.isTrue = line.takeWord() == "1";
    deed.value = printable(trimmed(line.rest()));
    deed.printedLine = line.number();
    return deed;
}

std::string noteOnLent(std::string_view module) {
    return fmt::format("The module {} is missing, so {} stood in for it.", printable(module),
                       isOneOf(module, {"turtle", "cTurtle"}) ? "one that only draws"
                                                              : "the starter's maze class");
}

} // namespace

Printout::Printout(std::string output)
    : m_text(std::make_shared<const std::string>(std::move(output))) {
    std::optional<ContainerUse> announced; // the container that the next event is of
    std::size_t talkLines = 0;
    forEachLine(*m_text, [&](TraceLine line) {
        const std::string_view whole = line.rest();
        const std::string_view keyword = line.takeKeyword().value_or("");
        const std::optional<Event::Kind> kind = kindNamed(keyword);
        const auto keep = [&](PrintedLine::Kind as) {
            m_lines.push_back({whole, line.number(), as});
        };
        if (kind && announced) {
            announced->event = {*kind, takeSquare(line), line.number()};
            m_kit.containerUses.push_back(*std::exchange(announced, std::nullopt));
        } else if (kind) {
            m_hasEvents = true;
            keep(PrintedLine::Event);
        } else if (keyword == "line") {
            keep(PrintedLine::SourceLine);
        } else if (keyword == "local") {
            keep(PrintedLine::Local);
        } else if (keyword == "@line" || keyword == "@local") {
            m_lines.push_back({whole.substr(1), line.number(), PrintedLine::Observed});
        } else if (keyword == "say") {
            return keep(PrintedLine::Saying);
        } else if (keyword == "@stack" || keyword == "@queue") {
            announced = {parseInteger(trimmed(line.rest())).value_or(0), keyword == "@stack"};
        } else if (isKeywordOfKit(keyword)) {
            readKitLine(keyword, line);
        } else {
            if (!isKeywordOfHead(keyword) && ++talkLines <= mostTalkLines)
                keep(PrintedLine::Talk);
            return;
        }
        if (!m_hasEvents)
            m_kitLines.push_back(whole);
    });
}

void Printout::readKitLine(std::string_view keyword, TraceLine line) {
    const std::string_view rest = trimmed(line.rest());
    if (keyword == "@deed") {
        if (std::optional<Deed> deed = readDeed(line))
            m_kit.deeds.push_back(std::move(*deed));
    } else if (keyword == "@loop") {
        m_kit.deeds.push_back({.kind = Deed::Loop,
                               .square = {0, 0},
                               .value = std::string(rest),
                               .printedLine = line.number()});
    } else if (keyword == "@unseen") {
        m_kit.containerUses.push_back({parseInteger(rest).value_or(0)});
    } else if (keyword == "@file") {
        if (m_kit.file.empty() || !m_hasEvents || !m_kit.routine.empty())
            m_kit.file = rest;
    } else if (keyword == "@routine") {
        m_kit.routine = printable(rest);
    } else if (keyword == "@uses") {
        m_kit.usedFiles.emplace_back(rest);
    } else if (keyword == "@lent") {
        m_kit.lentModules.emplace_back(rest);
        m_kit.notes.push_back(noteOnLent(rest));
    } else if (keyword == "@opens") {
        m_kit.askedFor.insert(fileNameOf(printable(rest)));
    } else if (keyword == "@note") {
        if (std::ranges::count(m_kit.notes, rest) == 0)
            m_kit.notes.push_back(printable(rest));
    } else if (keyword == "@fault") {
        m_kit.fault = readLauncherFault(rest);
    } else if (keyword == "@frames") {
        m_kit.frames = rest;
    } else if (keyword == "@fitted") {
        m_kit.isTurtleProgram = true;
    } else if (keyword == "@exits") {
        m_kit.looksForExits = true;
    } else if (keyword == "@ownmaze") {
        m_kit.hasOwnMaze = true;
    } else if (keyword == "@again") {
        // Only the last search counts.
        const auto isTalk = [](const PrintedLine& one) { return one.kind == PrintedLine::Talk; };
        const auto since = m_lines.begin() + static_cast<std::ptrdiff_t>(m_linesBeforeSearch);
        m_lines.erase(std::remove_if(since, m_lines.end(), std::not_fn(isTalk)), m_lines.end());
        m_linesBeforeSearch = m_lines.size();
        m_kit.deeds.clear();
    }
}

std::string Printout::withoutKit() const {
    const std::string_view output = text();
    std::string rest;
    std::size_t copied = 0;
    for (const std::string_view line : m_kitLines) {
        // The kit puts a line end before its lines as well as after them, and both go.
        const auto begin = static_cast<std::size_t>(line.data() - output.data());
        if (begin > copied)
            rest += output.substr(copied, begin - 1 - copied);
        copied = std::min(output.find('\n', begin), output.size() - 1) + 1;
    }
    return rest.append(output.substr(copied));
}

std::string asTalk(std::string_view line) {
    constexpr std::size_t longest = 400;
    std::string spaced = line.starts_with('@') ? " " : "";
    for (const char symbol : line.substr(0, longest))
        spaced.append(symbol == '\t' ? 4 - spaced.size() % 4 : 1, symbol == '\t' ? ' ' : symbol);
    spaced.erase(spaced.find_last_not_of(' ') + 1);
    return printable(spaced);
}

} // namespace turtlemaze
