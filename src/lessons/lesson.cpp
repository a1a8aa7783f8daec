#include "lessons/lesson.hpp"

#include "lessons/figures.hpp"
#include "loading/maze_in_source.hpp"
#include "loading/typed_rules.hpp"
#include "loading/typed_values.hpp"
#include "replay/prediction.hpp"
#include "search/running.hpp"
#include "support/decoding.hpp"
#include "support/error.hpp"
#include "support/words.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace turtlemaze {

namespace {

constexpr std::size_t mostSections = 100;
constexpr std::size_t mostSquaresInLesson = 40'000;
constexpr std::size_t mostCharactersOnPage = 480; // which a small projector shows legibly
constexpr std::size_t mostParagraphsOnPage = 5;
constexpr std::size_t mostCharactersInHeading = 60;
constexpr std::size_t mostChoices = 26;
constexpr const char* lecturePace = "3";

/// Gives whatever `work` throws the `line`.
template <typename Work>
auto onLine(int line, Work work) {
    try {
        return work();
    } catch (const Error& failure) {
        failAtLine(line, failure.what());
    }
}

bool isRule(std::string_view name) {
    return std::ranges::count(ruleNames, name) > 0;
}

/// Goes through the sections in order, since each page begins where the last one ended.
class LessonReader {
public:
    LessonReader(const MazeSource& source, Progress& progress)
        : m_lesson{source}, m_progress(progress) {}
    Lesson read(const Outline& outline);

private:
    using Settings = std::map<std::string, Outline::Setting>;

    /// Returns those that are for this page alone.
    Settings takeSettings(const Outline::Section& section);
    void takeSetting(const Outline::Setting& setting);
    void useMaze(const std::string& name);
    void addMaze(const MazeSource& source);
    void search();

    void addPages(const Outline::Section& section);
    void addPage(LessonPage page, const Paragraph& heading, std::vector<Paragraph> text, int line);
    std::size_t lastStep() const;
    std::size_t stepNamed(const Outline::Setting& setting) const;
    Visit addQuestion(const Settings& own);
    std::vector<Point> choicesIn(const std::string& list) const;

