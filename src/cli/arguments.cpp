#include "cli/arguments.hpp"

#include "cli/options.hpp"
#include "cli/wording.hpp"
#include "formats/writers.hpp"
#include "platform/desktop.hpp"

#include <ostream>

namespace turtlemaze {

namespace {

/// Every subcommand and flag, declared to CLI11.
class Grammar {
public:
    Grammar(Arguments& arguments, Subcommand& chosen) : m_arguments(arguments), m_chosen(chosen) {
        m_program.set_version_flag("--version", "turtlemaze " TURTLEMAZE_VERSION,
                                   "Print the version");
        m_program.require_subcommand(0, 1);
        m_program.footer(
            "With no subcommand, it opens the window. MAZE is a path, - for standard input,\n"
            "or a bundled maze such as garden or level1.\n"
            "Exit status: 0 done, 1 no path, 2 bad input or usage.\n"
            "Each subcommand has a --help of its own.\n" +
            (hasDesktopPart() ? "" : std::string(noDropsNote) + '\n') +
            "\nExample: " + exampleOf(""));
        addMaze(m_program);
        m_program.add_option("MORE", arguments.files, "Further mazes, for the gallery")
            ->type_name("");
        addSearchOptions(m_program, arguments);
        m_program.add_flag("--paused", arguments.paused,
                           "Open the window paused at the first step");
        addValue(m_program, "--speed", "STEPS_PER_S", "How fast the window plays",
                 [&](const std::string& value) {
                     arguments.speed = parseNumber("--speed", value, 0.01, 1e9);
                 });
        m_program
            .add_option("--solver", arguments.solver,
                        "Run a student's program on the maze, and play it")
            ->type_name("PROGRAM");
        addRunOptions(m_program);
        addAssignment(m_program);

        addReadingCommands(arguments);
        addMakingCommands(arguments);
        addStudentCommands(arguments);
        addLessonCommand(arguments);
    }

    CLI::App& program() { return m_program; }

private:
    void addStudentCommands(Arguments& arguments) {
        CLI::App& check =
            add("check", "Check what students' solvers printed, and explain the first wrong step",
                checkCommand);
        addMaze(check)->required();
        check
            .add_option("OUTPUT", arguments.files,
                        "What a program printed, or a trace: a file, - or a folder")
            ->type_name("")
            ->required();
        addSearchOptions(check, arguments);
        check.add_flag("--strict", arguments.strict,
                       "Count a variant or a bare path as a failure in the exit status");
        CLI::Option* json = check.add_flag("--json", arguments.json, "Print a JSON array instead");
        check.add_flag("--csv", arguments.csv, "Print a CSV table instead")->excludes(json);

        CLI::App& run =
            add("run", "Run a student's program in a sandbox, and judge it", runCommand);
        addMaze(run)->required();
        addProgram(run);
        addSearchOptions(run, arguments);
        addOutput(run, "Save what it did, as a .trace file");
        addRunOptions(run);
        run.add_flag("--strict", arguments.strict,
                     "Count a variant or a bare path as a failure in the exit status");
        run.add_flag("--json", arguments.json, "Print one JSON object instead");

        CLI::App& test = add(
            "test", "Run a student's program on many mazes, and find the smallest that breaks it",
            testCommand);
        addProgram(test);
        addTestOptions(test);
        addOutput(test, "Save the smallest maze that breaks it");
        test.add_flag("--json", arguments.json, "Print one JSON object instead");

        addGradeCommand(arguments);

        CLI::App& kit = add("kit", "Write a starter program and a maze for a student", kitCommand);
        addValue(kit, "LANGUAGE", "", "python or cpp",
                 [&](const std::string& value) {
                     arguments.language =
                         oneOf("The language", value == "c++" ? "cpp" : value, {"python", "cpp"});
                 })
            ->multi_option_policy(CLI::MultiOptionPolicy::Throw)
            ->required();
        kit.add_option("FOLDER", arguments.output, "Where to put them; no file there is replaced")
            ->type_name("")
            ->required();
    }

