#include "grading/roster/hand_in.hpp"

#include "support/words.hpp"

#include <array>

namespace turtlemaze {

std::string_view nameOf(CourseSystem system) {
    constexpr std::array names = {"", "Moodle", "Canvas", "Gradescope", "GitHub Classroom"};
    return names[static_cast<int>(system)];
}

std::string foldedName(std::string_view name) {
    constexpr char32_t firstAccented = U'À';
    constexpr std::u32string_view bare =
        U"aaaaaaaceeeeiiiidnooooo×ouuuuyþsaaaaaaaceeeeiiiidnooooo÷ouuuuyþy";
    std::u32string letters = decodeUtf8(lowercase(name));
    for (char32_t& letter : letters)
        if (letter >= firstAccented && letter - firstAccented < bare.size())
            letter = bare[letter - firstAccented];
    return encodeUtf8(letters);
}

} // namespace turtlemaze
