//  3 7         The height and the width,
//  *******     then * wall, s start, f finish.
//  *s   f*
//  *******
#include "formats/readers/readers.hpp"

namespace turtlemaze {

void readCecs(const TextLayout& layout, Contest& contest) {
    const Legend legend = {
        {Role::Wall, "*"}, {Role::Floor, " ."}, {Role::Start, "s"}, {Role::Goal, "f"}};
    const Census& census = layout.census();
    const std::vector<std::int64_t>& size = layout.header().numbers();
    const bool looksRight = size.size() == 2 && (census['s'] + census['f'] > 0 || census['.'] == 0);
    enterWith(legend, looksRight, layout, contest, [&](Reading& reading) {
        reading.missingEnds = MissingEnds::Refuse;
        // Other formats give their size either way round, so Header lets this pass.
        if (size.size() == 2 && size[0] != size[1] && size[0] == reading.terrain.cols() &&
            size[1] == reading.terrain.rows())
            reading.notes.push_back(
                Diagnostic(fmt::format("The header says {0} by {1}, but the grid is {1} by {0}: "
                                       "the height belongs first.",
                                       size[0], size[1]))
                    .asWarning());
    });
}

} // namespace turtlemaze
