#pragma once

#include "draw/scene/palette.hpp"
#include "replay/square_values.hpp"

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace turtlemaze {

enum class ExportKind { Png, Svg, Pdf, Gif, Csv, Trace };

inline constexpr std::array<std::string_view, 6> exportExtensions = {".png", ".svg", ".pdf",
                                                                     ".gif", ".csv", ".trace"};

/// The extension for `kind`, with its dot.
std::string_view extensionOf(ExportKind kind);

struct StepRange {
    std::size_t first = 0;
    std::size_t last = 0;
};

/// What is to be exported. A host makes the file of it.
struct ExportRequest {
    ExportKind kind = ExportKind::Png;
    SharedRecording recording;
    std::string mazeName;
    const Palette* palette = allPalettes().data();
    bool showsFrontier = true;
    std::optional<std::size_t> step; ///< the one to picture, or to stop at; the last if not given
    std::optional<StepRange> range;  ///< makes a PDF into slides, and narrows a GIF or CSV
    std::optional<Value> value;      ///< to put on the squares
    bool showsTree = false;
    bool isBare = false; ///< with no title, sentence, key or rulers
    bool showsSearch = true;
    Language language = Language::Pseudocode;
    /// If there are any, these are shown side by side, and a step is a square explored.
    std::vector<SharedRecording> compared;

    std::size_t lastStep() const;
    /// Those that it covers. Throws Error if it names one that does not exist.
    StepRange steps() const;
};

} // namespace turtlemaze
