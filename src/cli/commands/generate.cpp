#include "cli/files.hpp"
#include "platform/environment.hpp"

namespace turtlemaze {

/// The flags that make this maze again.
static std::string describeRecipe(const Recipe& recipe) {
    return fmt::format("--size {}x{} --style {} --seed {}{}{}", recipe.rows, recipe.cols,
                       recipe.style, recipe.seed,
                       recipe.loops > 0 ? fmt::format(" --loops {}", recipe.loops) : "",
                       recipe.costs > 0 ? fmt::format(" --costs {}", recipe.costs) : "");
}

ExitStatus generateCommand(const Arguments& arguments, Console& console) {
    Recipe recipe = arguments.recipe;
    recipe.seed = arguments.seed.value_or(seedFromSystem());
    saveMaze(withProgress(console, "Generating",
                          [&](Progress& progress) { return generateMaze(recipe, progress); }),
             arguments, console);
    console.err << "Generated with " << describeRecipe(recipe) << '\n';
    return Done;
}

} // namespace turtlemaze
