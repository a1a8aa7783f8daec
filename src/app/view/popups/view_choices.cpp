#include "app/view/popups/popups.hpp"
#include "app/view/widgets/dialog.hpp"
#include "app/view/widgets/form.hpp"

namespace turtlemaze {

void drawViewChoices(Frame& frame) {
    const App& app = frame.app;
    Form form(frame, drawHeaderPopUp(frame, {344, 232}).inset(14, 8));

    const std::optional<Value> shown = app.display().value();
    form.heading("Numbers (V)", shown ? valueMeanings[static_cast<int>(*shown)] : "on the squares");
    std::vector<Button> values = {{.action = action::ShowValue{}, .label = "None", .isOn = !shown}};
    for (const Value value : {Value::Turn, Value::G, Value::H, Value::F})
        values.push_back({.action = action::ShowValue{value},
                          .label = value == Value::Turn
                                       ? "Order"
                                       : std::string(valueNames[static_cast<int>(value)]),
                          .isOn = shown == value});
    form.buttons(values);

    const bool hasLanguages = app.isEnabled(Command::NextLanguage);
    form.heading("Listing (K)", "Shift+→ steps by line", hasLanguages);
    std::vector<Button> languages;
    for (const Language language : {Language::Pseudocode, Language::Python, Language::Cpp})
        languages.push_back({.action = language,
                             .label = std::string(languageNames[static_cast<int>(language)]),
                             .isOn = hasLanguages && app.panes().language() == language,
                             .isEnabled = hasLanguages});
    form.buttons(languages);
    form.buttons({buttonFor(frame, Command::LineBack), buttonFor(frame, Command::LineOn),
                  buttonFor(frame, Command::CopyListing)});

    form.heading("Layout");
    form.buttons({buttonFor(frame, Command::Tree), buttonFor(frame, Command::Follow),
                  buttonFor(frame, Command::Present)});
}

} // namespace turtlemaze
