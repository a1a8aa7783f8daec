// The whole app runs in this worker, so that no search can freeze the page.
import createCore, { type Core, type Host } from "core";
import type { FrameRequest, Input, Message } from "../protocol";
import { walkMarkdown } from "./markdown";
import { remove, writeFile } from "./memory_files";
import { Painter } from "./painter";

const scope = self as unknown as DedicatedWorkerGlobalScope;
const usersFolder = "/files";
let bell = "";
let host: Host | undefined;

function tell(message: Message): void {
    scope.postMessage(message, message.type === "picture" ? [message.bitmap] : []);
}

/** A busy worker gets no messages, and shared memory needs special headers. But a blob can be read. */
function isUserWaiting(): boolean {
    try {
        const request = new XMLHttpRequest();
        request.open("GET", bell, false);
        request.send();
        return request.status !== 200;
    } catch {
        return true;
    }
}

async function fetchBytes(name: string): Promise<ArrayBuffer> {
    const response = await fetch(name);
    if (!response.ok) throw new Error(`The server has no ${name}`);
    return response.arrayBuffer();
}

async function load(): Promise<Core> {
    const fonts = BUILT.fonts.map(async (name, index) => {
        scope.fonts.add(await new FontFace(`face${index}`, await fetchBytes(name)).load());
    });
    const [wasmBinary] = await Promise.all([fetchBytes(BUILT.core), ...fonts]);
    const keepFile = (path: string, bytes: Uint8Array) =>
        writeFile(core.FS, `${usersFolder}/${path}`, bytes);
    const surroundings = { tell, isUserWaiting, keepFile, walkMarkdown, painter: new Painter() };
    const core = await createCore({ wasmBinary: wasmBinary as ArrayBuffer, surroundings });
    core.FS.mkdirTree(usersFolder);
    core.FS.chdir(usersFolder);
    return core;
}

/** Copies the user's files to where the core reads them, in place of any of the same name. */
function copyIn(core: Core, files: [string, File][]): Input {
    const title = "That could not be opened";
    const most = core.mostFileBytes();
    if (files.reduce((sum, [, file]) => sum + file.size, 0) > most) {
        const why = `It is too large. The limit in a browser is ${most >> 20} MiB; the desktop program takes more.`;
        return { type: "fail", title, why };
    }
    const paths = [...new Set(files.map(([path]) => path.split("/")[0]))];
    for (const path of paths) remove(core.FS, `${usersFolder}/${path}`);
    for (const [path, file] of files) {
        try {
            const bytes = new Uint8Array(new FileReaderSync().readAsArrayBuffer(file));
            writeFile(core.FS, `${usersFolder}/${path}`, bytes);
        } catch {
            return {
                type: "fail",
                title,
                why: `${path}: The browser cannot read it. Choose it again.`,
            };
        }
    }
    return { type: "paths", paths };
}

const loading = load();

scope.onmessage = async ({ data }: MessageEvent<FrameRequest>) => {
    try {
        const core = await loading;
        bell = data.bell;
        if (data.start) host = core.startHost(data.start);
        for (const input of data.inputs)
            host?.take(input.type === "files" ? copyIn(core, input.files) : input);
        tell({ type: "frameEnded", wantsAnother: host?.runFrame(data.seconds) ?? false });
    } catch (failure) {
        tell({
            type: "crashed",
            why: failure instanceof Error ? failure.message : "It met an error",
        });
    }
};
