// Files come by a drop, a paste or the picker, and go as downloads.
import type { App } from "./app";
import { download, element, stage } from "./elements";
import { isForThePage } from "./keyboard";

type Found = [path: string, File];

const mostFiles = 5000;
const picker = element<HTMLInputElement>("picker");

async function collect(entry: FileSystemEntry, found: Found[]): Promise<void> {
    if (found.length > mostFiles) throw new Error(`It holds over ${mostFiles} files.`);
    if (entry.isFile) {
        const file = await new Promise<File>((give, fail) =>
            (entry as FileSystemFileEntry).file(give, fail),
        );
        found.push([entry.fullPath.slice(1), file]);
        return;
    }
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    for (;;) {
        const batch = await new Promise<FileSystemEntry[]>((give, fail) =>
            reader.readEntries(give, fail),
        );
        if (batch.length === 0) return;
        for (const inner of batch) if (!inner.name.startsWith(".")) await collect(inner, found);
    }
}

function named(files: Iterable<File>): Found[] {
    return [...files].map((file) => [file.name, file]);
}

async function open(app: App, data: DataTransfer): Promise<void> {
    if (data.files.length === 0) {
        app.send({ type: "paste", text: data.getData("text/plain") });
        return;
    }
    const items = [...data.items].filter(({ kind }) => kind === "file");
    const sources = items.map((item) => ({
        entry: item.webkitGetAsEntry(),
        file: item.getAsFile(),
    }));
    const files: Found[] = [];
    try {
        for (const { entry, file } of sources) {
            if (entry?.isDirectory) await collect(entry, files);
            else if (file) files.push([file.name, file]);
        }
        if (files.length === 0) throw new Error("This folder has no files.");
        app.send({ type: "files", files });
    } catch (failure) {
        app.fail("That could not be opened", (failure as Error).message);
    }
}

function listenToDrops(app: App): void {
    const isOurs = (event: DragEvent): boolean =>
        !isForThePage(event) || (event.dataTransfer?.types.includes("Files") ?? false);
    let isHovering = false;
    const hover = (isOn: boolean): void => {
        if (isHovering !== isOn) app.send({ type: "hover", isOn });
        isHovering = isOn;
    };
    const onDrop = (event: DragEvent): void => {
        hover(false);
        if (!isOurs(event) || !event.dataTransfer) return;
        event.preventDefault();
        event.stopPropagation(); // or the editor would paste the file into the student's text
        void open(app, event.dataTransfer);
    };
    document.addEventListener("dragover", (event) => {
        hover(isOurs(event));
        if (isHovering) event.preventDefault();
    });
    document.addEventListener("dragleave", ({ relatedTarget }) =>
        hover(isHovering && relatedTarget !== null),
    );
    document.addEventListener("drop", onDrop, { capture: true });
}

async function asBlob(contents: Uint8Array<ArrayBuffer> | ImageBitmap): Promise<Blob> {
    if (contents instanceof Uint8Array)
        return new Blob([contents], { type: "application/octet-stream" });
    const canvas = new OffscreenCanvas(contents.width, contents.height);
    canvas.getContext("2d")?.drawImage(contents, 0, 0);
    return canvas.convertToBlob({ type: "image/png" });
}

function serveClipboard(app: App): void {
    document.addEventListener("paste", (event) => {
        if (!isForThePage(event) && event.clipboardData) void open(app, event.clipboardData);
    });
    app.on("readClipboard", async ({ task }) => {
        try {
            app.send({ type: "reply", task, text: await navigator.clipboard.readText() });
        } catch {
            app.send({
                type: "reply",
                task,
                failure: "The browser keeps the clipboard to itself. Press Ctrl+V.",
            });
        }
    });
    app.on("copy", async ({ text }) => {
        try {
            await navigator.clipboard.writeText(text);
        } catch {
            app.fail(
                "That was not copied",
                "The browser does not let this page use the clipboard.",
            );
        }
    });
}

export function serveFiles(app: App): void {
    listenToDrops(app);
    serveClipboard(app);
    picker.addEventListener("change", () => {
        const files = named(picker.files ?? []);
        if (files.length > 0) app.send({ type: "files", files });
        picker.value = "";
        stage.focus();
    });
    element("open").addEventListener("click", () => picker.click());
    app.on("pickFiles", () => picker.click());
    app.on("download", async ({ name, contents }) => download(name, await asBlob(contents)));
}
