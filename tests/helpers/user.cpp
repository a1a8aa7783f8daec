#include "helpers/user.hpp"

namespace turtlemaze {

void Person::type(std::u32string_view keys) {
    for (const char32_t key : keys)
        press(key);
}

void Person::wait(double seconds) {
    for (int frame = 0; frame < static_cast<int>(seconds * 20); ++frame)
        send(action::Tick{0.05});
}

void Person::click(Vec at) {
    drag(at, at);
}

void Person::drag(Vec from, Vec to) {
    const float scale = app().display().appearance().scale();
    send(input::Press{PointerButton::Left, from * scale});
    send(input::MovePointer{to * scale});
    send(input::Release{PointerButton::Left, to * scale});
}

void Person::clickOn(std::string_view label) {
    std::optional<Vec> place;
    for (const Hotspot& hotspot : picture().hotspots)
        if (hotspot.tooltip.starts_with(label))
            place = hotspot.rect.centre();
    for (const Shape& shape : picture().scene.shapes)
        if (const auto* text = std::get_if<Label>(&shape); text != nullptr && text->text == label)
            place = text->baseline + Vec{3, -3};
    ASSERT_TRUE(place) << "Nothing on screen is called " << label;
    click(*place);
}

std::string Person::text() {
    std::string lines;
    for (const Shape& shape : picture().scene.shapes)
        if (const auto* label = std::get_if<Label>(&shape))
            lines += label->text + '\n';
    return lines;
}

Viewport Person::viewport(std::size_t pane) {
    for (const Shape& shape : picture().scene.shapes)
        if (const auto* picture = std::get_if<GridPicture>(&shape);
            picture != nullptr && pane-- == 0)
            return picture->viewport;
    throw std::logic_error("There is no such pane.");
}

static Launch launchOnSource(const MazeSource& source, Launch launch) {
    Progress unwatched;
    launch.document = Document::load(source, {}, MemoryFiles(), unwatched);
    return launch;
}

Launch launchOn(const Rows& maze, Launch launch) {
    return launchOnSource(MazeSource::fromBytes("maze.txt", joined(maze)), std::move(launch));
}

Launch launchOn(const std::string& bundledMaze, Launch launch) {
    for (const MazeSource& source : bundledMazes())
        if (source.name == bundledMaze + ".txt")
            return launchOnSource(source, std::move(launch));
    throw std::logic_error("There is no such bundled maze.");
}

User::User(const Rows& maze, Launch launch, MemoryFiles files)
    : host(launchOn(maze, std::move(launch)), std::move(files)) {}

User::User(const std::string& bundledMaze, Launch launch, MemoryFiles files)
    : host(launchOn(bundledMaze, std::move(launch)), std::move(files)) {}

void User::drop(const std::string& path, const std::string& bytes) {
    send(action::OpenFiles{{host.files.write(path, bytes)}});
}

} // namespace turtlemaze
