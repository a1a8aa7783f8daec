import type { App } from "../page/app";
import { download, element, setText, stage } from "../page/elements";
import { keep, recall } from "../page/storage";
import type { LitLine, TextFile } from "../protocol";
import type { Editor } from "./editor";
import { Programs } from "./programs";

const panel = element("python");
const toggle = element("write");
const chooser = element<HTMLSelectElement>("program");
const answers = element<HTMLTextAreaElement>("answers");
const isReload =
    (performance.getEntriesByType("navigation")[0] as PerformanceNavigationTiming)?.type ===
    "reload";
const coversStage = matchMedia("(max-width: 759px)");

/** The editor beside the maze, with its buttons. */
export class PythonPanel {
    private programs = new Programs([]);
    private name = "";
    private editor?: Editor;
    private loading?: Promise<void>;
    /** What was run last, since a line means nothing in another text. */
    private ran: TextFile[] = [];
    private lit?: LitLine;

    constructor(private readonly app: App) {
        const onClick = (id: string, act: () => void): void =>
            element(id).addEventListener("click", act);
        onClick("write", () => (panel.hidden ? this.open(true) : this.close()));
        onClick("run", () => this.run());
        onClick("download", () =>
            download(this.name, new Blob([this.text()], { type: "text/x-python" })),
        );
        onClick("remove", () => this.remove());
        chooser.addEventListener("change", () => this.choose(chooser.value));
        answers.addEventListener("input", () => keep("answers", answers.value));
        app.on("openEditor", () => this.open(true));
        app.on("programs", ({ files }) => this.takeDropped(files));
        // Another tab has written, or may have while this one slept.
        for (const type of ["storage", "focus"]) addEventListener(type, () => this.refresh());
        addEventListener(
            "beforeunload",
            (event) => this.programs.isAtRisk && event.preventDefault(),
        );
    }

    begin(starter: TextFile[], linked: TextFile[] = []): void {
        this.programs = new Programs(starter);
        answers.value = recall("answers") ?? "";
        const names = linked.map((file) => this.programs.takeLinked(file));
        this.name = names[0] ?? recall("chosen") ?? "";
        this.refresh();
        if (names.length > 0)
            this.tell(
                this.text() === linked[0].text
                    ? "This program came with the link. Read it, and then press Run."
                    : "This is the link's program, with your changes. Delete it to have the link's again.",
            );
        if (
            names.length > 0 ||
            (recall("editor") === "open" && (isReload || (!location.search && parent === window)))
        )
            void this.open(false);
    }

    programsOnShow(isRunning: boolean): TextFile[] | undefined {
        return panel.hidden && !isRunning
            ? undefined
            : this.programs.withModules(this.programs.mainFor(this.name));
    }

    light(lit: LitLine | undefined): void {
        if (JSON.stringify(lit) === JSON.stringify(this.lit)) return;
        this.lit = lit;
        if (lit?.isFault && lit.file !== this.name && this.isAsItRan(lit.file))
            this.choose(lit.file);
        else this.showLit();
    }

    private showLit(): void {
        this.editor?.light(
            this.lit?.file === this.name && this.isAsItRan(this.name) ? this.lit : undefined,
        );
    }

    private isAsItRan(name: string): boolean {
        return this.ran.some(
            (file) => file.name === name && file.text === this.programs.textOf(name),
        );
    }

    private text(): string {
        return this.programs.textOf(this.name) ?? "";
    }

    private async open(takesFocus: boolean): Promise<void> {
        this.setOpen(true);
        this.loading ??= import("./editor").then(({ Editor }) => {
            this.editor = new Editor(
                element("editor"),
                (text) => this.write(text),
                () => this.run(),
            );
        });
        try {
            await this.loading;
        } catch {
            this.loading = undefined;
            this.tell(
                "The editor could not be fetched. Check the network, and load the page again.",
            );
        }
        this.refresh();
        if (takesFocus) this.editor?.focus();
    }

    private close(): void {
        this.setOpen(false);
        stage.focus();
    }

    private setOpen(isOpen: boolean): void {
        panel.hidden = !isOpen;
        toggle.ariaExpanded = `${isOpen}`;
        keep("editor", isOpen ? "open" : "closed");
        this.app.send({ type: "editor", isOn: isOpen });
    }

    private refresh(): void {
        const names = this.programs.names();
        if (names.length === 0) return;
        if (!names.includes(this.name)) this.name = names[0];
        chooser.replaceChildren(
            ...names.map((name) => new Option(name, name, false, name === this.name)),
        );
        this.editor?.show(this.name, this.text());
        this.showLit();
    }

    private choose(name: string): void {
        this.name = name;
        keep("chosen", name);
        this.tell("");
        this.refresh();
    }

    private write(text: string): void {
        this.programs.write(this.name, text);
        keep("chosen", this.name);
        this.tell("");
    }

    private tell(words: string): void {
        const risk = "This browser does not keep your text. Download it before you leave.";
        setText(element("editor-note"), this.programs.isAtRisk ? risk : words);
    }

    private takeDropped(files: TextFile[]): void {
        const moved = files.map((file) => this.programs.takeDropped(file)).filter((name) => name);
        this.choose(this.programs.mainFor(files[0].name));
        this.tell(
            `Press Run to try it.${moved.length > 0 ? ` What you had is kept as ${moved.join(", ")}.` : ""}`,
        );
        void this.open(false);
    }

    private remove(): void {
        if (!confirm(`Delete your text in ${this.name} from this browser?`)) return;
        this.programs.remove(this.name);
        this.choose(this.name);
    }

    private run(): void {
        this.ran = this.programs.all();
        const typed = answers.value && `${answers.value.replace(/\n$/, "")}\n`;
        this.app.send({
            type: "run",
            name: this.programs.mainFor(this.name),
            files: this.ran,
            answers: typed,
        });
        this.tell("");
        if (coversStage.matches) this.close();
        else if (!element("editor").contains(document.activeElement)) stage.focus();
    }
}