    void addAssignment(CLI::App& command) {
        command.add_flag("--assignment", m_arguments.isAssignment,
                         "Show the built-in searches only as pseudocode");
    }

    void addLessonCommand(Arguments& arguments) {
        CLI::App& lesson = add("lesson", "List the lessons, open one in the window, or check one",
                               [openWindow = m_chosen](const Arguments& given, Console& console) {
                                   return given.lesson && !given.checksLesson
                                              ? openWindow(given, console)
                                              : lessonCommand(given, console);
                               });
        addValue(lesson, "LESSON", "", "A bundled lesson's name, or a Markdown file",
                 [&](const std::string& value) { arguments.lesson = value; })
            ->multi_option_policy(CLI::MultiOptionPolicy::Throw);
        lesson.add_flag(
            "--check", arguments.checksLesson,
            "Play every page without a window; with no LESSON, of all the bundled ones");
        addAssignment(lesson);
    }

    void addGradeCommand(Arguments& arguments) {
        CLI::App& grade = add(
            "grade", "Test a whole class's programs, and write marks and feedback", gradeCommand);
        grade
            .add_option("SUBMISSIONS", arguments.submissions,
                        "A course system's download, or a folder with an entry for each student")
            ->type_name("")
            ->required();
        addOutput(grade, "Where to write the marks and pages")->type_name("FOLDER")->required();
        addTestOptions(grade);
        addValue(grade, "--points", "N", "The score for passing every maze; 100 unless given",
                 [&](const std::string& value) {
                     arguments.points = parseNumber("--points", value, 0.01, 1e6);
                 });
        addValue(grade, "--jobs", "N", "How many programs run at once; one a core unless given",
                 [&](const std::string& value) {
                     arguments.jobs = parseCount("--jobs", value, 1, 256);
                 });
        CLI::Option* gradebook =
            grade
                .add_option("--gradebook", arguments.gradebook,
                            "Fill in a copy of Moodle's grading worksheet or Canvas's gradebook")
                ->type_name("FILE");
        grade.add_option("--column", arguments.column, "The gradebook's column to fill in")
            ->type_name("TITLE")
            ->needs(gradebook);
        CLI::Option* only =
            grade
                .add_option("--only", arguments.onlyStudents,
                            "Mark this student again, and keep the other rows; may be repeated")
                ->type_name("STUDENT")
                ->allow_extra_args(false);
        grade
            .add_option("--main", arguments.solver, "The file to run, for whoever has one so named")
            ->type_name("FILE");
        grade
            .add_option("--name-encoding", arguments.nameEncoding,
                        "That of file names that are not UTF-8; CP437 unless given")
            ->type_name("NAME");
        grade
            .add_flag("--gradescope", arguments.forGradescope,
                      "Take SUBMISSIONS as one student's, and write results.json")
            ->excludes(gradebook)
            ->excludes(only);
    }

    void addProgram(CLI::App& command) {
        command
            .add_option(
                "PROGRAM", m_arguments.solver,
                "A .py file, a notebook, a C++ source file or an executable; or -- and any command")
            ->type_name("");
    }

    void addRunOptions(CLI::App& command) {
        addValue(command, "--timeout", "S",
                 "The seconds that the program may take; 10 unless given",
                 [this](const std::string& value) {
                     m_arguments.running.seconds = parseNumber("--timeout", value, 0.01, 86400);
                 });
        command.add_flag_callback(
            "--no-sandbox", [this] { m_arguments.running.isSandboxed = false; },
            "Run programs with your own rights, where no sandbox can be made");
    }

