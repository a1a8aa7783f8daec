#include "maze/direction.hpp"

namespace turtlemaze {

std::string_view nameOf(Direction direction) {
    constexpr std::array<std::string_view, 8> names = {
        "North", "South", "West", "East", "North-West", "North-East", "South-West", "South-East"};
    return names[static_cast<int>(direction)];
}

std::string lettersOf(const Order& order) {
    std::string letters;
    for (const Direction direction : order)
        letters += nameOf(direction).front();
    return letters;
}

std::string spelledOut(const Order& order) {
    std::vector<std::string> names;
    for (const Direction direction : order)
        names.emplace_back(nameOf(direction));
    return listed(names, "then");
}

std::optional<Order> parseOrder(std::string_view letters) {
    constexpr std::string_view initials = "nswe";
    const std::string lower = lowercase(letters);
    if (!std::is_permutation(lower.begin(), lower.end(), initials.begin(), initials.end()))
        return std::nullopt;
    Order order{};
    for (std::size_t i = 0; i < order.size(); ++i)
        order[i] = compassOrder[initials.find(lower[i])];
    return order;
}

} // namespace turtlemaze
