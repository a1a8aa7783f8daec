import { forget, keep, keysAfter, recall } from "../page/storage";
import type { TextFile } from "../protocol";

const opening = "program.";

/** The student's Python files. Nothing that comes in ever replaces what they wrote. */
export class Programs {
    /** Those that are not in the browser's storage: a link's until they are changed, or any that it refused. */
    private readonly unkept = new Map<string, string>();
    /** As they came, by the name that each got. */
    private readonly linked = new Map<string, string>();
    isAtRisk = false;

    constructor(private readonly starter: TextFile[]) {}

    names(): string[] {
        return [
            ...new Set([
                ...this.starter.map(({ name }) => name),
                ...keysAfter(opening),
                ...this.unkept.keys(),
            ]),
        ];
    }

    textOf(name: string): string | undefined {
        return this.unkept.get(name) ?? recall(opening + name) ?? this.starterText(name);
    }

    all(): TextFile[] {
        return this.names().map((name) => ({ name, text: this.textOf(name) ?? "" }));
    }

    write(name: string, text: string): void {
        const linked = this.linked.get(name);
        if (linked !== undefined && linked !== text) keep(`linked.${name}`, linked);
        this.isAtRisk = !keep(opening + name, text);
        if (this.isAtRisk) this.unkept.set(name, text);
        else this.unkept.delete(name);
    }

    /** The starter's, or the link's, goes back to how it began. */
    remove(name: string): void {
        const wasChanged = this.textOf(name) !== this.linked.get(name);
        this.unkept.delete(name);
        forget(opening + name);
        forget(`linked.${name}`);
        const linked = this.linked.get(name);
        if (linked !== undefined && wasChanged) this.unkept.set(name, linked);
    }

    /** It gets its own name, for others to import it by. Returns the new name of one that had to move. */
    takeDropped({ name, text }: TextFile): string | undefined {
        const before = this.textOf(name);
        this.linked.delete(name);
        forget(`linked.${name}`);
        const isAtStake =
            before !== undefined && before !== text && before !== this.starterText(name);
        const moved = isAtStake ? this.freeName(name, "before", before) : undefined;
        if (moved && before !== undefined) this.write(moved, before);
        // With no room for the old text, that stays where it is stored.
        if (moved && this.isAtRisk) this.unkept.set(name, text);
        else this.write(name, text);
        return moved;
    }

    /** Returns the name that it got, or that of the copy which the student has already changed. */
    takeLinked({ name, text }: TextFile): string {
        const changed = keysAfter("linked.").find((one) => recall(`linked.${one}`) === text);
        const taken = this.textOf(name);
        const free =
            changed ??
            (taken === undefined || taken === text ? name : this.freeName(name, "from_link", text));
        if (this.textOf(free) === undefined) this.unkept.set(free, text);
        this.linked.set(free, text);
        return free;
    }

    /** `name`, unless that only defines things: then a file that imports it, and so on up. */
    mainFor(name: string): string {
        const startsSomething =
            /^(?!def |class |@)(if __name__|for |while |with |try:|[^\s#"'].*\w\()/m;
        const seen = [name];
        while (!startsSomething.test(this.textOf(seen[0]) ?? "")) {
            const importer = this.names().find(
                (other) => !seen.includes(other) && this.imports(other, seen[0]),
            );
            if (!importer) break;
            seen.unshift(importer);
        }
        return seen[0];
    }

    /** It comes first. Modules that are as the starter has them are left out. */
    withModules(name: string): TextFile[] {
        const names = new Set([name]);
        for (const one of names) {
            for (const other of this.names()) {
                if (this.imports(one, other) && this.textOf(other) !== this.starterText(other))
                    names.add(other);
            }
        }
        return [...names].map((one) => ({ name: one, text: this.textOf(one) ?? "" }));
    }

    private imports(file: string, module: string): boolean {
        const lines =
            this.textOf(file)?.matchAll(/^[ \t]*(?:from +(\w+) +import|import +([\w, ]+))/gm) ?? [];
        return [...lines].some(([, from, list]) =>
            (from ?? list).split(/[, ]+/).includes(module.replace(/\.py$/, "")),
        );
    }

    private starterText(name: string): string | undefined {
        return this.starter.find((file) => file.name === name)?.text;
    }

    /** One that is unused, or that holds `text` already. */
    private freeName(name: string, mark: string, text: string): string {
        for (let count = 1; ; ++count) {
            const free = `${name.replace(/\.py$/, "")}_${mark}${count > 1 ? count : ""}.py`;
            if ((this.textOf(free) ?? text) === text) return free;
        }
    }
}
