#pragma once

#include "app/state/modes/drive.hpp"
#include "app/state/modes/predict.hpp"
#include "helpers/fake_host.hpp"
#include "helpers/helpers.hpp"

#include <string>
#include <string_view>
#include <typeinfo>

namespace turtlemaze {

/// Uses the app as a person would, but with no window: by keys, by clicks, and by reading.
class Person {
public:
    virtual ~Person() = default;

    /// Returns once the work that `input` starts has ended.
    virtual void send(Input input) = 0;
    virtual const App& app() const = 0;
    virtual const WindowPicture& picture() = 0;

    void press(char32_t key) { send(KeyPress{key}); }
    void pressCtrl(char32_t key) { send(KeyPress{key, true}); }
    void type(std::u32string_view keys);
    void wait(double seconds);

    void click(Vec at);
    void drag(Vec from, Vec to);

    /// Clicks the frontmost text that begins with `label`, or the button with such a tooltip.
    void clickOn(std::string_view label);

    /// All the text in the window, a line each.
    std::string text();
    Viewport viewport(std::size_t pane = 0);
    Vec centreOf(int row, int col) { return viewport().centreOf(Point::at(row, col)); }

    std::size_t position() const { return app().panes().playback().position(); }
    const Replay& replay() const { return *app().panes().selected().replay; }

    bool isReviewing() const { return app().mode().assignment().has_value(); }
    bool isWatching() const {
        const Mode& mode = app().mode();
        return typeid(mode) == typeid(Mode);
    }
    // Each is null outside its mode.
    const DriveMode* drive() const {
        return app().isOn(Command::Drive) ? static_cast<const DriveMode*>(&app().mode()) : nullptr;
    }
    const Quiz* quiz() const {
        return app().isOn(Command::Predict) ? static_cast<const PredictMode&>(app().mode()).quiz()
                                            : nullptr;
    }
};

/// `launch` with a maze: one in the turtle format, or a bundled one.
Launch launchOn(const Rows& maze, Launch launch = {});
Launch launchOn(const std::string& bundledMaze, Launch launch = {});

/// One who uses it on a fake host.
class User : public Person {
public:
    explicit User(const Rows& maze, Launch launch = {}, MemoryFiles files = {});
    explicit User(const std::string& bundledMaze = "garden", Launch launch = {},
                  MemoryFiles files = {});

    void send(Input input) override { host.send(std::move(input)); }
    const App& app() const override { return host.app(); }
    const WindowPicture& picture() override { return host.picture(); }

    /// Writes a file, and drops it on the window.
    void drop(const std::string& path, const std::string& bytes);

    FakeHost host;
};

} // namespace turtlemaze
