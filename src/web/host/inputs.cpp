#include "web/host/inputs.hpp"

#include "support/words.hpp"

#include <map>

namespace turtlemaze {

/// `name` is one character, or the browser's name for a key.
static char32_t keyNamed(const std::string& name) {
    static const std::map<std::string, char32_t> named = {{"ArrowLeft", keys::Left},
                                                          {"ArrowRight", keys::Right},
                                                          {"ArrowUp", keys::Up},
                                                          {"ArrowDown", keys::Down},
                                                          {"PageUp", keys::PageUp},
                                                          {"PageDown", keys::PageDown},
                                                          {"Home", keys::Home},
                                                          {"End", keys::End},
                                                          {"Enter", keys::Enter},
                                                          {"Escape", keys::Escape},
                                                          {"Backspace", keys::Backspace},
                                                          {"F1", keys::F1},
                                                          {"F5", keys::F5}};
    return name.size() == 1 ? name.front() : named.contains(name) ? named.at(name) : 0;
}

std::optional<Input> inputIn(const Script& sent) {
    const std::string type = textIn(sent["type"]);
    const auto place = [&] { return Vec{sent["x"].as<float>(), sent["y"].as<float>()}; };
    const auto button = [&] { return static_cast<PointerButton>(sent["button"].as<int>()); };
    const auto key = [&] { return keyNamed(textIn(sent["key"])); };
    if (type == "key")
        return KeyPress{key(), sent["ctrl"].isTrue(), sent["shift"].isTrue()};
    if (type == "operate")
        return input::Operate{textIn(sent["control"]), arrowOf({key()})};
    if (type == "move")
        return input::MovePointer{place()};
    if (type == "leave")
        return input::MovePointer{};
    if (type == "press")
        return input::Press{button(), place()};
    if (type == "release")
        return input::Release{button(), place()};
    if (type == "wheel")
        return input::TurnWheel{place(), sent["notches"].as<float>()};
    if (type == "letGo")
        return input::LoseFocus{};
    if (type == "resize")
        return action::Resize{place(), sent["ratio"].as<float>()};
    if (type == "hover")
        return action::HoverFiles{sent["isOn"].isTrue()};
    if (type == "editor")
        return action::NoteEditor{sent["isOn"].isTrue()};
    if (type == "reduceMotion")
        return action::ReduceMotion{sent["isOn"].isTrue()};
    if (type == "fail")
        return action::Fail{{textIn(sent["why"])}, textIn(sent["title"])};
    if (type == "reply" && sent["failure"].isString())
        return action::Reply{sent["task"].as<unsigned>(), {}, Diagnostic(textIn(sent["failure"]))};
    if (type == "reply" && sent["text"].isString())
        return action::Reply{sent["task"].as<unsigned>(), textIn(sent["text"])};
    if (type == "reply")
        return action::Reply{sent["task"].as<unsigned>(), std::monostate()};
    return std::nullopt;
}

} // namespace turtlemaze
