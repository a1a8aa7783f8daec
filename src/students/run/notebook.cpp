#include "students/run/notebook.hpp"

#include "loading/file_names.hpp"
#include "support/error.hpp"
#include "support/words.hpp"

#include <nlohmann/json.hpp>

#include <sstream>

namespace turtlemaze {

/// A notebook may hold a cell as one string, or as a list of its lines.
static std::string textOfCell(const nlohmann::json& source) {
    std::string text;
    for (const nlohmann::json& line : source.is_array() ? source : nlohmann::json::array({source}))
        text += line.get<std::string>();
    return text;
}

static std::string asPython(const std::string& cell) {
    const bool isPython =
        !cell.starts_with("%%") || cell.starts_with("%%time") || cell.starts_with("%%capture");
    std::string script;
    std::istringstream lines(cell);
    for (std::string line; std::getline(lines, line);) {
        const std::size_t indent = std::min(line.find_first_not_of(" \t"), line.size());
        const std::string_view code = std::string_view(line).substr(indent);
        const bool isMagic = code.size() > 1 && (code[0] == '%' || code[0] == '!') &&
                             (isAsciiLetter(code[1]) || code[1] == '%');
        if (!isPython)
            line.insert(0, "# ");
        else if (code.starts_with("%time "))
            line.erase(indent, code.find(' ') + 1);
        else if (isMagic)
            line.insert(indent, "pass  # ");
        script += line + '\n';
    }
    return script;
}

bool isNameOfNotebook(std::string_view name) {
    return lowercase(extensionOf(name)) == ".ipynb";
}

std::string scriptOfNotebook(std::string_view json) {
    try {
        const nlohmann::json notebook = nlohmann::json::parse(json);
        const std::string language =
            notebook.value("/metadata/kernelspec/language"_json_pointer, "python");
        if (!lowercase(language).starts_with("python"))
            throw Error("This notebook is in {}, and only one in Python can be run.",
                        printable(language));
        std::string script;
        int number = 0;
        for (const nlohmann::json& cell : notebook.at("cells"))
            if (cell.at("cell_type") == "code")
                script += fmt::format("{}{}\n{}", cellOpening, ++number,
                                      asPython(textOfCell(cell.at("source"))));
        return script;
    } catch (const nlohmann::json::exception&) {
        throw Error("This is not a whole Jupyter notebook. Save or download it again as .ipynb.");
    }
}

} // namespace turtlemaze
