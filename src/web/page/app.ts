import type { FrameRequest, Input, Message, Messages, Start } from "../protocol";
import { showBreakdown, showProgress } from "./elements";

// What long work gives way to.
const deliberate = new Set<Input["type"]>([
    "key",
    "operate",
    "release",
    "files",
    "paste",
    "run",
    "share",
]);

/** The app in its worker. One frame is under way at a time, and none while nothing moves. */
export class App {
    private readonly worker = new Worker(BUILT.worker);
    private readonly listeners = new Map<string, (message: never) => void>();
    private inputs: Input[] = [];
    private bell = "";
    private isBusy = true;
    private animation = 0;
    /** Of the last frame, if things have been moving since. */
    private lastTime: number | undefined;

    constructor() {
        this.worker.onmessage = ({ data }: MessageEvent<Message>) =>
            this.listeners.get(data.type)?.(data as never);
        this.worker.onerror = () => showBreakdown("Part of the page could not be loaded.");
        this.on("crashed", ({ why }) =>
            showBreakdown(`turtlemaze has stopped: ${why}. Your program and edits are kept.`),
        );
        this.on("progress", ({ fraction }) => showProgress("Working…", fraction));
        this.on("frameEnded", ({ wantsAnother }) => this.endFrame(wantsAnother));
    }

    on<Type extends keyof Messages>(type: Type, listener: (message: Messages[Type]) => void): void {
        this.listeners.set(type, listener);
    }

    start(start: Start): void {
        this.requestFrame(start);
    }

    send(input: Input): void {
        if (input.type === "move" && this.inputs.at(-1)?.type === "move") this.inputs.pop();
        this.inputs.push(input);
        if (!this.isBusy) {
            this.requestFrame();
        } else if (deliberate.has(input.type)) {
            URL.revokeObjectURL(this.bell);
            this.bell = "";
        }
    }

    fail(title: string, why: string): void {
        this.send({ type: "fail", title, why });
    }

    private requestFrame(start?: Start): void {
        cancelAnimationFrame(this.animation);
        const now = performance.now();
        // After a stall the turtle carries on from where it was, and does not leap.
        const seconds = Math.min(0.25, (now - (this.lastTime ?? now)) / 1000);
        this.lastTime = now;
        this.bell ||= URL.createObjectURL(new Blob([" "], { type: "text/plain" }));
        const request: FrameRequest = { start, seconds, inputs: this.inputs, bell: this.bell };
        this.worker.postMessage(request);
        this.inputs = [];
        this.isBusy = true;
    }

    private endFrame(wantsAnother: boolean): void {
        this.isBusy = false;
        showProgress("Working…");
        if (!wantsAnother) this.lastTime = undefined;
        if (this.inputs.length > 0) this.requestFrame();
        else if (wantsAnother) this.animation = requestAnimationFrame(() => this.requestFrame());
    }
}
