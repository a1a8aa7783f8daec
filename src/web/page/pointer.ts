import type { App } from "./app";
import { stage } from "./elements";

interface Place {
    x: number;
    y: number;
}

const zoomOfNotch = 1.25;
const [left, right, middle] = [0, 1, 2];
const buttons = [left, middle, right]; // in the browser's order

function placeOf(event: MouseEvent): Place {
    const { x, y } = stage.getBoundingClientRect();
    return { x: (event.clientX - x) * devicePixelRatio, y: (event.clientY - y) * devicePixelRatio };
}

/** One finger is the left button. Two are the middle one, which pans, and the wheel. */
class Fingers {
    private readonly places = new Map<number, Place>();
    /** Until all have lifted. */
    private isPinching = false;
    private spread = 0;

    constructor(private readonly app: App) {}

    land(id: number, place: Place): void {
        this.places.set(id, place);
        this.isPinching ||= this.places.size > 1;
        if (!this.isPinching) this.app.send({ type: "press", ...place, button: left });
        else this.grip();
    }

    move(id: number, place: Place): void {
        if (!this.places.has(id)) return;
        this.places.set(id, place);
        if (!this.isPinching) this.app.send({ type: "move", ...place });
        if (this.places.size < 2) return;
        const { centre, spread } = this.span();
        this.app.send({ type: "move", ...centre });
        const notches = Math.log(spread / this.spread) / Math.log(zoomOfNotch);
        if (Math.abs(notches) < 0.1) return;
        this.app.send({ type: "letGo" });
        this.app.send({ type: "wheel", ...centre, notches });
        this.grip();
    }

    lift(id: number, place?: Place): void {
        this.places.delete(id);
        if (place && !this.isPinching) this.app.send({ type: "release", ...place, button: left });
        this.app.send({ type: "letGo" });
        this.app.send({ type: "leave" });
        this.isPinching &&= this.places.size > 0;
    }

    private grip(): void {
        if (this.places.size < 2) return;
        const { centre, spread } = this.span();
        this.spread = spread;
        this.app.send({ type: "press", ...centre, button: middle });
    }

    private span(): { centre: Place; spread: number } {
        const [one, other] = this.places.values();
        return {
            centre: { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 },
            spread: Math.max(1, Math.hypot(one.x - other.x, one.y - other.y)),
        };
    }
}

function listenToWheel(app: App): void {
    let unsent = 0;
    const onWheel = (event: WheelEvent): void => {
        // In a course's page, the wheel scrolls that page until the reader has clicked here.
        if (parent !== window && !document.hasFocus() && !event.ctrlKey) return;
        event.preventDefault();
        // A trackpad's pinch comes as a fine wheel with Ctrl.
        const forOneNotch =
            event.deltaMode !== WheelEvent.DOM_DELTA_PIXEL ? 3 : event.ctrlKey ? 30 : 100;
        unsent -= event.deltaY / forOneNotch;
        if (Math.abs(unsent) < 0.3) return; // which is too little to scroll a list
        app.send({ type: "wheel", ...placeOf(event), notches: Math.max(-3, Math.min(3, unsent)) });
        unsent = 0;
    };
    stage.addEventListener("wheel", onWheel, { passive: false });
}

export function listenToPointer(app: App): void {
    const fingers = new Fingers(app);
    const on = (
        type: `pointer${"down" | "move" | "up" | "cancel"}`,
        finger: (id: number, place: Place) => void,
        mouse: (place: Place, button: number) => void,
    ): void =>
        stage.addEventListener(type, (event) => {
            if (event.pointerType === "touch") finger(event.pointerId, placeOf(event));
            else if (event.button < buttons.length) mouse(placeOf(event), buttons[event.button]);
        });
    stage.addEventListener("pointerdown", (event) => stage.setPointerCapture(event.pointerId));
    on(
        "pointerdown",
        (id, place) => fingers.land(id, place),
        (place, button) => app.send({ type: "press", ...place, button }),
    );
    on(
        "pointermove",
        (id, place) => fingers.move(id, place),
        (place) => app.send({ type: "move", ...place }),
    );
    on(
        "pointerup",
        (id, place) => fingers.lift(id, place),
        (place, button) => app.send({ type: "release", ...place, button }),
    );
    on(
        "pointercancel",
        (id) => fingers.lift(id),
        () => app.send({ type: "letGo" }),
    );
    stage.addEventListener("pointerleave", () => app.send({ type: "leave" }));
    // A button that is clicked must not keep the focus, or Space would press it again.
    stage.addEventListener("mousedown", (event) => {
        event.preventDefault();
        stage.focus({ preventScroll: true });
    });
    stage.addEventListener("contextmenu", (event) => event.preventDefault());
    addEventListener("blur", () => app.send({ type: "letGo" }));
    listenToWheel(app);
}
