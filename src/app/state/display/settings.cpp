#include "app/state/display/settings.hpp"

#include "support/error.hpp"

#include <nlohmann/json.hpp>

namespace turtlemaze {

constexpr int settingsVersion = 1;

Settings settingsIn(const StoredSettings& stored) {
    if (!stored.text)
        return {};
    try {
        const nlohmann::json fields = nlohmann::json::parse(*stored.text);
        const Settings settings{paletteNamed(fields.value("theme", "light")),
                                fields.value("scale", 1.F)};
        if (fields.at("version").get<int>() >= 1 && settings.palette != nullptr &&
            settings.scale >= interfaceScales.front() && settings.scale <= interfaceScales.back())
            return settings;
    } catch (const nlohmann::json::exception&) { // reported below, like a value out of range
    }
    throw Error(
        "{} is damaged, so the default theme and scale are used. Changing either writes it afresh.",
        stored.place);
}

std::string textOf(const Settings& settings, const std::optional<std::string>& stored) {
    nlohmann::json fields = nlohmann::json::parse(stored.value_or(""), nullptr, false);
    if (!fields.is_object())
        fields = nlohmann::json::object();
    if (!fields["version"].is_number_integer() || fields["version"] < settingsVersion)
        fields["version"] = settingsVersion;
    fields["theme"] = settings.palette->name;
    fields["scale"] = settings.scale;
    return fields.dump(2) + '\n';
}

} // namespace turtlemaze
