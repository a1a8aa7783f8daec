#include "app/state/popups/number_typing.hpp"

#include "support/error.hpp"

#include <charconv>
#include <utility>

namespace turtlemaze {

using action::TypeInto;

static bool isDigit(KeyPress press) {
    return press.key >= '0' && press.key <= '9';
}

static Action actionFor(const TypeInto& into, const std::string& digits, Recipe recipe) {
    std::uint64_t number = 0;
    const bool fits =
        std::from_chars(digits.data(), digits.data() + digits.size(), number).ec == std::errc();
    if (into.field == TypeInto::Seed) {
        if (!fits)
            throw Error("A seed is at most {}.", UINT64_MAX);
        recipe.seed = number;
        return action::Generate{recipe};
    }
    if (into.field == TypeInto::Rows || into.field == TypeInto::Columns) {
        if (!fits || number < 1 || std::cmp_greater(number, largestSide()))
            throw Error("A maze has from 1 to {} squares a side.", grouped(largestSide()));
        (into.field == TypeInto::Rows ? recipe.rows : recipe.cols) = static_cast<int>(number);
        return action::Generate{recipe};
    }
    if (!fits || number < 1 || number > maxCost)
        throw Error("A cost is a whole number from 1 to {}.", grouped(maxCost));
    const auto cost = static_cast<int>(number);
    return into.field == TypeInto::BrushCost ? Action(Brush{Brush::Kind::Cost, cost})
                                             : action::GiveCost{into.symbol, cost};
}

void NumberTyping::begin(TypeInto field) {
    m_field = std::move(field);
    m_digits.clear();
}

std::optional<std::string> NumberTyping::textIn(const TypeInto& field) const {
    return m_field == field ? std::optional(m_digits) : std::nullopt;
}

bool NumberTyping::wants(KeyPress press, bool isInGenerator) const {
    return (press == KeyPress{keys::Tab} && (isInGenerator || m_field)) ||
           (m_field && !press.ctrl &&
            (isDigit(press) || press.key == keys::Backspace || press.key == keys::Enter));
}

std::optional<Action> NumberTyping::take(KeyPress press, const Recipe& recipe) {
    constexpr std::size_t mostDigits = 20;
    if (isDigit(press) && m_digits.size() < mostDigits)
        m_digits += static_cast<char>(press.key);
    if (press.key == keys::Backspace && !m_digits.empty())
        m_digits.pop_back();
    if (press.key != keys::Enter && press.key != keys::Tab)
        return std::nullopt;
    const std::optional<TypeInto> ended = std::exchange(m_field, std::nullopt);
    const std::string digits = std::exchange(m_digits, {});
    if (const TypeInto::Field last = ended ? ended->field : TypeInto::Seed;
        press.key == keys::Tab && last <= TypeInto::Seed)
        begin({last == TypeInto::Seed ? TypeInto::Rows : static_cast<TypeInto::Field>(last + 1)});
    if (!ended || digits.empty())
        return std::nullopt;
    return actionFor(*ended, digits, recipe);
}

} // namespace turtlemaze
