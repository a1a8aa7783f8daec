// All that the page keeps in the browser. docs/web.md lists the keys.
import type { App } from "./app";

const prefix = "turtlemaze.";

/** A browser may refuse its storage altogether, as to a frame in another site's page. */
function storage(): Storage | undefined {
    try {
        return localStorage;
    } catch {
        return undefined;
    }
}

export function recall(key: string): string | null {
    return storage()?.getItem(prefix + key) ?? null;
}

/** Returns whether it is kept. */
export function keep(key: string, text: string): boolean {
    try {
        localStorage.setItem(prefix + key, text);
        return true;
    } catch {
        return false;
    }
}

export function forget(key: string): void {
    storage()?.removeItem(prefix + key);
}

/** The rest of each key that begins so, in order. */
export function keysAfter(opening: string): string[] {
    const keys = Object.keys(storage() ?? {}).filter((key) => key.startsWith(prefix + opening));
    return keys.map((key) => key.slice((prefix + opening).length)).sort();
}

/** Holds the lock until `release` is called or the tab ends. Nothing if another tab has it. */
function claim(key: string): Promise<{ release: () => void } | undefined> {
    if (!navigator.locks) return Promise.resolve({ release: () => {} });
    return new Promise((give) => {
        const hold = (lock: Lock | null) =>
            lock ? new Promise<void>((release) => give({ release })) : give(undefined);
        navigator.locks
            .request(prefix + key, { ifAvailable: true }, hold)
            .catch(() => give(undefined));
    });
}

/** Keeps this tab's unsaved edits of a maze. Returns those that a closed tab left behind. */
export async function serveRecovery(app: App): Promise<string | null> {
    let own = `unsaved.${Date.now()}-${crypto.getRandomValues(new Uint32Array(1))[0]}`;
    await claim(own);
    app.on("dropUnsaved", () => forget(own));
    app.on("keepUnsaved", ({ task, text }) => {
        const failure = keep(own, text) ? undefined : "The browser has no room for it.";
        app.send({ type: "reply", task, failure });
    });
    for (const key of keysAfter("unsaved.")
        .reverse()
        .map((rest) => `unsaved.${rest}`)) {
        const lock = await claim(key);
        if (!lock) continue;
        app.on("settleLeftBehind", ({ isAdopted }) => {
            if (isAdopted) own = key;
            else lock.release();
        });
        return recall(key);
    }
    return null;
}
