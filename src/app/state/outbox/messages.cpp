#include "app/state/outbox/messages.hpp"

namespace turtlemaze {

constexpr Advice buttonAdvice[] = {
    {Remedy::CorrectWall, "If that is wrong, swap walls and floor."},
    {Remedy::CorrectRole, "If that is wrong, choose another role."},
    {Remedy::CorrectStart, "If that is wrong, use Set start."},
    {Remedy::CorrectGoal, "If that is wrong, use Set goal."},
    {Remedy::ChooseOtherStart, "Choose another with Set start."},
    {Remedy::ChooseOtherGoal, "Choose another with Set goal."},
    {Remedy::ChooseOtherEnds, "Choose others with Set start and Set goal."},
    {Remedy::MarkStart, "Mark one square with '{}'."},
    {Remedy::MarkGoal, "Mark one with '{}', or use Set goal."},
    {Remedy::KeepOneStart, "Remove one."},
    {Remedy::CorrectGivenEnds, "Correct it."},
    {Remedy::NameTheWall, "Draw its floor with spaces."},
    {Remedy::NameAUsedWall, "Open the file again to have its wall worked out."},
    {Remedy::NameBlackOrWhite, "Open the file again to have its wall worked out."},
    {Remedy::LeaveOutWall, "So the wall that you named was ignored."},
    {Remedy::LeaveOutFormat, "Open the file again to have the format worked out."},
    {Remedy::ReadAsCosts, "If it is a table of costs, write S on its start and G on its goal."},
    {Remedy::PickAnother, "Open the file again to choose among its mazes."},
    {Remedy::CheckAsOutput, "To check it, open the maze that it is for, and then this file again."},
    {Remedy::UseStackSearch, "Press 2 for the stack search."},
    {Remedy::LeaveSandbox, "Or start turtlemaze with --no-sandbox, for a program that you trust."},
    {Remedy::ExportFewerSteps, "Export 20 or 50 steps, or a GIF."},
};
static_assert(coversEveryRemedy(buttonAdvice));

std::string withButtons(const Diagnostic& news) {
    return news.worded(buttonAdvice);
}

void Messages::announce(Banner::Kind kind, std::string title, const std::vector<Diagnostic>& news) {
    banner = {kind, std::move(title), worded(news, buttonAdvice)};
}

void Messages::remark(std::string text) {
    toast = std::move(text);
    toastSeconds = 3;
}

void Messages::showNotes(std::vector<Diagnostic> notes, const std::vector<Diagnostic>& others) {
    banner.reset();
    if (!notes.empty()) {
        notes.insert(notes.end(), others.begin(), others.end());
        announce(Banner::Kind::Reading, "Check how this file was read", notes);
    } else if (!others.empty()) {
        announce(Banner::Kind::Note, "Note", others);
    }
}

bool Messages::advance(double seconds) {
    toastSeconds -= seconds;
    if (toast.empty() || toastSeconds > 0)
        return false;
    toast.clear();
    return true;
}

} // namespace turtlemaze
