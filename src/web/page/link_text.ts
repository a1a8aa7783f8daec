// An address and the Link that it stands for. docs/web.md has the format.
import type { Link, TextFile } from "../protocol";

const opening = "#1.";
/** Browsers and chat programs cut longer ones. */
const mostCharacters = 60_000;
const mostUnpackedBytes = 4_000_000;
const mostPrograms = 20;

async function transformed(bytes: BlobPart, stream: GenericTransformStream): Promise<Blob> {
    const reader = new Blob([bytes])
        .stream()
        .pipeThrough<Uint8Array<ArrayBuffer>>(stream)
        .getReader();
    const pieces: Uint8Array<ArrayBuffer>[] = [];
    for (let size = 0; size <= mostUnpackedBytes; ) {
        const { done, value } = await reader.read();
        if (done) return new Blob(pieces);
        pieces.push(value);
        size += value.length;
    }
    throw new RangeError();
}

/** Throws Error if it is too large. */
export async function addressOf({ fields, ...carried }: Link, page: string): Promise<string> {
    const query = new URLSearchParams(fields).toString().replaceAll("%2C", ",");
    const address = `${page.replace(/[?#].*/, "")}?${query}`;
    if (Object.keys(carried).length === 0) return address;
    const json = new Blob([JSON.stringify(carried)]);
    const packed =
        json.size > mostUnpackedBytes
            ? json
            : await transformed(json, new CompressionStream("deflate"));
    if (packed.size * (4 / 3) > mostCharacters) {
        throw new Error(
            "It is too large for a link. Save the maze or the program, and send the file.",
        );
    }
    const digits = btoa(String.fromCharCode(...new Uint8Array(await packed.arrayBuffer())));
    return address + opening + digits.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function asFile(file: TextFile): TextFile {
    const { name, text } = file;
    if (typeof text !== "string" || !/^(?!\.\.?$)[^/\0]{1,200}$/.test(name.toString()))
        throw new TypeError();
    return { name: name.toString(), text };
}

/** Throws Error with words for the user. */
export async function linkIn({ search, hash }: { search: string; hash: string }): Promise<Link> {
    const fields = [...new URLSearchParams(search)];
    const tooLarge = "It holds more than a link may. Ask for the file instead.";
    if (search.length + hash.length > mostCharacters + 2000) throw new Error(tooLarge);
    if (hash.length <= 1) return { fields };
    if (/^#([2-9]|\d\d+)\./.test(hash))
        throw new Error("It was made by a newer turtlemaze than this one.");
    try {
        const digits = atob(hash.slice(opening.length).replaceAll("-", "+").replaceAll("_", "/"));
        const bytes = Uint8Array.from(digits, (digit) => digit.charCodeAt(0));
        const json = await (await transformed(bytes, new DecompressionStream("deflate"))).text();
        const { maze, output, lesson, programs } = JSON.parse(json) as Link;
        if (programs && programs.length > mostPrograms) throw new RangeError();
        return {
            fields,
            maze: maze ? asFile(maze) : undefined,
            output: output ? asFile(output) : undefined,
            lesson: lesson ? asFile(lesson) : undefined,
            programs: programs?.map(asFile),
        };
    } catch (failure) {
        throw new Error(
            failure instanceof RangeError
                ? tooLarge
                : "The part after its # is damaged or cut short. Copy the whole link again.",
        );
    }
}
