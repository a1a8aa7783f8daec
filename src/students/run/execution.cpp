#include "students/run/execution.hpp"

#include <algorithm>
#include <array>

namespace turtlemaze {

std::string_view nameOf(Ending ending) {
    constexpr std::array names = {"finished", "crashed", "timed out", "too long", "not built"};
    return names[static_cast<int>(ending)];
}

std::string_view Execution::textOf(const std::string& path) const {
    for (const std::vector<SourceFile>* files : {&sources, &namedFiles})
        if (const auto file = std::ranges::find(*files, path, &SourceFile::path);
            file != files->end())
            return file->text;
    return {};
}

std::string_view Execution::lastOutput() const {
    constexpr std::size_t lastBytes = 20'000;
    const std::string_view output = printout.text();
    return output.substr(output.size() - std::min(output.size(), lastBytes));
}

void noteTimeOut(Execution& execution, double seconds) {
    execution.ending = Ending::TimedOut;
    execution.fault.words = fmt::format("It was still running after {:g} s", seconds);
}

void noteExitStatus(Execution& execution, int status) {
    execution.ending = Ending::Crashed;
    execution.fault.words = fmt::format("exit status {}", status);
    execution.fault.isOwnExit = true;
}

void heedLauncher(Execution& execution) {
    constexpr std::size_t longestWords = 300;
    const std::optional<LauncherFault>& told = execution.printout.kit().fault;
    if (!told)
        return;
    Fault& fault = execution.fault;
    fault.line = told->line;
    fault.file = told->file;
    if (told->kind == LauncherFault::Endless) {
        execution.ending = Ending::TooLong;
        fault = {"It ran far longer than a search of this maze can", fault.file, fault.line};
    }
    if (told->kind == LauncherFault::Stopped || told->kind == LauncherFault::Endless)
        return;
    fault.words = told->words.substr(0, longestWords);
    fault.isTooDeep = told->words.starts_with("RecursionError");
    fault.isOfSurroundings = told->kind == LauncherFault::Surroundings;
    fault.isOwnExit = told->kind == LauncherFault::Raised;
    execution.ending = told->kind == LauncherFault::Syntax ? Ending::NotBuilt : Ending::Crashed;
}

void classifyCrash(Execution& execution) {
    if (execution.ending != Ending::Crashed)
        return;
    const auto reports = [&](std::initializer_list<std::string_view> errors) {
        return std::ranges::any_of(errors, [&](std::string_view error) {
            return execution.lastOutput().find(error) != std::string_view::npos;
        });
    };
    Fault& fault = execution.fault;
    fault.isOutOfAnswers = fault.words.starts_with("EOFError");
    fault.isOfParsing = reports({"invalid literal for int", "could not convert str", "what():  sto",
                                 "NumberFormatException", "InputMismatchException"});
    // No launcher watches a command.
    if (execution.program.language == Program::Command)
        fault.isOfSurroundings =
            reports({"ModuleNotFoundError", "Cannot find module", "NoClassDefFoundError",
                     "LoadError", "FileNotFound", "NoSuchFileException", "ENOENT"});
}

} // namespace turtlemaze
