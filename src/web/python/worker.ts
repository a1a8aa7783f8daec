// Runs programs in Pyodide. Where the desktop forks for each run, this copies back Python's memory.
import { loadPyodide, type PyodideAPI } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import type { PythonRan, PythonRun } from "../protocol";
import { type FileSystem, remove, writeFile } from "../worker/memory_files";
import driver from "./driver.py";

/** What is used of Emscripten's module under Pyodide. */
interface Runtime {
    HEAPU8: Uint8Array;
    FS: FileSystem & {
        streams: (object | null)[];
        open(path: string, flags: string | number, mode?: number): object;
        close(stream: object): void;
    };
    stackSave(): number;
    stackRestore(pointer: number): void;
    stringToNewUTF8(text: string): number;
    _PyRun_SimpleString(source: number): number;
}

const environment = {
    HOME: "/tmp",
    TMPDIR: "/tmp",
    TURTLEMAZE_EVENTS: "1",
    NO_COLOR: "1",
    PYTHONUNBUFFERED: "1",
    PYTHONDONTWRITEBYTECODE: "1",
    PYTHONHASHSEED: "0",
    PYTHONINSPECT: "",
};
const mostMemory = 2 ** 30;
const sigterm = 15;

/** What one run prints and opens, and whether it must be stopped. */
class Watch {
    readonly opened = new Set<string>();
    readonly pieces: Uint8Array<ArrayBuffer>[] = [];
    end: PythonRan["end"] = "exited";
    private readonly decoder = new TextDecoder();
    private readonly eventLine: RegExp;
    private readonly deadline: number;
    private events = 0;
    private bytes = 0;
    private polls = 0;
    private isSignalled = false;

    constructor(private readonly run: PythonRun) {
        this.eventLine = new RegExp(`^@(?:${run.eventWords.join("|")})(?= |$)`, "gm");
        this.deadline = Date.now() + run.seconds * 1000;
    }

    print(piece: Uint8Array): void {
        if (this.end === "tooMuch") return;
        this.pieces.push(piece.slice(0, this.run.mostBytes));
        this.bytes += piece.length;
        this.events += this.decoder.decode(piece).match(this.eventLine)?.length ?? 0;
        if (this.bytes > this.run.mostBytes || this.events > this.run.mostEvents)
            this.end = "tooMuch";
    }

    /** Python asks for this every few instructions. */
    signal(): number {
        if (this.end === "exited" && ++this.polls % 64 === 0 && Date.now() > this.deadline)
            this.end = "timedOut";
        if (this.end === "exited" || this.isSignalled) return 0;
        this.isSignalled = true;
        return sigterm;
    }
}

class Python {
    private readonly runtime: Runtime;
    private readonly stackTop: number;
    private readonly blank: Uint8Array;
    /** With the launcher loaded and one program compiled. */
    private prepared?: { code: string; memory: Uint8Array };
    private watch?: Watch;

    constructor(pyodide: PyodideAPI) {
        this.runtime = (pyodide as unknown as { _module: Runtime })._module;
        const { FS } = this.runtime;
        const write = (piece: Uint8Array): number => {
            this.watch?.print(piece);
            return piece.length;
        };
        pyodide.setStdout({ write });
        pyodide.setStderr({ write });
        const signals = Object.defineProperty({}, 0, {
            get: () => this.watch?.signal() ?? 0,
            set: () => {},
        });
        pyodide.setInterruptBuffer(signals as Int32Array);
        const open = FS.open;
        FS.open = (path, ...rest) => {
            this.watch?.opened.add(`${path}`);
            return open(path, ...rest);
        };
        FS.writeFile("/lib/driver.py", new TextEncoder().encode(driver));
        this.execute("import sys; sys.path[0] = '/lib'; import driver");
        this.stackTop = this.runtime.stackSave();
        this.blank = this.runtime.HEAPU8.slice();
    }

    async run(run: PythonRun): Promise<PythonRan> {
        let status = 0;
        const watch = new Watch(run);
        try {
            this.prepare(run);
            this.watch = watch;
            this.execute("driver.run()");
        } catch (failure) {
            const { name, status: exitStatus } = failure as { name?: string; status?: number };
            if (name === "ExitStatus") status = exitStatus ?? 0;
            else
                watch.end = name === "RangeError" || name === "InternalError" ? "tooDeep" : "broke";
        }
        this.watch = undefined;
        const output = new Uint8Array(await new Blob(watch.pieces).arrayBuffer());
        return { end: watch.end, status, output, opened: [...watch.opened] };
    }

    private execute(source: string): void {
        if (this.runtime._PyRun_SimpleString(this.runtime.stringToNewUTF8(source)) !== 0)
            throw new Error(source);
    }

    private prepare(run: PythonRun): void {
        const { FS } = this.runtime;
        for (const stream of FS.streams) if (stream) FS.close(stream);
        FS.chdir("/");
        for (const folder of ["/home", "/kit", "/given", "/tmp"]) remove(FS, folder);
        FS.mkdirTree("/tmp");
        for (const [path, bytes] of Object.entries({ ...run.code, ...run.given }))
            writeFile(FS, path, bytes);
        FS.chdir(run.program.slice(0, run.program.lastIndexOf("/")));
        FS.open("/kit/answers", "r");
        FS.open("/dev/stdout", "w");
        FS.open("/dev/stderr", "w");

        const decoder = new TextDecoder();
        const code = JSON.stringify([
            run.program,
            Object.entries(run.code).map(([path, bytes]) => [path, decoder.decode(bytes)]),
        ]);
        this.runtime.stackRestore(this.stackTop);
        if (this.prepared?.code === code) {
            this.runtime.HEAPU8.set(this.prepared.memory);
            FS.open("/dev/stdout", "w"); // the launcher's own copy of it
        } else {
            this.runtime.HEAPU8.set(this.blank);
            this.execute(`driver.prepare(${JSON.stringify(run.program)})`);
            this.prepared = { code, memory: this.runtime.HEAPU8.slice() };
        }
    }
}

/** So that a program which hoards gets a MemoryError, before the browser ends the tab. */
function limitMemory(): void {
    const { grow } = WebAssembly.Memory.prototype;
    WebAssembly.Memory.prototype.grow = function (pages: number): number {
        if (this.buffer.byteLength + pages * 65_536 > mostMemory)
            throw new RangeError("Out of memory");
        return grow.call(this, pages);
    };
}

self.onmessage = async ({ data: [wasm, library], ports: [page] }: MessageEvent<ArrayBuffer[]>) => {
    try {
        limitMemory();
        self.fetch = async (address) =>
            `${address}`.endsWith(".wasm")
                ? new Response(wasm, { headers: { "Content-Type": "application/wasm" } })
                : new Response(library);
        const python = new Python(
            await loadPyodide({
                indexURL: "file:///",
                lockFileContents: JSON.stringify({ info, packages: {} }),
                packageBaseUrl: "file:///",
                createPyodideModule,
                jsglobals: {},
                env: environment,
            }),
        );
        page.onmessage = async ({ data }: MessageEvent<PythonRun>) =>
            page.postMessage(await python.run(data));
        page.postMessage("ready");
    } catch (failure) {
        console.error(failure);
        page.postMessage("failed");
    }
};
