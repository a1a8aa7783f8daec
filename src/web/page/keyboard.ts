import type { App } from "./app";
import { stage } from "./elements";

const namedKeys =
    /^(Arrow(Left|Right|Up|Down)|Page(Up|Down)|Home|End|Enter|Escape|Backspace|F1|F5)$/;
// With Ctrl, the browser keeps all others. Ctrl+V comes as a paste.
const keysWithCtrl = "coszy";

/** As the window reads it: by what it types, or else by its place on a US keyboard. */
function keyOf(event: KeyboardEvent): string | undefined {
    const { key, code } = event;
    if (/^Digit\d$/.test(code) && !event.shiftKey) return code.slice(-1);
    if (namedKeys.test(key)) return key;
    if (/^[a-z0-9 +=?-]$/i.test(key)) return key.toLowerCase();
    return /^Key/.test(code) && /^\p{L}$/u.test(key) ? code.slice(-1).toLowerCase() : undefined;
}

/** Whether keys and pastes are meant for the editor or a dialog. */
export function isForThePage({ target }: Event): boolean {
    return target instanceof Element && target.closest("#python, dialog") !== null;
}

function onKey(app: App, event: KeyboardEvent): void {
    const key = keyOf(event);
    const ctrl = event.ctrlKey || event.metaKey;
    if (!key || event.altKey || isForThePage(event)) return;
    if (ctrl && (!keysWithCtrl.includes(key) || (event.shiftKey && key !== "z"))) return;
    const target = event.target as HTMLElement;
    const { control, kind } = target.dataset;
    const presses = (key === "Enter" || key === " ") && !stage.classList.contains("typing");
    if (presses && target.matches("button, input")) return; // which comes back as a click
    event.preventDefault();
    const steers = key.startsWith("Arrow") && !event.shiftKey && kind !== "button";
    if (control && (steers || (kind === "board" && key === "Enter"))) {
        app.send({ type: "operate", control, key });
    } else if (ctrl && event.shiftKey) {
        app.send({ type: "key", key: "y", ctrl }); // redo, as a Mac has it
    } else {
        app.send({
            type: "key",
            key,
            ctrl,
            shift: event.shiftKey && /Arrow(Left|Right)/.test(key),
        });
    }
}

export function listenToKeys(app: App): void {
    document.addEventListener("keydown", (event) => onKey(app, event));
    // A click with no pointer behind it is the keyboard's or a screen reader's.
    stage.addEventListener("click", ({ detail, target }) => {
        const { control } = (target as HTMLElement).dataset;
        if (control && detail === 0) app.send({ type: "operate", control, key: "Enter" });
    });
}
