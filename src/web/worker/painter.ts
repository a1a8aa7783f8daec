import type { Box } from "../protocol";

/** Part of a maze, with a texel for each square or block of squares. */
interface Grid {
    texels: Uint8Array<ArrayBuffer>;
    columns: number;
    rows: number;
    firstColumn: number;
    firstRow: number;
    x: number;
    y: number;
    side: number;
    /** How far thin walls, which are the even rows and columns, shrink from each side. */
    wallInset: number;
    frame: Box;
    radius: number;
}

// In the order of `enum Font`. The browser finds a font of its own for what ours lack.
const fontLists = [
    "face0, face2, sans-serif",
    "face1, face0, face2, sans-serif",
    "face2, face0, monospace",
    "face3, face2, face0, monospace",
];

function newContext(): OffscreenCanvasRenderingContext2D {
    return new OffscreenCanvas(1, 1).getContext("2d") as OffscreenCanvasRenderingContext2D;
}

function resize({ canvas }: OffscreenCanvasRenderingContext2D, width: number, height: number) {
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;
}

function cssColour(packed: number): string {
    return `#${packed.toString(16).padStart(8, "0")}`;
}

/** Draws the shapes of a scene, which host/painting.cpp has already put into pixels. */
export class Painter {
    private readonly context = newContext();
    private readonly ruler = newContext();
    private readonly texels = newContext();
    private readonly stretched = newContext();
    private font = "";

    advanceOf(character: number, font: number): number {
        const size = 1000;
        this.ruler.font = `${size}px ${fontLists[font]}`;
        return this.ruler.measureText(String.fromCodePoint(character)).width / size;
    }

    begin(width: number, height: number, background: number): void {
        resize(this.context, width, height);
        this.context.lineCap = "round";
        this.context.textRendering = "geometricPrecision"; // or hinting changes the widths
        this.context.save();
        this.font = "";
        this.box(0, 0, width, height, background, 0, 0);
    }

    finish(): ImageBitmap {
        this.context.restore();
        return this.context.canvas.transferToImageBitmap();
    }

    box(
        x: number,
        y: number,
        width: number,
        height: number,
        colour: number,
        radius: number,
        stroke: number,
    ): void {
        const { context } = this;
        context[stroke > 0 ? "strokeStyle" : "fillStyle"] = cssColour(colour);
        if (radius === 0 && stroke === 0) {
            context.fillRect(x, y, width, height);
            return;
        }
        const inset = stroke / 2;
        context.beginPath();
        context.roundRect(
            x + inset,
            y + inset,
            width - stroke,
            height - stroke,
            Math.max(0, radius - inset),
        );
        context.lineWidth = stroke;
        if (stroke > 0) context.stroke();
        else context.fill();
    }

    line(
        fromX: number,
        fromY: number,
        toX: number,
        toY: number,
        width: number,
        colour: number,
    ): void {
        const { context } = this;
        context.strokeStyle = cssColour(colour);
        context.lineWidth = width;
        context.beginPath();
        context.moveTo(fromX, fromY);
        context.lineTo(toX, toY);
        context.stroke();
    }

    polygon(corners: Float32Array, colour: number): void {
        const { context } = this;
        context.fillStyle = cssColour(colour);
        context.beginPath();
        for (let at = 0; at < corners.length; at += 2) context.lineTo(corners[at], corners[at + 1]);
        context.fill();
    }

    text(words: string, x: number, y: number, font: number, size: number, colour: number): void {
        const wanted = `${size}px ${fontLists[font]}`;
        if (wanted !== this.font) this.context.font = this.font = wanted;
        this.context.fillStyle = cssColour(colour);
        this.context.fillText(words, x, y);
    }

    clip(x: number, y: number, width: number, height: number): void {
        this.context.beginPath();
        this.context.rect(x, y, width, height);
        this.context.clip();
    }

    unclip(): void {
        this.context.restore();
        this.context.save();
        this.font = "";
    }

    grid(grid: Grid): void {
        const { context } = this;
        const { columns, rows, frame, texels } = grid;
        resize(this.texels, columns, rows);
        const bytes = new Uint8ClampedArray(texels.buffer, texels.byteOffset, texels.length);
        this.texels.putImageData(new ImageData(bytes, columns, rows), 0, 0);
        context.save();
        context.beginPath();
        context.roundRect(frame.x, frame.y, frame.width, frame.height, grid.radius);
        context.clip();
        if (grid.wallInset > 0) this.drawThinWalls(grid);
        else this.drawSquares(grid);
        context.restore();
    }

    private drawSquares({ columns, rows, x, y, side }: Grid): void {
        const { context, stretched } = this;
        const whole = Math.ceil(side - 0.001);
        let source = this.texels.canvas;
        // Squares of a fraction of a pixel more would beat against the pixels, or else blur.
        context.imageSmoothingEnabled = whole - side > 0.001;
        if (context.imageSmoothingEnabled && whole > 1) {
            resize(stretched, columns * whole, rows * whole);
            stretched.imageSmoothingEnabled = false;
            stretched.drawImage(source, 0, 0, columns * whole, rows * whole);
            source = stretched.canvas;
        }
        context.drawImage(source, x, y, Math.max(2, columns * side), Math.max(2, rows * side));
    }

    /** Each column is stretched to its width, and then each row to its height. */
    private drawThinWalls(grid: Grid): void {
        const { context, stretched } = this;
        const edge = (origin: number, first: number, index: number): number =>
            Math.round(
                origin + index * grid.side + ((first + index) % 2 ? -1 : 1) * grid.wallInset,
            );
        const { width } = context.canvas;
        resize(stretched, width, grid.rows);
        stretched.imageSmoothingEnabled = context.imageSmoothingEnabled = false;
        for (let column = 0; column < grid.columns; ++column) {
            const [left, right] = [0, 1].map((next) =>
                edge(grid.x, grid.firstColumn, column + next),
            );
            stretched.drawImage(
                this.texels.canvas,
                column,
                0,
                1,
                grid.rows,
                left,
                0,
                right - left,
                grid.rows,
            );
        }
        for (let row = 0; row < grid.rows; ++row) {
            const [top, bottom] = [0, 1].map((next) => edge(grid.y, grid.firstRow, row + next));
            context.drawImage(stretched.canvas, 0, row, width, 1, 0, top, width, bottom - top);
        }
    }
}
