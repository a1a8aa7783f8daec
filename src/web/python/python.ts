// The page's side of Python: it fetches Pyodide, and keeps it in a frame that can reach nothing.
import type { App } from "../page/app";
import { showProgress } from "../page/elements";
import type { PythonRan, PythonRun } from "../protocol";

// The frame has no origin, and so no storage. Its worker inherits a policy that allows no request.
const frameSource = `<meta http-equiv="Content-Security-Policy"
 content="default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; worker-src blob:">
<script>onmessage = ({ data: [script, ...parts], ports }) =>
    new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" }))).postMessage(parts, [...ports]);
</script>`;
/** For a run that is past its time and cannot stop itself, or that nobody waits for any more. */
const graceSeconds = 2;

async function fetchParts(): Promise<ArrayBuffer[]> {
    const total = BUILT.python.reduce((sum, { bytes }) => sum + bytes, 0);
    let arrived = 0;
    const counter = () =>
        new TransformStream<Uint8Array>({
            transform(piece, next) {
                arrived += piece.length;
                showProgress("Fetching Python…", arrived / total);
                next.enqueue(piece);
            },
        });
    const fetchPart = async ({ name }: { name: string }): Promise<ArrayBuffer> => {
        const { ok, body } = await fetch(name);
        if (!ok || !body) throw new Error();
        return new Response(body.pipeThrough(counter())).arrayBuffer();
    };
    showProgress("Fetching Python…", 0);
    const parts = await Promise.allSettled(BUILT.python.map(fetchPart));
    showProgress("Fetching Python…");
    return parts.map((part) => {
        if (part.status === "fulfilled") return part.value;
        throw new Error(
            "Python could not be fetched. It needs the network the first time: check that, and press Run again.",
        );
    });
}

class Interpreter {
    private readonly frame = document.createElement("iframe");
    private readonly channel = new MessageChannel();
    private giveUp?: () => void;
    isEnded = false;

    async start(parts: ArrayBuffer[]): Promise<void> {
        const { frame } = this;
        Object.assign(frame, { hidden: true, title: "Python", srcdoc: frameSource });
        frame.sandbox.add("allow-scripts");
        frame.onload = () => frame.contentWindow?.postMessage(parts, "*", [this.channel.port2]);
        document.body.append(frame);
        if ((await this.nextAnswer(120)) === "ready") return;
        this.end();
        throw new Error(
            "Python cannot start in this browser. Try a newer one, or the desktop program.",
        );
    }

    async run(run: PythonRun): Promise<PythonRan> {
        this.channel.port1.postMessage(run);
        const ran = (await this.nextAnswer(run.seconds + graceSeconds)) as PythonRan | undefined;
        if (!ran || ran.end === "broke") this.end();
        return ran ?? { end: "timedOut", status: 0, output: new Uint8Array(), opened: [] };
    }

    end(): void {
        this.isEnded = true;
        this.frame.remove();
        this.giveUp?.();
    }

    private nextAnswer(seconds: number): Promise<unknown> {
        return new Promise((give) => {
            const timer = setTimeout(give, seconds * 1000);
            this.giveUp = () => give(undefined);
            this.channel.port1.onmessage = ({ data }) => {
                clearTimeout(timer);
                give(data);
            };
        });
    }
}

export function servePython(app: App): void {
    let parts: ArrayBuffer[] | undefined;
    let interpreter: Interpreter | undefined;
    let queue = Promise.resolve();
    let running: number | undefined;
    const wanted = new Set<number>();

    const perform = async (task: number, run: PythonRun): Promise<void> => {
        parts ??= await fetchParts();
        if (wanted.has(task) && (!interpreter || interpreter.isEnded)) {
            interpreter = new Interpreter();
            showProgress("Starting Python…", 0);
            await interpreter.start(parts).finally(() => showProgress("Starting Python…"));
        }
        if (!wanted.has(task) || !interpreter) return;
        running = task;
        const ran = await interpreter.run(run);
        running = undefined;
        if (wanted.delete(task)) app.send({ type: "ran", task, ran });
    };
    app.on("runPython", ({ task, run }) => {
        wanted.add(task);
        queue = queue
            .then(() => perform(task, run))
            .catch(({ message }: Error) => app.send({ type: "reply", task, failure: message }));
    });
    app.on("stopPython", ({ task }) => {
        wanted.delete(task);
        // A short run ends sooner than Python could start again.
        setTimeout(() => running === task && interpreter?.end(), 400);
    });
}
