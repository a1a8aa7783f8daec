import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import { after, afterEach, before } from "node:test";
import { launch, serve, Visitor } from "./browser.js";

/** Gives a file of tests a site and a browser. No test may leave an error on a page. */
export function useBrowser() {
    const world = { visitors: [] };
    before(async () => {
        [world.site, world.browser] = await Promise.all([serve(), launch()]);
    });
    afterEach(async () => {
        world.site.isDown = false;
        const visitors = world.visitors.splice(0);
        for (const visitor of visitors) await visitor.leave();
        assert.deepEqual(
            visitors.flatMap(({ errors }) => errors),
            [],
        );
    });
    after(async () => {
        await world.browser.close();
        world.site.close();
        fs.rmSync(scratch, { recursive: true });
    });
    world.arrive = async (query, options) => {
        world.visitors.push(await Visitor.arrive(world.browser, world.site, query, options));
        return world.visitors.at(-1);
    };
    return world;
}

const scratch = fs.mkdtempSync(`${os.tmpdir()}/turtlemaze-web-`);

export function scratchFile(name, contents = "") {
    fs.writeFileSync(`${scratch}/${name}`, contents);
    return `${scratch}/${name}`;
}

/** What the desktop program prints, which the page must agree with. */
export function desktop(...words) {
    const { stdout, stderr, status } = spawnSync("build/release/turtlemaze", words, {
        input: "",
        maxBuffer: 1e8,
    });
    assert.ok(status === 0 || status === 1, `${stderr}`);
    return stdout.toString();
}

export const tiny = "+++++++\n+S    +\n+ +++ +\n+   +G+\n+++++++\n";

/** One winding corridor. With `rows` lanes of `width`, its goal is that many moves and turns away. */
export function corridor(rows, width) {
    const wall = "+".repeat(width);
    const lines = [];
    for (let row = 0; row < rows; ++row) {
        lines.push(" ".repeat(width));
        if (row + 1 < rows) lines.push(row % 2 ? ` ${wall.slice(1)}` : `${wall.slice(1)} `);
    }
    lines[0] = `S${lines[0].slice(1)}`;
    lines.push(lines.pop().replace(rows % 2 ? / $/ : /^ /, "G"));
    return {
        text: [wall, ...lines, wall].map((line) => `+${line}+\n`).join(""),
        moves: rows * (width + 1) - 2,
    };
}
