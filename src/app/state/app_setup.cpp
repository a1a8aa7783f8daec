#include "app/state/app.hpp"
#include "app/state/modes/drive.hpp"

namespace turtlemaze {

/// By Setup::Mode.
constexpr std::array commandsOfModes = {Command::Drive, Command::Predict, Command::Edit};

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
                .isAssignment = panes().hidesRealCode(),
                .theme = theme == Settings().palette ? nullptr : theme,
                .zoom = m_display.camera().place(),
                .followsTurtle = isOn(Command::Follow)};
    for (std::size_t pane = 0; pane < panes().paneCount(); ++pane)
        setup.methods.push_back(panes().pane(pane).method);
    for (std::size_t index = 0; index < commandsOfModes.size(); ++index)
        if (isOn(commandsOfModes[index]))
            setup.mode = static_cast<Setup::Mode>(index);
    if (const auto* drive = dynamic_cast<const DriveMode*>(&mode()))
        for (std::size_t move = 0; move < drive->moves(); ++move)
            setup.walk.push_back(drive->walk()[move].directionTo(drive->walk()[move + 1]));
    return setup;
}

void App::setUp(const Setup& setup) {
    SearchPanes& shown = m_space.panes;
    Appearance& appearance = m_display.appearance();
    m_modes.leave(m_space);
    if (m_space.isHandedOver())
        m_modes.showOpenMaze(m_space);
    if (setup.methods.size() > 1)
        m_modes.run(Command::Compare, m_space);
    // A saved trace stays, unless it is to be compared.
    if (!openMaze().document().recording || setup.methods.size() > 1)
        shown.setMethods(setup.methods);
    shown.select(setup.selected);
    if (setup.isAssignment)
        shown.hideRealCode();
    shown.take(setup.language);
    if (setup.mode && setup.methods.size() == 1)
        m_modes.run(commandsOfModes[static_cast<int>(*setup.mode)], m_space);
    if (auto* drive = dynamic_cast<DriveMode*>(&m_modes.current()))
        for (const Direction move : setup.walk)
            drive->steer(move);
    if (setup.speed)
        shown.playback().setSpeed(*setup.speed);
    if (setup.step && setup.partOfStep)
        shown.playback().holdAt(*setup.step, *setup.partOfStep);
    else if (setup.step)
        shown.playback().seek(*setup.step);

    m_display.show(setup.views);
    m_display.camera().moveTo(setup.zoom, setup.followsTurtle);
    if (setup.isPresenting == !appearance.isPresenting())
        appearance.togglePresenting();
    if (setup.theme != nullptr)
        appearance.recall({setup.theme, appearance.settings().scale});
}

} // namespace turtlemaze
