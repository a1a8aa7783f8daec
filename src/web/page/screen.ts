import type { Picture } from "../protocol";
import type { App } from "./app";
import { showControls } from "./controls";
import { element, setText, stage } from "./elements";

const canvas = element<HTMLCanvasElement>("picture");
const context = canvas.getContext("bitmaprenderer") as ImageBitmapRenderingContext;
let theme = "";
let lastNarrated = 0;

/** Keeps one of the canvas's pixels to each of the screen's, at any zoom and on any monitor. */
export function followSize(app: App): void {
    const tellSize = (): void => {
        const { width, height } = stage.getBoundingClientRect();
        const ratio = devicePixelRatio;
        if (width > 0 && height > 0) {
            app.send({
                type: "resize",
                x: Math.round(width * ratio),
                y: Math.round(height * ratio),
                ratio,
            });
        }
    };
    const followRatio = (): void => {
        tellSize();
        matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener(
            "change",
            followRatio,
            { once: true },
        );
    };
    followRatio();
    new ResizeObserver(tellSize).observe(stage);
}

function showTheme(picture: Picture): void {
    theme = picture.theme;
    document.documentElement.dataset.theme = theme;
    for (const [name, colour] of Object.entries(picture.colours)) {
        document.documentElement.style.setProperty(`--${name}`, colour);
    }
}

function narrate({ narration, notice, words, isPlaying }: Picture): void {
    // While it plays, sentences come faster than they can be said.
    if (!isPlaying || performance.now() - lastNarrated > 4000) {
        lastNarrated = performance.now();
        setText(element("narration"), narration);
    }
    setText(element("notice"), notice);
    setText(element("words"), words.join("\n"));
}

export function showPicture(picture: Picture): void {
    const { width, height } = picture.bitmap;
    if (canvas.width !== width || canvas.height !== height)
        Object.assign(canvas, { width, height });
    canvas.style.width = `${width / devicePixelRatio}px`;
    canvas.style.height = `${height / devicePixelRatio}px`;
    context.transferFromImageBitmap(picture.bitmap);
    if (document.title !== picture.title) document.title = picture.title;
    if (theme !== picture.theme) showTheme(picture);
    document.body.classList.toggle("presenting", picture.isPresenting);
    stage.classList.toggle("typing", picture.isTyping);
    showControls(picture.controls);
    narrate(picture);
}
