#include "web/host/script.hpp"

namespace turtlemaze {

Script objectOf(std::initializer_list<Property> properties) {
    Script object = Script::object();
    for (const Property& property : properties)
        object.set(property.name, property.value);
    return object;
}

Script bytesToScript(std::string_view bytes) {
    const auto* first = reinterpret_cast<const std::uint8_t*>(bytes.data());
    return Script(emscripten::typed_memory_view(bytes.size(), first)).call<Script>("slice");
}

std::optional<std::string> optionalTextIn(const Script& value) {
    return value.isNull() || value.isUndefined() ? std::nullopt : std::optional(textIn(value));
}

Script surroundings() {
    return Script::module_property("surroundings");
}

void tellPage(const char* type, std::initializer_list<Property> properties) {
    Script message = objectOf(properties);
    message.set("type", Script(type));
    surroundings().call<void>("tell", message);
}

} // namespace turtlemaze
