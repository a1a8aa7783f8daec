#pragma once

#include "app/actions/action.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace turtlemaze {

/// Something that the window must know before it goes on.
struct Question {
    struct Choice {
        Answer answer;
        std::string label;
        char32_t key;
    };

    std::string title;
    std::string text;
    std::vector<Choice> choices; ///< the first is what Enter does, and loses no work

    std::optional<Answer> answerFor(KeyPress press) const;
};

// Each takes the name of the open maze.
Question askAboutSaving(std::string_view name, bool isQuitting);

Question askAboutReloading(std::string_view name);

/// `loss` says what would go.
Question askAboutReplacing(std::string_view name, std::string loss);

Question askAboutRestoring(std::string_view name);

Question askAboutWriting();

/// Where a program that is opened would run.
enum class ProgramHome { Sandbox, Computer, Editor };
Question askAboutRunning(std::string_view name, bool holdsMaze, ProgramHome home);

} // namespace turtlemaze
