#include "web/host/links.hpp"

#include "formats/writers.hpp"
#include "lessons/shelf.hpp"
#include "loading/file_names.hpp"
#include "loading/typed_values.hpp"
#include "support/decoding.hpp"
#include "support/error.hpp"

#include <algorithm>

namespace turtlemaze {

static MazeSource mazeOfLink(const Script& link, const Fields& fields) {
    if (const Script own = link["maze"]; !own.isUndefined())
        return MazeSource::fromBytes(printable(textIn(own["name"])), textIn(own["text"]));
    const std::string* name = valueIn(fields, "maze");
    if (name == nullptr)
        return bundledMazes().front();
    if (std::optional<MazeSource> bundled = bundledMazeNamed(*name))
        return std::move(*bundled);
    throw Error("There is no maze called '{}'. Choose {}.", printable(name->substr(0, 40)),
                listOfBundledMazes());
}

static SharedLesson lessonOfLink(const Script& link, const Fields& fields) {
    Progress unwatched;
    if (const Script own = link["lesson"]; !own.isUndefined())
        return readLesson(
            MazeSource::fromBytes(printable(textIn(own["name"])), textIn(own["text"])), unwatched);
    const std::string* name = valueIn(fields, "lesson");
    if (name == nullptr)
        return nullptr;
    if (const BundledLesson* bundled =
            name->empty() ? &bundledLessons().front() : bundledLessonNamed(*name))
        return readLesson(bundled->source, unwatched);
    throw Error("There is no lesson called '{}'. Choose {}.", printable(name->substr(0, 40)),
                listOfBundledLessons());
}

void followLink(const Script& link, const Files& files, Launch& launch) {
    Fields fields;
    ReadOptions options;
    for (const Script& field : emscripten::vecFromJSArray<Script>(link["fields"])) {
        const auto& [name, value] = fields.emplace_back(textIn(field[0]), textIn(field[1]));
        if (name == "start")
            options.start = parseSquare(name, value);
        if (name == "goal")
            options.goals.push_back(parseSquare(name, value));
    }
    Setup setup = setupIn(fields);
    const SharedLesson lesson = lessonOfLink(link, fields);
    const std::string* page = valueIn(fields, "page");
    const std::size_t pageNumber =
        lesson && page != nullptr ? parseCount("page", *page, 1, lesson->pages.size()) : 1;
    Progress unwatched;
    const bool isFirstScreen = link["maze"].isUndefined() && link["programs"].isUndefined() &&
                               options == ReadOptions() &&
                               std::ranges::none_of(fields, [](const auto& field) {
                                   return isOneOf(field.first, {"maze", "a", "step", "speed"});
                               });
    launch.document = Document::load(isFirstScreen ? mazeOfFirstScreen() : mazeOfLink(link, fields),
                                     options, files, unwatched);
    launch.method = setup.methods.front();
    launch.lesson = lesson;
    launch.lessonPage = pageNumber - 1;
    launch.isFirstScreen = isFirstScreen;
    launch.setup = std::move(setup);
}

static bool isBundled(const std::string& name, const Maze& maze, const Files& files) {
    const std::optional<MazeSource> bundled = bundledMazeNamed(name);
    Progress unwatched;
    return bundled && *Document::load(*bundled, {}, files, unwatched).file.maze == maze;
}

static Script withFields(Script link, const Fields& fields) {
    link.set("fields", Script::array());
    for (const auto& [field, value] : fields)
        link["fields"].call<void>("push", Script::array(std::vector{field, value}));
    return link;
}

static Script linkToLesson(const App& app) {
    const MazeSource& source = app.course().lesson()->source;
    const BundledLesson* bundled = bundledLessonNamed(stemOf(source.name));
    Script link = Script::object();
    Fields fields = {{"page", std::to_string(app.course().pageIndex() + 1)}};
    if (bundled != nullptr && *bundled->source.bytes == *source.bytes)
        fields.insert(fields.begin(), {"lesson", bundled->name});
    else
        link.set("lesson", objectOf({{"name", source.name}, {"text", asPlainUtf8(*source.bytes)}}));
    if (app.panes().hidesRealCode())
        fields.emplace_back("assignment", "on");
    return withFields(link, fields);
}

Script linkTo(const App& app, const Files& files) {
    if (app.lessonPage() != nullptr)
        return linkToLesson(app);
    constexpr std::size_t mostSquares = 1'100'000; // far more than fit, unless they are much alike
    const Document& document = app.openMaze().document();
    const Maze& maze = *app.panes().maze();
    const std::string& name = document.source.name;
    if (maze.terrain().area() > mostSquares)
        throw Error("This maze is too large for a link. Save it, and send the file.");

    Setup setup = app.setup();
    if (const std::optional<Assignment> assignment = app.mode().assignment())
        setup.methods = {assignment->method};
    Fields fields = fieldsOf(setup);
    Script link = Script::object();
    const auto carry = [&](const std::string& text) {
        link.set("maze", objectOf({{"name", name}, {"text", text}}));
    };
    Progress unwatched;
    if (document.recording && app.panes().isReady() && !app.panes().selected().narration.isOwn &&
        !app.isOn(Command::OpenProgram))
        carry(asPlainUtf8(files.bytesOf(document.source, unwatched)));
    else if (isBundled(name, maze, files))
        fields.insert(fields.begin(), {"maze", stemOf(name)});
    else
        carry(writeTurtle(maze));
    return withFields(link, fields);
}

} // namespace turtlemaze
