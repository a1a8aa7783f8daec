#include "runner/running.hpp"

namespace turtlemaze {

namespace {

/// A correct turtle program meets its surroundings.
class Launching : public Running {
protected:
    /// The verdict on it, with `code` at its top.
    nlohmann::json after(const std::string& code, Edits edits = {},
                         const std::string& before = "</dev/null") const {
        edits.emplace_back("import time\n", code + "\nimport time\n");
        return judged(plant("turtle_search.py", edits), before);
    }

    const std::string file = "\"mazes/mine.txt\"";
    const std::string search = "explore(labyrinth, *labyrinth.start)";
};

TEST_F(Launching, TurtleAnswersAsOnAScreen) {
    EXPECT_THAT(runWith(plant("turtle_calls.py")).err, EndsWith("| as on a screen\n"));
    // As another Python has it, and as a program's own kind of turtle uses it.
    const nlohmann::json result = after(R"(import turtle
class Walker(turtle.Turtle):
    def forward(self, by):
        assert not hasattr(self, "steps")
        super().forward(2 * by)
walker = Walker()
walker.tracer(0)
walker.teleport(1, 2)
walker.forward(3)
turtle.register_shape("missing.gif")
walker.shape("missing.gif")
assert walker.pos() == (7, 2))");
    EXPECT_EQ(result["verdict"], "match") << result;
}

TEST_F(Launching, ATurtleMayLiveInAWindowOfItsOwn) {
    const nlohmann::json result =
        after(R"(import tkinter as tk
from tkinter import messagebox, ttk
root = tk.Tk()
canvas = tk.Canvas(root, width=300, height=200)
speed = tk.IntVar(value=4)
ttk.Button(root, text="Go", state=tk.DISABLED).pack(side=tk.LEFT)
assert int(canvas["width"]) // speed.get() == 75
root.after_cancel(root.after(1, exit)))",
              {{"turtle.Turtle()", "turtle.RawTurtle(canvas)"},
               {search, "root.after(9, explore, labyrinth, *labyrinth.start)\nroot.mainloop()"}});
    EXPECT_EQ(result["verdict"], "match") << result;
    EXPECT_EQ(after("import tkinter\n1 + tkinter.Scale().get()")["verdict"], "unreadable");
}

TEST_F(Launching, APythonWithoutTurtleStillServesAProgramThatOnlyDraws) {
    folder.write("site/sitecustomize.py", R"(from importlib.machinery import PathFinder
find = PathFinder.find_spec
PathFinder.find_spec = lambda name, *more: None if name == "turtle" else find(name, *more)
)");
    const std::string without = "</dev/null PYTHONPATH=" + folder / "site";
    EXPECT_EQ(after("", {}, without)["verdict"], "match");
    const nlohmann::json result = after("import turtle\nabs(turtle.pos())", {}, without);
    EXPECT_EQ(result["verdict"], "unreadable");
    EXPECT_THAT(result["explanation"], HasSubstr("no turtle module"));
}

TEST_F(Launching, ADanceOrATimerWithoutEndIsNoHang) {
    for (const std::string dance :
         {"while True: labyrinth.t.left(5)",
          "def tick(): labyrinth.wn.ontimer(tick, 50)\ntick()\nturtle.mainloop()"}) {
        const nlohmann::json result = after("", {{"labyrinth.wn.exitonclick()", dance}});
        EXPECT_EQ(result["verdict"], "match") << result;
        EXPECT_EQ(result["ending"], "finished") << result;
    }
}

TEST_F(Launching, TheMazeIsAnArgumentOnlyWhereThereIsAPlaceForIt) {
    const std::string parser = "import argparse\np = argparse.ArgumentParser()\np.add_argument(";
    for (const auto& [code, name] :
         Edits{{"import sys", "sys.argv[1]"},
               {parser + "'maze')", "p.parse_args().maze"},
               {parser + "'-m', '--maze-file', required=True)", "p.parse_args().maze_file"},
               {parser + "'--maze', default='a.txt')", "p.parse_args().maze"},
               {parser + "'speed', type=int, nargs='?')\np.parse_args()", file},
               {"import sys\nspeed = int(sys.argv[1]) if sys.argv[1:] else 0", file},
               {"import sys\nif len(sys.argv) != 1: sys.exit('It takes no arguments.')", file}})
        EXPECT_EQ(after(code, {{file, name}})["verdict"], "match") << code;
}

TEST_F(Launching, AProgramFindsItsModulesBehindALinkAndWithASafePath) {
    plant("turtle_search.py");
    const std::string main = folder.write("student/main.py", "import turtle_search\n");
    EXPECT_EQ(judged(main, "</dev/null PYTHONSAFEPATH=1")["verdict"], "match");
    std::filesystem::create_directory(folder / "links");
    std::filesystem::create_symlink(main, folder / "links/linked.py");
    EXPECT_EQ(judged(folder / "links/linked.py")["verdict"], "match");
}

TEST_F(Launching, TheMazeIsThereForPathlibAndOtherFilesAreWhatTheyAre) {
    for (const std::string name : {"a.txt", "mazes/maze.dat"})
        EXPECT_EQ(after("from pathlib import Path\nmine = Path(__file__).parent / '" + name +
                            "'\nassert mine.exists() and mine.is_file()",
                        {{"open(name)", "mine.read_text().splitlines(True)"}})["verdict"],
                  "match")
            << name;
    const nlohmann::json result =
        after("import os",
              {{search, "assert not os.path.exists('log.txt')\nopen('log.txt', 'w').write('mine')\n"
                        "assert open('log.txt').read() == 'mine'\n" +
                            search}});
    EXPECT_EQ(result["verdict"], "match") << result;
}

TEST_F(Launching, AProgramMayDoAsItLikesWithItsOutput) {
    for (const std::string replacement :
         {"io.TextIOWrapper(sys.stdout.detach(), encoding='utf-8')",
          "io.TextIOWrapper(sys.stdout.buffer)", "sys.stdout.close() or io.StringIO()",
          "os.dup2(os.open(os.devnull, os.O_WRONLY), 1) and sys.stdout"}) {
        const nlohmann::json result = after("import io, os, sys\nsys.stdout = " + replacement);
        EXPECT_EQ(result["verdict"], "match") << result;
        EXPECT_EQ(result["ending"], "finished") << result;
    }
}

TEST_F(Launching, ThreadsRunAndEndAsInPython) {
    const std::string start = "threading.Thread(target=explore, args=(labyrinth, "
                              "*labyrinth.start)).start()";
    for (const std::string& code : std::vector<std::string>{
             "for _ in range(64): threading.Thread(target=threading.Event().wait, "
             "daemon=True).start()\n" +
                 search,
             "pool = futures.ThreadPoolExecutor()\npool.submit(explore, labyrinth, "
             "*labyrinth.start)",
             "threading.stack_size(1 << 29)\n" + start + "\nexit()"}) {
        const nlohmann::json result =
            after("import threading\nfrom concurrent import futures", {{search, code}});
        EXPECT_EQ(result["verdict"], "match") << result;
        EXPECT_EQ(result["ending"], "finished") << result;
    }
    const nlohmann::json crash =
        after("import threading", {{search, start}, {"maze.isDone(", "maze.isdone("}});
    EXPECT_EQ(crash["verdict"], "wrong") << crash;
    EXPECT_EQ(crash["line"], lineWith(folder / "student/turtle_search.py", "maze.isdone("));
}

TEST_F(Launching, ACaughtRecursionErrorLosesNoEvent) {
    const std::string endless = "import contextlib\ndef endless(): endless()\n"
                                "def probe():\n    with contextlib.suppress(Exception): endless()";
    const auto events = [&](const std::string& call) {
        const std::string crumb = "maze.updatePosition(row, col, CRUMB)";
        after(endless, {{crumb, call + "; " + crumb}});
        runWith(folder / "student/turtle_search.py -o " + folder / "run.trace");
        return contentsOf(folder / "run.trace");
    };
    const std::string undisturbed = events("pass");
    EXPECT_THAT(undisturbed, HasSubstr("@path 4 7"));
    EXPECT_EQ(events("probe()"), undisturbed);
}

TEST_F(Launching, AMissingModuleIsNamedAndNotBlamed) {
    const nlohmann::json late = after("", {{"        print(", "        import nowhere; print("},
                                           {"        maze.updatePosition(row, col, PATH)\n", ""}});
    EXPECT_NE(late["verdict"], "wrong") << late;
    EXPECT_THAT(late.dump(), HasSubstr("nowhere"));
    const nlohmann::json unlike = judged(folder.write(
        "unlike.py", "from course_maze import TurtleMaze\nTurtleMaze('a.txt').show(fast=True)\n"));
    EXPECT_EQ(unlike["verdict"], "unreadable");
    EXPECT_THAT(unlike["explanation"], HasSubstr("lacked its module course_maze"));
    const nlohmann::json command =
        judged("-- python3 " + folder.write("lacks.py", "import nowhere\n"));
    EXPECT_EQ(command["verdict"], "unreadable");
    EXPECT_THAT(command["explanation"], HasSubstr("nowhere"));
}

} // namespace

} // namespace turtlemaze
