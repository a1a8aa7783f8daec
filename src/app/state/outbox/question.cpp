#include "app/state/outbox/question.hpp"

#include <fmt/format.h>

#include <utility>

namespace turtlemaze {

std::optional<Answer> Question::answerFor(KeyPress press) const {
    for (const Choice& choice : choices)
        if (!press.ctrl && (press.key == choice.key || press.key == keys::Enter))
            return choice.answer;
    return std::nullopt;
}

Question askAboutSaving(std::string_view name, bool isQuitting) {
    return {fmt::format("Save your changes to {}?", name),
            isQuitting ? "The window is about to close."
                       : "Another maze is about to take its place.",
            {{Answer::Save, "Save", 's'},
             {Answer::Discard, "Discard", 'd'},
             {Answer::Cancel, "Cancel", keys::Escape}}};
}

Question askAboutReloading(std::string_view name) {
    return {fmt::format("{} has changed on disk", name),
            "Loading it again would lose the changes that you have made here.",
            {{Answer::Cancel, "Keep my changes", keys::Escape},
             {Answer::Discard, "Load the file", 'd'}}};
}

Question askAboutReplacing(std::string_view name, std::string loss) {
    return {fmt::format("Replace {}?", name),
            std::move(loss),
            {{Answer::SaveAs, "Save a copy…", 's'},
             {Answer::Replace, "Replace", 'r'},
             {Answer::Cancel, "Cancel", keys::Escape}}};
}

Question askAboutRestoring(std::string_view name) {
    return {fmt::format("Restore your changes to {}?", name),
            "They were not saved when turtlemaze was last closed. A copy of them was kept.",
            {{Answer::Restore, "Restore", 'r'},
             {Answer::Discard, "Discard", 'd'},
             {Answer::Cancel, "Not now", keys::Escape}}};
}

Question askAboutWriting() {
    return {"A file is still being written",
            "To quit now would abandon it.",
            {{Answer::Wait, "Finish it, then quit", 'f'},
             {Answer::Discard, "Quit now", 'q'},
             {Answer::Cancel, "Cancel", keys::Escape}}};
}

Question askAboutRunning(std::string_view name, bool holdsMaze, ProgramHome home) {
    if (home == ProgramHome::Editor)
        return {fmt::format("{} also holds a maze", name),
                "The program is in the editor, and waits for Run.",
                {{Answer::OpenAsMaze, "Open its maze", 'm'},
                 {Answer::Cancel, "Keep this maze", keys::Escape}}};
    const bool isSandboxed = home == ProgramHome::Sandbox;
    Question question{
        fmt::format("Run {}?", name),
        fmt::format("{}It would run {}, and again whenever it is saved.{}",
                    holdsMaze ? "This program also holds a maze. " : "",
                    isSandboxed ? "in a sandbox, away from your files and the network"
                                : "with your own rights and no sandbox",
                    isSandboxed ? "" : " Run only a program that you have read, or trust."),
        {{Answer::Run, "Yes, run it", 'y'}, {Answer::Cancel, "Cancel", keys::Escape}}};
    if (holdsMaze)
        question.choices.insert(question.choices.begin() + 1,
                                {Answer::OpenAsMaze, "Open its maze", 'm'});
    return question;
}

} // namespace turtlemaze