    void addTestOptions(CLI::App& command) {
        addSearchOptions(command, m_arguments);
        command
            .add_option("--like", m_arguments.maze,
                        "Make the mazes in this one's format, and with its kind of goal")
            ->type_name("MAZE");
        addReadingOptions(command, m_arguments.reading);
        addValue(command, "--mazes", "N", "How many mazes; 40 unless given",
                 [this](const std::string& value) {
                     m_arguments.mazes = parseCount("--mazes", value, 1, 10'000);
                 });
        addSeed(command)->description("Another gives other mazes; 1 unless given");
        addRunOptions(command);
    }

    void addReadingCommands(Arguments& arguments) {
        CLI::App& solve = add("solve", "Print a maze with a search's marks", solveCommand);
        addMaze(solve)->required();
        addSearchOptions(solve, arguments);
        addSetting(solve, "--show", {"marks", "visits", "path", "none"}, "What to print",
                   [&](const std::string& value) { arguments.show = value; });
        solve.add_flag("--json", arguments.json, "Print one JSON object instead");

        CLI::App& menu = add("menu", "Solve mazes at a console prompt", menuCommand);
        menu.add_option("MAZE", arguments.files, "Mazes to offer in place of the four levels")
            ->type_name("");
        addReadingOptions(menu, arguments.reading);
        addRuleOptions(menu, arguments.method.rules);
        addHeuristicOptions(menu, arguments.method.rules);

        CLI::App& info = add("info", "Show how a maze file is read", infoCommand);
        addMaze(info)->required();
        info.add_flag("--json", arguments.json, "Print one JSON object instead");

        CLI::App& convert = add("convert", "Write a maze in another format", convertCommand);
        addMaze(convert)->required();
        addOutput(convert, "The file to write, or - for standard output")->required();
        addOutputFormat(convert);
    }

    void addMakingCommands(Arguments& arguments) {
        CLI::App& generate = add("generate", "Make a new maze", generateCommand);
        Recipe& recipe = arguments.recipe;
        addValue(generate, "--size", "ROWSxCOLS", "In squares, such as 21x31",
                 [&](const std::string& value) {
                     std::tie(recipe.rows, recipe.cols) = parseSize(value);
                 })
            ->required();
        addSetting(generate, "--style", generatorStyles(), "How it is made",
                   [&](const std::string& value) { recipe.style = value; });
        addSeed(generate);
        addValue(
            generate, "--loops", "P", "The fraction of inner walls to knock through, from 0 to 1",
            [&](const std::string& value) { recipe.loops = parseNumber("--loops", value, 0, 1); });
        addValue(
            generate, "--costs", "P", "The fraction of the floor that costs 2 to 9",
            [&](const std::string& value) { recipe.costs = parseNumber("--costs", value, 0, 1); });
        addOutput(generate, "The file to write, in place of standard output");
        addOutputFormat(generate);

        CLI::App& exporter =
            add("export", "Draw a search as a picture, slides, a GIF, a table or a trace",
                exportCommand);
        ExportRequest& request = arguments.exporting;
        addMaze(exporter)->required();
        addOutput(exporter, "A .png, .svg, .pdf, .gif, .csv or .trace file")->required();
        addSearchOptions(exporter, arguments);
        CLI::Option* step =
            addValue(exporter, "--step", "N", "The step to show; the last unless given",
                     [&](const std::string& value) {
                         if (value.find_first_of("-:.", 1) != std::string::npos || value == "all")
                             request.range = parseSteps(value);
                         else
                             request.step = parseCount("--step", value, 0, UINT64_MAX);
                     });
        addValue(exporter, "--steps", "FIRST-LAST", "A range, or all: a PDF gets a slide for each",
                 [&](const std::string& value) { request.range = parseSteps(value); })
            ->excludes(step);
        addSetting(exporter, "--theme", namesOf(allPalettes()), "The colours",
                   [&](const std::string& value) { request.palette = paletteNamed(value); });
        exporter.add_flag_callback(
            "--no-frontier", [&] { request.showsFrontier = false; }, "Leave out the frontier");
        addChoice(exporter, "--values", {valueNames.begin(), valueNames.end()},
                  "Numbers on the squares", [&](const std::string& value) {
                      request.value = valueNamed<Value>(value, valueNames);
                  });
        exporter.add_flag("--tree", request.showsTree,
                          "Draw the search or call tree beside the maze");
        exporter.add_flag("--bare", request.isBare,
                          "The maze alone; unsolved, unless a search, step or number is asked for");

        CLI::App& worksheet = add(
            "worksheet", "Make a PDF with a different exercise for each student", worksheetCommand);
        addMaze(worksheet)->description("Your own maze, in place of generated ones");
        addOutput(worksheet, "The PDF to write")->required();
        worksheet.add_option("--key", arguments.key, "Also write the answers, to this PDF")
            ->type_name("FILE");
        addSearchOptions(worksheet, arguments);
        addValue(worksheet, "--count", "N", "How many students; 1 unless given",
                 [&](const std::string& value) {
                     arguments.count = parseCount("--count", value, 1, 1000);
                 });
        addSeed(worksheet);
        addSetting(worksheet, "--paper", {"a4", "letter"}, "The paper",
                   [&](const std::string& value) { arguments.paper = value; });
    }

    CLI::Option* addSeed(CLI::App& command) {
        return addValue(command, "--seed", "N",
                        "The same seed gives the same result; random unless given",
                        [this](const std::string& value) {
                            m_arguments.seed = parseCount("--seed", value, 0, UINT64_MAX);
                        });
    }
    CLI::App& add(const std::string& name, const std::string& help, const Subcommand& run) {
        return *m_program.add_subcommand(name, help)
                    ->footer("Example: " + exampleOf(name))
                    ->callback([this, run] { m_chosen = run; });
    }

    CLI::Option* addMaze(CLI::App& command) {
        addReadingOptions(command, m_arguments.reading);
        return command.add_option("MAZE", m_arguments.maze, "A path, -, or a bundled maze's name")
            ->type_name("");
    }

    CLI::Option* addOutput(CLI::App& command, const std::string& help) {
        return command.add_option("-o,--output", m_arguments.output, help)->type_name("FILE");
    }

    void addOutputFormat(CLI::App& command) {
        addChoice(command, "--to", writableFormatNames(), "The format, if not by the extension",
                  [this](const std::string& value) {
                      m_arguments.outputFormat = writableFormatNamed(value);
                  });
    }

    CLI::App m_program{"Watch a turtle explore a maze by recursion, stack or queue.", "turtlemaze"};
    Arguments& m_arguments;
    Subcommand& m_chosen;
};

} // namespace

int runCommandLine(std::vector<std::string> words, Console& console, const Subcommand& openWindow) {
    Arguments arguments;
    Subcommand chosen = openWindow;
    Grammar grammar(arguments, chosen);
    try {
        catchMisspeltSubcommand(grammar.program(), words);
        if (const auto dashes = std::ranges::find(words, "--");
            dashes != words.end() && isOneOf(words.front(), {"run", "test"})) {
            arguments.command.assign(dashes + 1, words.end());
            words.erase(dashes, words.end());
        }
        std::reverse(words.begin(), words.end()); // CLI11 takes them from the back
        grammar.program().parse(words);
        const ExitStatus status = chosen(arguments, console);
        if (!console.out.flush())
            throw Error("Cannot write to standard output. Check that the disk has room.");
        return status;
    } catch (const CLI::Success& request) {
        return grammar.program().exit(request, console.out, console.err);
    } catch (const CLI::ParseError& failure) {
        console.err << "turtlemaze: " << explainUsage(grammar.program(), failure) << '\n';
    } catch (const DoubtfulFile& failure) {
        console.err << "turtlemaze: " << withFlags(failure) << '\n';
    } catch (const std::exception&) {
        console.err << "turtlemaze: " << withFlags(caughtDiagnostic()) << '\n';
    }
    return BadInput;
}

} // namespace turtlemaze
