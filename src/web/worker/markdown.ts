import { Parser } from "commonmark";

/** What lessons/markdown.hpp asks for. */
export function walkMarkdown(text: string): object[] {
    const walker = new Parser().parse(text).walker();
    const events = [];
    for (let step = walker.next(); step; step = walker.next()) {
        const { type, sourcepos, level, info, literal } = step.node;
        events.push({
            type,
            isEntering: step.entering,
            line: sourcepos?.[0][0] ?? 0,
            level: level ?? 0,
            info: info ?? "",
            literal: literal ?? "",
        });
    }
    return events;
}
