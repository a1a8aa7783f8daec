#include "app/state/app.hpp"

namespace turtlemaze {

Setup App::setup() const {
    const Playback& playback = panes().playback();
    const Palette* theme = &m_display.appearance().palette();
    Setup setup{.methods = {},
                .selected = panes().selectedIndex(),
                .step = playback.position(),
                .partOfStep = playback.isByLine() ? std::optional(playback.phase()) : std::nullopt,
                .speed = playback.chosenSpeed(),
                .views = m_display.views(),
                .language = panes().language(),
                .isPresenting = isOn(Command::Present),
                .theme = theme == Settings().palette ? nullptr : theme,
                .camera = m_display.camera()};
    for (std::size_t pane = 0; pane < panes().paneCount(); ++pane)
        setup.methods.push_back(panes().pane(pane).method);
    for (const Command command : {Command::Drive, Command::Predict, Command::Edit})
        if (isOn(command))
            setup.mode = command;
    return setup;
}

void App::setUp(const Setup& setup) {
    SearchPanes& shown = m_space.panes;
    Appearance& appearance = m_display.appearance();
    if (setup.methods.size() > 1)
        m_modes.run(Command::Compare, m_space);
    // A saved trace stays, unless it is to be compared.
    if (!openMaze().document().recording || setup.methods.size() > 1)
        shown.setMethods(setup.methods);
    shown.select(setup.selected);
    shown.take(setup.language);
    if (setup.mode && setup.methods.size() == 1)
        m_modes.run(*setup.mode, m_space);
    if (setup.speed)
        shown.playback().setSpeed(*setup.speed);
    if (setup.step && setup.partOfStep)
        shown.playback().holdAt(*setup.step, *setup.partOfStep);
    else if (setup.step)
        shown.playback().seek(*setup.step);

    m_display.show(setup.views);
    m_display.camera() = setup.camera;
    if (setup.isPresenting != appearance.isPresenting())
        appearance.togglePresenting();
    if (setup.theme != nullptr)
        appearance.recall({setup.theme, appearance.settings().scale});
}

} // namespace turtlemaze
