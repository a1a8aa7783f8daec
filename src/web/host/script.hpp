#pragma once

#include <emscripten/val.h>

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace turtlemaze {

/// A value of JavaScript's. The shapes of those that go back and forth are in protocol.ts.
using Script = emscripten::val;

struct Property {
    template <typename Value>
    Property(const char* itsName, const Value& itsValue) : name(itsName), value(itsValue) {}

    const char* name;
    Script value;
};

Script objectOf(std::initializer_list<Property> properties);
/// A copy, which outlives the call.
Script bytesToScript(std::string_view bytes);
/// Of a string or of bytes.
inline std::string textIn(const Script& value) {
    return value.as<std::string>();
}
std::optional<std::string> optionalTextIn(const Script& value);

/// What worker.ts offers the host.
Script surroundings();
void tellPage(const char* type, std::initializer_list<Property> properties = {});

} // namespace turtlemaze
