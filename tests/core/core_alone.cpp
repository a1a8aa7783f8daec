// The least that a host can be. It takes a maze's bytes through the app to a scene.
#include "helpers/fake_host.hpp"

#include <algorithm>
#include <iostream>
#include <variant>

namespace turtlemaze {

namespace {

class EvenTypesetter : public Typesetter {
public:
    Glyph glyphFor(char32_t character, Font font) const override {
        return {.font = font, .advance = 0.5F, .character = character};
    }
    std::u32string inVisualOrder(std::u32string text) const override { return text; }
};

bool shows(const Scene& scene, std::string_view words) {
    return std::ranges::any_of(scene.shapes, [&](const Shape& shape) {
        const auto* label = std::get_if<Label>(&shape);
        return label != nullptr && label->text.starts_with(words);
    });
}

bool solvesADroppedMaze() {
    Progress unwatched;
    FakeHost host({Document::load(bundledMazes().front(), {}, MemoryFiles(), unwatched)});
    host.send(action::OpenFiles{{host.files.write("hall.txt", "++++++\n+S  G+\n++++++\n")}});
    host.send(KeyPress{keys::End});
    const Scene& scene = host.picture().scene;
    std::cout << host.app().title() << ", in " << scene.shapes.size() << " shapes\n";
    return shows(scene, "hall.txt") && shows(scene, "Solved in 3 moves");
}

} // namespace

const Typesetter& hostTypesetter() {
    static const EvenTypesetter typesetter;
    return typesetter;
}

} // namespace turtlemaze

int main() {
    try {
        return turtlemaze::solvesADroppedMaze() ? 0 : 1;
    } catch (const std::exception& failure) {
        std::cerr << failure.what() << '\n';
        return 1;
    }
}
