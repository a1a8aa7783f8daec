#include "cli/files.hpp"

#include <ostream>

namespace turtlemaze {

ExitStatus generateCommand(const Arguments& arguments, Console& console) {
    Recipe recipe = arguments.recipe;
    recipe.seed = arguments.seed.value_or(freshSeed());
    saveMaze(withProgress(console, "Generating",
                          [&](Progress& progress) { return generateMaze(recipe, progress); }),
             arguments, console);
    console.err << "Generated with " << describeRecipe(recipe) << '\n';
    return Done;
}

} // namespace turtlemaze
