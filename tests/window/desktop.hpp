#pragma once

#include "draw/scene/color.hpp"
#include "draw/scene/geometry.hpp"
#include "helpers/helpers.hpp"

#include <sys/types.h>

namespace turtlemaze {

/// A shell command running in the background, which is ended with this object.
class Background {
public:
    explicit Background(const std::string& command);
    Background(const Background&) = delete;
    Background& operator=(const Background&) = delete;
    ~Background();

    /// The exit status, once it has ended.
    std::optional<int> status();
    pid_t id() const { return m_id; }

private:
    pid_t m_id;
    std::optional<int> m_status;
};

/// Tries `condition` until it holds, for as long as a very busy machine could need.
bool eventually(const std::function<bool()>& condition);

/// The real program in a real window, on an X server of the test's own.
class RealWindow : public testing::Test {
protected:
    void SetUp() override;
    void TearDown() override;

    /// `environment` is like "NAME=value".
    void launch(const std::string& arguments, const std::string& environment = {});

    void xdotool(const std::string& arguments) const;
    void keys(const std::string& names) const { xdotool("key --delay 30 " + names); }
    void pointAt(Vec place) const;
    void click(Vec place) const;
    void resize(int width, int height) const;
    void paste(const std::string& text);
    /// A build that takes no drops has the same pasted.
    void drop(const Rows& paths);
    Vec size() const;

    std::string title() const;
    testing::AssertionResult titleBecomes(const std::string& expected) const;

    /// How many pixels of `area`, or of the whole window, have exactly `color`.
    int count(Color color, Rect area = {0, 0, 1e5, 1e5}) const;

    /// Whether `color` comes to cover at least `least` pixels, or with 0 to vanish.
    testing::AssertionResult shows(Color color, int least, Rect area = {0, 0, 1e5, 1e5}) const;

    ScratchFolder folder;
    std::optional<Background> server;
    std::optional<Background> windowManager;
    std::optional<Background> clipboard;
    std::optional<Background> program;
    std::string window;
};

} // namespace turtlemaze
