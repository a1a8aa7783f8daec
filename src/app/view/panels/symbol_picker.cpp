#include "app/view/panels/panels.hpp"
#include "app/view/widgets/dialog.hpp"
#include "formats/picture/pixels.hpp"
#include "formats/read_options.hpp"
#include "formats/text/alphabet.hpp"

namespace turtlemaze {

static void drawSample(Frame& frame, Rect rect, const SymbolUse& symbol, bool isColour) {
    if (isColour) {
        const auto hue = static_cast<unsigned>(std::ranges::find(colourNames, symbol.name) -
                                               colourNames.begin());
        const Color pure = rgb(((hue & 1U) != 0 ? 0xF00000U : 0U) |
                               ((hue & 2U) != 0 ? 0xF000U : 0U) | ((hue & 4U) != 0 ? 0xF0U : 0U));
        frame.scene.borderedBox(Rect::around(rect.takeLeft(16, 5).centre(), 16, 16),
                                mix(pure, rgb(0xFFFFFF), hue >= 7 ? 0.55F : 0), frame.palette.faint,
                                4);
    }
    const std::string name = symbol.name == " " ? "space" : printable(symbol.name);
    const Font font = isColour || symbol.name == " " ? Font::Text : Font::CodeBold;
    frame.scene.text(
        rect, name,
        {std::clamp(sizeToFit(name, rect.width, font), 9.F, font == Font::Text ? 13.F : 16.F),
         frame.palette.text, font});
}

/// A button that opens into a field for the number.
static void drawCostButton(Frame& frame, Rect rect, const SymbolUse& symbol, float textSize) {
    const action::TypeInto field{action::TypeInto::SymbolCost, symbol.name};
    const bool isCost = symbol.role == Role::Cost;
    if (const std::optional<std::string> typed = frame.app.overlays().typing().textIn(field)) {
        frame.scene.borderedBox(rect, frame.palette.row, frame.palette.accent, 6);
        const float size = std::clamp(sizeToFit(*typed, rect.width - 8, Font::Bold), 6.F, textSize);
        const float width =
            frame.scene.text(rect, *typed, {size, frame.palette.text, Font::Bold}, Align::Centre);
        frame.scene.box({rect.centre().x + width / 2 + 1, rect.y + 6, 1.5F, rect.height - 12},
                        frame.palette.accent);
        frame.hint.emplace(rect, "Type the cost, and press Enter");
        return;
    }
    const std::string label = isCost ? std::to_string(symbol.cost) : "cost";
    drawButton(frame, rect,
               {.action = field,
                .label = label,
                .tooltip = fmt::format("Type what it costs to enter {}", quotedSymbol(symbol.name)),
                .isOn = isCost,
                .textSize = label.size() > 4 ? textSize - 2 : textSize});
}

static void drawRow(Frame& frame, Rect row, const SymbolUse& symbol, bool isColour) {
    const float width = std::min(54.F, std::floor(row.width * 0.132F));
    const float textSize = width < 46 ? 11.F : 13.F;
    if (symbol.isStray)
        frame.scene.box(row.inset(-5, -1), frame.palette.litLine, 7);
    for (const Role role : {Role::Goal, Role::Start, Role::Cost, Role::Floor, Role::Wall}) {
        const Rect rect = row.takeRight(width, width < 46 ? 2 : 3);
        const std::string_view name = roleNames[static_cast<int>(role)];
        const bool isTooMany = role == Role::Start && symbol.count > 1;
        if (role == Role::Cost)
            drawCostButton(frame, rect, symbol, textSize);
        else
            drawButton(frame, rect,
                       {.action = action::GiveRole{symbol.name, role},
                        .label = std::string(name),
                        .tooltip = isTooMany ? "A maze has only one start"
                                             : fmt::format("Read {} as {}",
                                                           quotedSymbol(symbol.name), name),
                        .isOn = symbol.role == role && !symbol.isStray,
                        .isEnabled = !isTooMany,
                        .textSize = textSize,
                        .name = fmt::format("{} as {}", quotedSymbol(symbol.name), name)});
    }
    row.takeRight(3);
    if (const std::string count = grouped(symbol.count) + "×";
        textWidth(count, {12}) + 40 < row.width)
        row.takeRight(frame.scene.text(row, count, {12, frame.palette.muted}, Align::Right), 4);
    drawSample(frame, row, symbol, isColour);
}

/// The cause, and a button for each answer that needs no numbers. Takes its room from the top of
/// `area`.
static void drawDoubt(Frame& frame, Rect& area, const Document& document) {
    const Palette& palette = frame.palette;
    const TextStyle style{13, palette.text};
    const Doubt& doubt = *document.file.doubt;
    const std::string cause = printable(doubt.cause);
    // Room for two lines at least, so that the rows below hold still as the cause gets shorter.
    const float twoLines = 2 * paragraphHeight("-", style, area.width);
    frame.scene.paragraph(
        area.takeTop(std::max(twoLines, paragraphHeight(cause, style, area.width, 4)), 8), cause,
        style);
    if (document.awaitsPick()) {
        Button gallery = buttonFor(frame, Command::Gallery);
        gallery.label = "Choose one";
        gallery.style = ButtonStyle::Filled;
        return drawButton(frame, area.takeTop(32, 8), gallery);
    }
    const float roomForSymbols = std::min(100.F, area.height / 3);
    for (std::size_t index = 0; index < doubt.candidates.size(); ++index) {
        const std::string words = capitalised(printable(doubt.candidates[index].meaning));
        const float height = 12 + paragraphHeight(words, style, area.width - 20, 3);
        if (doubt.candidates[index].needsNumbers ||
            (index > 0 && area.height - height < roomForSymbols))
            continue;
        const Rect rect = area.takeTop(height, 5);
        frame.scene.borderedBox(rect, frame.isPointingAt(rect) ? palette.accentWash : palette.row,
                                index == 0 ? palette.accent : palette.border, 7);
        frame.scene.paragraph(rect.inset(10, 6), words, style);
        frame.onClick(rect, action::ChooseReading{index}, words,
                      index == 0 ? "Read it so (Enter)" : "Read it so");
    }
    if (!document.file.symbols.empty())
        frame.scene.text(area.takeTop(26, 2), "Or say what each is",
                         {13, palette.text, Font::Bold});
}

static void drawCorrections(Frame& frame, Rect row) {
    const float width = (row.width - 10) / 3;
    for (const Command command : {Command::SwapWalls, Command::MoveStart, Command::MoveGoal}) {
        Button button = buttonFor(frame, command);
        button.textSize = 12;
        button.label = command == Command::SwapWalls ? "Swap" : button.label;
        drawButton(frame, row.takeLeft(width, 5), button);
    }
}

/// What the reader made of the file, as far as there is room at the bottom of `area`.
static void drawNotes(Frame& frame, Rect area, const MazeFile& file) {
    const TextStyle style{12, frame.palette.muted};
    for (const Diagnostic& note : file.notes) {
        const std::string words = note.worded();
        if (const float height = paragraphHeight(words, style, area.width);
            height <= area.height - 6)
            frame.scene.paragraph(area.takeTop(height, 4), words, style);
    }
}

/// Takes the room that it needs from the bottom of `area`.
static void drawFlags(Frame& frame, Rect& area, const ReadOptions& options) {
    const TextStyle style{12, frame.palette.text, Font::Code};
    std::vector<std::string> lines;
    for (const std::string& flag : flagsFor(options))
        if (lines.empty() || textWidth(lines.back() + ' ' + flag, style) > area.width - 16)
            lines.push_back(flag);
        else
            lines.back() += ' ' + flag;
    constexpr std::size_t mostLines = 5;
    if (lines.size() > mostLines) {
        lines.resize(mostLines);
        lines.back() = "and more: copy them all";
    }
    Rect box =
        area.takeBottom(12 + 17 * static_cast<float>(std::max<std::size_t>(1, lines.size())), 4);
    frame.scene.box(box, frame.palette.row, 6);
    box = box.inset(8, 6);
    for (const std::string& line : lines)
        frame.scene.text(box.takeTop(17), line, style);
    Rect heading = area.takeBottom(26, 4);
    Button copy = buttonFor(frame, Command::CopyFlags);
    copy.textSize = 12;
    if (lines.empty())
        frame.scene.text(box, "It needs no flags to be read so.", {12, frame.palette.muted});
    else
        takeButton(frame, heading, copy);
    frame.scene.text(heading, "On the command line", {13, frame.palette.text, Font::Bold});
}

void drawSymbolPicker(Frame& frame, Rect area) {
    const Document& document = frame.app.openMaze().document();
    const bool isColour = document.file.format == Format::Picture;
    // A table's many numbers need no row each, and a file's many mazes have none in common.
    std::vector<SymbolUse> symbols =
        document.awaitsPick() ? std::vector<SymbolUse>() : document.file.symbols;
    const bool hasMany = std::ranges::count(symbols, 0, &SymbolUse::cost) > 0;
    std::erase_if(symbols, [&](const SymbolUse& symbol) {
        const bool isRare = symbol.count * 20 < document.file.maze->openSquares();
        return symbol.cost == 0 || (hasMany && isRare && symbol.role == Role::Cost &&
                                    symbol.name == std::to_string(symbol.cost));
    });
    drawCard(frame.scene, area, frame.palette);
    area = area.inset(14, 10);
    Rect header = area.takeTop(30, document.file.doubt ? 2 : 8);
    if (!document.file.doubt)
        takeButton(frame, header,
                   {.action = Command::Symbols,
                    .label = "Done",
                    .tooltip = "Keep this reading (Esc)",
                    .style = ButtonStyle::Filled});
    frame.scene.text(header,
                     document.file.doubt ? "Which is meant?"
                     : symbols.empty()   ? "How it was read"
                     : isColour          ? "What is each colour?"
                                         : "What is each symbol?",
                     {15, frame.palette.text, Font::Bold});
    if (document.file.doubt) {
        drawDoubt(frame, area, document);
    } else {
        drawFlags(frame, area, document.options);
        drawCorrections(frame, area.takeBottom(26, 6));
    }

    constexpr float pitch = 32;
    const auto fit = static_cast<std::size_t>(std::max(1.F, area.height / pitch));
    const std::size_t last = symbols.size() - std::min(symbols.size(), fit);
    const std::size_t first = std::min(frame.app.display().listScroll(), last);
    frame.hotspots.push_back({.rect = area, .wheel = [=](Vec, float notches) {
                                  return action::ScrollList{scrolled(first, notches, last)};
                              }});
    drawScrollbar(frame, {area.right() + 1, area.y, 12, area.height}, first, fit, symbols.size(),
                  [](std::size_t row) { return action::ScrollList{row}; });
    for (const SymbolUse& symbol : std::span(symbols).subspan(first, std::min(fit, symbols.size())))
        drawRow(frame, area.takeTop(pitch - 4, 4), symbol, isColour);
    area.takeTop(6);
    if (!document.file.doubt)
        drawNotes(frame, area, document.file);
}

} // namespace turtlemaze
