#include "search/narration/listing_program.hpp"

#include "support/embedded.hpp"

namespace turtlemaze {

/// A file of kit/listings/, with a maze and all else that a listing takes for granted.
static std::string_view listingHelpers(std::string_view name) {
    return std::ranges::find(embeddedKit(), name, &EmbeddedFile::name)->bytes;
}

static std::string wholeProgramInPython(const std::string& code, const std::string& firstCall,
                                        const Rules& rules) {
    constexpr std::string_view program = R"({}

# The search.

{}

run(lambda maze: {},
    Rules(order="{}", newest_first={}, diagonals={}, heuristic="{}"))
)";
    return fmt::format(program, listingHelpers("listing.py"), code, firstCall,
                       lettersOf(rules.order), rules.ties == Ties::Last ? "True" : "False",
                       rules.diagonals ? "True" : "False", nameOf(rules.metric()));
}

static std::string wholeProgramInCpp(const std::string& code, const std::string& firstCall,
                                     const Rules& rules) {
    constexpr std::string_view program = R"({}
// The search.

{}
int main(int argc, char** argv) {{
    rules.order = "{}";
    rules.newestFirst = {};
    rules.diagonals = {};
    rules.heuristic = "{}";
    Maze maze(argc > 1 ? argv[1] : "maze.txt");
    const bool found = {};
    maze.printPath(found);
    return 0;
}}
)";
    return fmt::format(program, listingHelpers("listing.cpp"), code, lettersOf(rules.order),
                       rules.ties == Ties::Last, rules.diagonals, nameOf(rules.metric()),
                       firstCall);
}

std::string textOfListing(const Narration& words, Language language) {
    const Listing& listing = words.listingIn(language);
    std::string code = listing.isSource ? "" : listing.heading + '\n';
    // On screen a level is two columns, to save room.
    for (const std::string& line : listing.lines)
        code += (listing.isSource ? "" : line.substr(0, line.find_first_not_of(' '))) + line + '\n';
    if (listing.firstCall.empty())
        return code;
    return language == Language::Python ? wholeProgramInPython(code, listing.firstCall, words.rules)
                                        : wholeProgramInCpp(code, listing.firstCall, words.rules);
}

} // namespace turtlemaze
