// Each control in the picture has an unseen element over it, for the keyboard and screen readers.
import type { Box, Control } from "../protocol";
import { element, setText, stage } from "./elements";

const layer = element("controls");
const cursor = element("cursor");
const shown = new Map<string, { target: HTMLElement; described: string }>();

function place({ style }: HTMLElement, box: Box): void {
    const css = (pixels: number): string => `${pixels / devicePixelRatio}px`;
    Object.assign(style, {
        left: css(box.x),
        top: css(box.y),
        width: css(box.width),
        height: css(box.height),
    });
}

function create(control: Control): HTMLElement {
    const target = document.createElement(control.kind === "button" ? "button" : "div");
    target.dataset.control = control.id;
    target.dataset.kind = control.kind;
    target.tabIndex = 0;
    if (control.kind !== "button")
        target.role = control.kind === "slider" ? "slider" : "application";
    return target;
}

function update(target: HTMLElement, control: Control): void {
    place(target, control.box);
    target.ariaLabel = control.name;
    target.ariaDescription =
        control.kind === "board"
            ? "The arrow keys point at a square, and Enter clicks it."
            : control.tooltip || null;
    target.ariaPressed = control.isOn ? "true" : null;
    target.ariaValueNow = control.share === undefined ? null : `${Math.round(control.share * 100)}`;
}

function showCursor(controls: Control[]): void {
    const focused = controls.find(({ id }) => shown.get(id)?.target === document.activeElement);
    cursor.hidden = !focused?.cursor;
    if (focused?.cursor) place(cursor, focused.cursor.box);
    setText(element("cursor-words"), focused?.cursor?.words ?? "");
}

export function showControls(controls: Control[]): void {
    const focused = document.activeElement;
    const hadFocus = layer.contains(focused);
    for (const [id, { target }] of shown) {
        if (controls.some((control) => control.id === id && control.kind === target.dataset.kind))
            continue;
        target.remove();
        shown.delete(id);
    }
    controls.forEach((control, index) => {
        const { target, described } = shown.get(control.id) ?? { target: create(control) };
        const describedNow = JSON.stringify(control);
        if (describedNow !== described) update(target, control);
        shown.set(control.id, { target, described: describedNow });
        if (layer.children[index] !== target)
            layer.insertBefore(target, layer.children[index] ?? null);
    });
    // From the stage, Tab goes on to the first control of whatever has opened.
    if (hadFocus && document.activeElement !== focused) {
        (focused?.isConnected ? (focused as HTMLElement) : stage).focus({ preventScroll: true });
    }
    showCursor(controls);
}
