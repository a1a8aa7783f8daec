#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace turtlemaze {

/// 1234567 as "1,234,567".
std::string grouped(std::uint64_t number);

/// "12", or "12.41" with two `decimals` where it is not whole.
std::string spelled(double number, int decimals = 2);

/// "1 move", "1,200 moves". Give `plural` where it is not the noun with an s.
std::string counted(std::uint64_t number, std::string_view noun, std::string_view plural = {});

/// "a", "a and b", "a, b and c".
std::string listed(const std::vector<std::string>& items, std::string_view conjunction = "and");

/// The `name` of each row of a table.
template <typename Table>
std::vector<std::string> namesOf(const Table& table) {
    std::vector<std::string> names;
    for (const auto& row : table)
        names.emplace_back(row.name);
    return names;
}

/// Tells that something cannot be done, for want of a library that a build may leave out.
std::string builtWithout(std::string_view library, std::string_view task);

/// Valid UTF-8 with control characters spelled out, so that a file's name cannot steer a terminal.
std::string printable(std::string_view text);

// For ASCII only. Those of <cctype> would go by the locale.
constexpr bool isAsciiDigit(char32_t character) {
    return character >= '0' && character <= '9';
}
constexpr bool isAsciiLetter(char32_t character) {
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z');
}

bool isOneOf(std::string_view word, std::initializer_list<std::string_view> words);
std::string lowercase(std::string_view text);
std::string_view trimmed(std::string_view text);

/// The whole text as an integer; one too large for the type comes back as the type's extreme.
std::optional<std::int64_t> parseInteger(std::string_view text);

/// The whole text as a finite or infinite number, in decimal.
std::optional<double> parseReal(std::string_view text);

/// With each %XX as its byte.
std::string percentDecoded(std::string_view text);

/// Invalid sequences become U+FFFD.
std::u32string decodeUtf8(std::string_view text);
std::string encodeUtf8(std::u32string_view text);

} // namespace turtlemaze
