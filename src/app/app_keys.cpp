#include "app/app.hpp"

namespace turtlemaze {

namespace {

std::optional<Direction> arrowOf(KeyPress press) {
    switch (press.key) {
    case keys::Up:
        return Direction::North;
    case keys::Down:
        return Direction::South;
    case keys::Left:
        return Direction::West;
    case keys::Right:
        return Direction::East;
    default:
        return std::nullopt;
    }
}

} // namespace

void App::handle(KeyPress press) {
    if (m_question) {
        for (const Question::Choice& choice : m_question->choices)
            if (press.key == choice.key || press.key == keys::Enter)
                return handle(choice.answer);
        return;
    }
    if (!press.ctrl && (overlayTakes(press) || modeTakes(press)))
        return;
    if (!press.ctrl && press.key >= '1' && press.key <= '9') {
        if (m_overlay != Overlay::Rules)
            m_overlay = Overlay::None;
        handle(action::ChooseSearch{press.key - U'1'});
    } else if (const CommandInfo* info = commandFor(press)) {
        handle(info->command);
    }
}

bool App::overlayTakes(KeyPress press) {
    if (m_overlay != Overlay::Gallery)
        return false;
    if (const std::optional<Direction> arrow = arrowOf(press))
        m_gallery.moveSelection(*arrow);
    else if (press.key == keys::PageDown || press.key == keys::PageUp)
        m_gallery.scroll(press.key == keys::PageDown ? m_gallery.visibleRows()
                                                     : -m_gallery.visibleRows());
    else if (press.key == keys::Enter)
        handle(action::OpenFromGallery{m_gallery.selected()});
    else
        return false;
    return true;
}

bool App::modeTakes(KeyPress press) {
    if (m_overlay != Overlay::None)
        return false;
    const std::optional<Direction> arrow = arrowOf(press);
    const bool goesOn = press.key == keys::Enter || press.key == ' ' || press.key == keys::PageDown;
    if (m_drive && arrow)
        m_drive->steer(*arrow);
    else if (m_drive && press.key == keys::Enter)
        handOver();
    else if (m_quiz && arrow)
        m_quiz->moveCursor(*arrow);
    else if (m_quiz && press.key == keys::Tab)
        m_quiz->cycleCursor();
    else if (m_quiz && goesOn && m_quiz->state() == Quiz::State::Answered)
        m_quiz->proceed(m_stage.playback());
    else if (m_quiz && goesOn && m_quiz->cursor())
        m_quiz->answer(*m_quiz->cursor());
    else if (m_isEditing && press.key >= '1' && press.key <= '9')
        m_editor.setBrush({Brush::Kind::Cost, static_cast<int>(press.key - '0')});
    else if (m_isEditing && (press.key == 'w' || press.key == 'a'))
        m_editor.setBrush({press.key == 'w' ? Brush::Kind::Wall : Brush::Kind::Goal});
    else if (m_stage.isComparing() && press.key == keys::Tab)
        m_stage.select((m_stage.selectedIndex() + 1) % m_stage.paneCount());
    else
        return false;
    return true;
}

} // namespace turtlemaze
