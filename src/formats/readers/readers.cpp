#include "formats/readers/readers.hpp"

namespace turtlemaze {

void enterWith(Legend legend, bool looksRight, const TextLayout& layout, Contest& contest,
               const std::function<void(Reading&)>& adjust) {
    const ReadOptions& given = contest.options;
    if (layout.rows().empty() || given.format == Format::Costs || !(looksRight || contest.isForced))
        return;
    // A format's own characters keep their meaning, whatever a remark may seem to say of them.
    FileLegend said = layout.legend();
    std::erase_if(said, [&](const LegendEntry& entry) {
        const Symbol symbol = entry.name.front();
        return entry.role == Role::Cost && entry.isRemark && !entry.saysCost &&
               legend[symbol] != Role::Unknown && !legend.isStray(symbol);
    });
    const CellTable table = layout.characters();
    const Legend told = givenLegend(table, said, given);
    bool agrees =
        !given.wall || legend[Alphabet(layout.alphabet()).symbolFor(*given.wall)] == Role::Wall;
    for (const Symbol symbol : layout.census().symbols()) {
        if (told.priceOf(symbol) > 0) {
            if (legend[symbol] != Role::Start && legend[symbol] != Role::Goal)
                legend.assign(symbol, Role::Cost);
            legend.setPrice(symbol, told.priceOf(symbol));
        }
        agrees &= told[symbol] != Role::Wall ||
                  (legend[symbol] == Role::Wall && !legend.isStray(symbol)) || symbol == '.';
        agrees &= told[symbol] == Role::Unknown || !legend.isStray(symbol);
    }
    if (contest.isForced ||
        (agrees && legend.strangersIn(layout.census()).empty() && spacingOf(layout.rows()) == 1))
        contest.enter(merit::namedFormat, [&](const ReadOptions& options) {
            Reading reading = applyLegend(table, legend, options);
            adjust(reading);
            return layout.complete(std::move(reading), options);
        });
}

} // namespace turtlemaze