    Lesson m_lesson;
    Progress& m_progress;
    Progress m_unwatched;
    std::map<std::string, std::shared_ptr<const LessonMaze>> m_mazes;
    std::shared_ptr<const LessonMaze> m_maze;
    Fields m_fields = {{"speed", lecturePace}};
    std::vector<SearchOnPage> m_searches; ///< empty once the maze, the search or a rule has changed
    std::size_t m_step = 0;
};

Lesson LessonReader::read(const Outline& outline) {
    m_lesson.title = plainTextOf(outline.opening.heading);
    if (m_lesson.title.empty())
        failAtLine(1, "A lesson begins with its title, after a #.");
    if (outline.pages.empty())
        failAtLine(outline.opening.line, "It has no pages. Begin each with ## and a heading.");
    if (outline.pages.size() > mostSections)
        failAtLine(outline.pages[mostSections].line,
                   fmt::format("A lesson has at most {} headings.", mostSections));
    for (const Paragraph& paragraph : outline.opening.text)
        for (const Span& span : paragraph)
            if (span.style != Span::Code && span.text.find('{') != std::string::npos)
                failAtLine(span.line,
                           "A figure belongs on a page, and the first page begins at ##.");
    useMaze(bundledMazes().front().name);
    for (const auto& [name, setting] : takeSettings(outline.opening))
        failAtLine(setting.line, fmt::format("{} belongs on a page.", name));
    for (const Outline::Section& section : outline.pages) {
        m_progress.report(static_cast<double>(&section - outline.pages.data()) /
                          static_cast<double>(outline.pages.size()));
        addPages(section);
    }
    LessonPage result{LessonPage::Result, "Your result", {}, m_maze, m_lesson.pages.back().setup};
    result.setup.step = m_step;
    m_lesson.pages.push_back(std::move(result));
    return std::move(m_lesson);
}

LessonReader::Settings LessonReader::takeSettings(const Outline::Section& section) {
    for (const auto& drawn : section.mazes)
        onLine(drawn.line, [&] {
            addMaze(MazeSource::fromBytes(drawn.name.empty() ? "maze" : printable(drawn.name),
                                          drawn.text));
        });
    // A search comes with the usual rules, wherever in the block it is named.
    std::vector<Outline::Setting> settings = section.settings;
    std::stable_partition(settings.begin(), settings.end(), [](const auto& one) {
        return isOneOf(one.name, {"search", "a"});
    });
    Settings own;
    std::set<std::string> seen;
    for (const Outline::Setting& setting : settings) {
        if (!seen.insert(setting.name).second)
            failAtLine(setting.line,
                       fmt::format(
                           "This page sets {} twice. Does a '## ' heading belong above this block?",
                           printable(setting.name)));
        if (isOneOf(setting.name, {"step", "play", "ask", "choices"}))
            own[setting.name] = setting;
        else
            onLine(setting.line, [&] { takeSetting(setting); });
    }
    return own;
}

void LessonReader::takeSetting(const Outline::Setting& setting) {
    const auto& [name, value, line] = setting;
    if (name == "format") {
        if (parseCount(name, value, 1, UINT64_MAX) > 1)
            throw Error("It is of format {}, which needs a newer turtlemaze.", value);
    } else if (name == "maze") {
        useMaze(value);
    } else if (isOneOf(name, {"search", "a"})) {
        std::erase_if(m_fields, [](const auto& field) { return isRule(field.first); });
        m_fields.emplace_back("a", value);
        m_searches.clear();
    } else if (isRule(name) || isOneOf(name, {"speed", "values", "listing", "frontier", "tree",
                                              "panel", "zoom", "follow"})) {
        std::erase_if(m_fields, [&](const auto& field) { return field.first == setting.name; });
        m_fields.emplace_back(name, value);
        if (isRule(name))
            m_searches.clear();
    } else {
        throw Error("There is no setting called '{}'. Choose maze, search, step, play, ask, "
                    "choices, speed, values, "
                    "listing, frontier, tree, panel, zoom, follow, or a rule: {}.",
                    printable(name), listed({ruleNames.begin(), ruleNames.end()}, "or"));
    }
    setupIn(m_fields); // so that a wrong value is found on its own line
}

void LessonReader::useMaze(const std::string& name) {
    const std::optional<MazeSource> bundled =
        m_mazes.contains(name) ? std::nullopt : bundledMazeNamed(name);
    if (!bundled && !m_mazes.contains(name))
        throw Error(
            "There is no maze called '{}'. Draw it in a maze block of that name, or choose {}.",
            printable(name), listOfBundledMazes());
    if (bundled && !m_mazes.contains(bundled->name))
        addMaze(*bundled);
    m_maze = m_mazes.at(bundled ? bundled->name : name);
    m_searches.clear();
}

void LessonReader::addMaze(const MazeSource& source) {
    MazeFile file = mazeIn({"Counted within this maze block"}, *source.bytes, {}, m_unwatched);
    if (file.maze->terrain().area() > mostSquaresInLesson)
        throw Error("A lesson's maze has at most {} squares.", grouped(mostSquaresInLesson));
    m_maze = m_mazes[source.name] =
        std::make_shared<const LessonMaze>(LessonMaze{source, std::move(file)});
    m_searches.clear();
}

void LessonReader::search() {
    const std::shared_ptr<const Maze>& maze = m_maze->file.maze;
    for (const Method& method : setupIn(m_fields).methods)
        m_searches.emplace_back(recordingOf(maze, traceOf(*maze, method, m_unwatched), m_unwatched),
                                m_unwatched);
    m_step = 0;
}

/// Compared searches keep in step by squares explored.
std::size_t LessonReader::lastStep() const {
    std::size_t mostExplored = 0;
    for (const SearchOnPage& one : m_searches)
        mostExplored = std::max(mostExplored, one.replay().recording().trace().expanded);
    return m_searches.size() > 1 ? mostExplored + 1
                                 : m_searches.front().replay().recording().lastStep();
}

std::size_t LessonReader::stepNamed(const Outline::Setting& setting) const {
    return onLine(setting.line, [&] {
        if (setting.value != "end" && !parseInteger(setting.value))
            throw Error("{} takes a number or end{}, not '{}'.", setting.name,
                        setting.name == "play" ? ", or after an 'ask:' answer" : "",
                        printable(setting.value));
        const std::size_t least = setting.name == "play" ? m_step : 0;
        return setting.value == "end" ? lastStep()
                                      : static_cast<std::size_t>(parseCount(
                                            setting.name, setting.value, least, lastStep()));
    });
}

void LessonReader::addPages(const Outline::Section& section) {
    const Settings own = takeSettings(section);
    if (m_searches.empty())
        onLine(section.line, [&] { search(); });
    if (own.contains("step"))
        m_step = stepNamed(own.at("step"));
    LessonPage page{.maze = m_maze, .setup = setupIn(m_fields)};
    page.setup.step = m_step;
    if (!own.contains("ask")) {
        if (own.contains("choices"))
            failAtLine(own.at("choices").line,
                       "These are the choices of a question, and this page has no 'ask:'.");
        if (!section.quoted.empty() && !section.quoted.front().empty())
            failAtLine(section.quoted.front().front().line,
                       "Text after > is the answer to a question, and this page has no 'ask:'.");
        if (own.contains("play"))
            page.playsTo = stepNamed(own.at("play"));
        return addPage(std::move(page), section.heading, section.text, section.line);
    }

    page.kind = LessonPage::Asking;
    page.question = m_lesson.questions.size();
    addPage(page, section.heading, section.text, section.line);
    const Visit answer = addQuestion(own);
    page.kind = LessonPage::Answering;
    if (own.contains("play"))
        page.playsTo = own.at("play").value == "answer" ? answer.step : stepNamed(own.at("play"));
    addPage(std::move(page), {{m_lesson.questions.back().title, Span::Code}}, section.quoted,
            section.line);
}

/// Its figures are those of the step at which it comes to rest.
void LessonReader::addPage(LessonPage page, const Paragraph& heading, std::vector<Paragraph> text,
                           int line) {
    m_step = page.playsTo.value_or(m_step);
    for (SearchOnPage& one : m_searches)
        one.seek(m_searches.size() > 1 ? one.replay().recording().stepWhenExplored(m_step)
                                       : m_step);
    Paragraph title = heading;
    fillInFigures(title, m_searches);
    page.title = plainTextOf(title);
    std::size_t characters = 0;
    for (Paragraph& paragraph : text) {
        fillInFigures(paragraph, m_searches);
        characters += decodeUtf8(plainTextOf(paragraph)).size();
    }
    if (characters > mostCharactersOnPage || text.size() > mostParagraphsOnPage)
        failAtLine(line,
                   fmt::format("This page has {} in {}, and there is room for {} in {}. Split it.",
                               counted(characters, "character"), counted(text.size(), "paragraph"),
                               mostCharactersOnPage, mostParagraphsOnPage));
    if (page.title.empty() || decodeUtf8(page.title).size() > mostCharactersInHeading)
        failAtLine(line,
                   fmt::format("A heading has from 1 to {} characters.", mostCharactersInHeading));
    page.text = std::move(text);
    m_lesson.pages.push_back(std::move(page));
}

Visit LessonReader::addQuestion(const Settings& own) {
    const Outline::Setting& ask = own.at("ask");
    if (m_searches.size() > 1)
        failAtLine(ask.line, "A question is about one search, and this page compares several.");
    const std::string name = lowercase(ask.value);
    const Visit answer = onLine(ask.line, [&] { return m_searches.front().square(name); });
    LessonQuestion question{m_lesson.pages.back().title, {}, answer.square, name == "next"};
    const Outline::Setting& choices = own.contains("choices") ? own.at("choices") : ask;
    if (own.contains("choices"))
        question.choices = onLine(choices.line, [&] { return choicesIn(choices.value); });
    else if (question.isOfNextSquare)
        question.choices = candidatesAt(m_searches.front().replay());
    // A search may enter a square again that is no candidate.
    if (!own.contains("choices") && std::ranges::count(question.choices, answer.square) == 0)
        question.choices.clear();
    if (question.choices.size() == 1)
        failAtLine(
            choices.line,
            fmt::format("There is only {} to choose. Ask at another step, or name more 'choices:'.",
                        toString(question.choices.front())));
    if (question.choices.size() > mostChoices)
        failAtLine(
            choices.line,
            fmt::format("There are over {} squares to choose from. Name some after 'choices:'.",
                        mostChoices));
    if (!question.choices.empty() && std::ranges::count(question.choices, answer.square) == 0)
        failAtLine(choices.line,
                   fmt::format("The search's answer is {}, which is not among the choices.",
                               toString(answer.square)));
    m_lesson.questions.push_back(std::move(question));
    return answer;
}

std::vector<Point> LessonReader::choicesIn(const std::string& list) const {
    const Maze& maze = *m_maze->file.maze;
    std::vector<Point> squares;
    for (std::size_t from = 0, to = 0; to < list.size(); from = to + 1) {
        to = std::min(list.find(';', from), list.size());
        const Point square =
            parseSquare("Each of the choices, between semicolons,", list.substr(from, to - from));
        if (!maze.contains(square) || maze.isWall(square))
            throw Error("{} is no open square of this maze.", toString(square));
        squares.push_back(square);
    }
    std::sort(squares.begin(), squares.end(), readsBefore);
    squares.erase(std::unique(squares.begin(), squares.end()), squares.end());
    return squares;
}

} // namespace

bool isLesson(std::string bytes) {
    if (bytes.size() > mostLessonBytes || isBinary(bytes))
        return false;
    const std::string text = lowercase(asPlainUtf8(std::move(bytes)));
    return text.find("```show") != std::string::npos || text.find("~~~show") != std::string::npos;
}

SharedLesson readLesson(const MazeSource& source, Progress& progress) {
    return namingErrors(source, [&] {
        if (source.bytes->size() > mostLessonBytes)
            throw Error("It is too large. A lesson has at most {} KB.", mostLessonBytes / 1000);
        return std::make_shared<const Lesson>(
            LessonReader(source, progress).read(outlineOf(asPlainUtf8(*source.bytes))));
    });
}

} // namespace turtlemaze
