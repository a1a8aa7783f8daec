// The page does what the window does, with the same answers.
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { corridor, desktop, scratchFile, tiny, useBrowser } from "./helpers.js";

const world = useBrowser();

test("every search of every bundled maze has the desktop's counts", async () => {
    const labels = {
        recursive: "Recursive",
        dfs: "Stack (DFS)",
        bfs: "Queue (BFS)",
        dijkstra: "Dijkstra",
        astar: "A*",
        greedy: "Greedy",
        wall: "Wall follower",
        deepening: "Iterative deepening",
        bidirectional: "Both ends",
        jump: "Jump points",
    };
    const visitor = await world.arrive("?maze=garden&step=0");
    const mazes = fs.readdirSync("mazes");
    assert.ok(mazes.length >= 15);
    for (const maze of mazes) {
        await visitor.visit(`?maze=${maze}&a=jump&step=0`);
        for (const [index, [name, label]] of [...Object.entries(labels).entries()].reverse()) {
            await visitor.press(...(index < 9 ? [`${index + 1}`] : []), "End");
            if (name === "jump" && JSON.parse(desktop("info", maze, "--json")).highest_cost > 1)
                continue;
            const { solved, moves, ending, expanded } = JSON.parse(
                desktop("solve", maze, "-a", name, "--json"),
            );
            await visitor.titleIs(
                `${maze} — ${label} — ${solved ? `solved in ${moves} moves` : ending}`,
            );
            await visitor.says(
                "words",
                new RegExp(`^(explored|all rounds)\\n${expanded.toLocaleString("en")}$`, "m"),
            );
        }
    }
});

test("hotkeys play, step and switch modes", async () => {
    const visitor = await world.arrive("?maze=garden");
    for (const [key, state] of [
        ["3", "exploring"],
        ["Space", "paused"],
        ["d", "driving"],
        ["e", "editing"],
        ["p", "predicting"],
    ]) {
        await visitor.press(key);
        await visitor.titleIs(`garden.txt — Queue (BFS) — ${state}`);
    }
    await visitor.press("Escape", "Home", "ArrowRight", "PageDown", "PageDown", "ArrowLeft");
    await visitor.says("words", /^step 2 of/m);
});

test("a maze opens by a drop, the picker and a paste, however it was saved", async () => {
    const visitor = await world.arrive("?a=bfs");
    const solved = async (name, moves = 6) => {
        await visitor.titleIs(new RegExp(`^${name} —`));
        await visitor.press("End");
        await visitor.titleIs(`${name} — Queue (BFS) — solved in ${moves} moves`);
    };
    await visitor.drop({ "<b>é.txt": tiny });
    await solved("<b>é.txt");
    await visitor.pick(
        "notepad.txt",
        Buffer.from(`\ufeff${tiny.replaceAll("\n", "\r\n")}`, "utf16le"),
    );
    await solved("notepad.txt");
    const picture = scratchFile("drawn.png");
    desktop("convert", scratchFile("tiny.txt", tiny), "-o", picture);
    await visitor.pick("drawn.png", fs.readFileSync(picture));
    await solved("drawn.png", JSON.parse(desktop("solve", picture, "-a", "bfs", "--json")).moves);
    await visitor.page.evaluate((text) => navigator.clipboard.writeText(text), tiny);
    await visitor.press("Control+v");
    await solved("pasted maze");

    await visitor.pick("junk.bin", Buffer.alloc(999));
    await visitor.says("notice", /junk.bin: It is a binary file/);
    await visitor.drop({ "main.cpp": "int main() { return 0; }\n" });
    await visitor.says("notice", /runs only Python.*desktop program/);
    await visitor.titleIs(/^pasted maze —/);
});

test("an output is checked, and so is a class's", async () => {
    const visitor = await world.arrive("?maze=loops&a=bfs");
    const [right, wrong] = ["bfs", "dfs"].map((name) =>
        desktop("solve", "loops", "-a", name, "--show", "visits"),
    );
    await visitor.drop({ "ada.txt": right });
    await visitor.endsSaying("narration", /^A match/);
    await visitor.drop({ "ada.txt": right, "bob.txt": wrong });
    await visitor.says("words", /^1 of 2 pass$/m);
});

test("what is saved is what the desktop saves", async () => {
    const visitor = await world.arrive("?maze=swamp&a=astar&step=end");
    const exported = (kind) =>
        visitor.download(async () => {
            await visitor.press("x");
            await visitor.click(kind);
        });
    for (const [kind, name] of [
        ["CSV table", "swamp-astar.csv"],
        ["Trace", "swamp-astar.trace"],
    ]) {
        const expected = scratchFile(name);
        desktop("export", "swamp", "-a", "astar", "-o", expected);
        assert.deepEqual(await exported(kind), { name, bytes: fs.readFileSync(expected) });
    }
    const { bytes } = await exported("PNG");
    const theirs = scratchFile("swamp.png");
    desktop("export", "swamp", "-a", "astar", "-o", theirs);
    assert.deepEqual(
        bytes.subarray(0, 24),
        fs.readFileSync(theirs).subarray(0, 24),
        "a PNG of the same size",
    );

    const copy = scratchFile("copy.txt");
    desktop("convert", "swamp", "-o", copy);
    assert.deepEqual(
        (await visitor.download(() => visitor.press("Control+s"))).bytes,
        fs.readFileSync(copy),
    );
});

test("a seed gives the desktop's maze", async () => {
    const visitor = await world.arrive();
    await visitor.press("g");
    await visitor.page.getByRole("button", { name: /^Seed: \d/ }).click();
    await visitor.press("4", "2", "Enter");
    const [, style] = (await visitor.titleIs(/ seed 42 —/)).match(/^(\w+)/);
    const { bytes } = await visitor.download(() => visitor.press("Control+s"));
    const rows = bytes.toString().trim().split("\n");
    assert.equal(
        bytes.toString(),
        desktop(
            "generate",
            "--size",
            `${rows.length}x${rows[0].length}`,
            "--style",
            style,
            "--seed",
            "42",
        ),
    );
});

test("edits and the theme outlast a reload, and an open tab's edits are its own", async () => {
    const visitor = await world.arrive("?maze=garden&mode=edit");
    await visitor.press("t");
    await visitor.click("Rows: more");
    await visitor.says("words", /16 rows/);
    const other = await visitor.newTab("?maze=garden&step=0");
    await other.says("words", /15 rows/);
    assert.equal(await other.button("Restore").count(), 0);
    await visitor.visit("?maze=garden&step=0");
    await visitor.click("Restore");
    await visitor.endsSaying("words", /16 rows/);
    assert.equal(await visitor.page.getAttribute("html", "data-theme"), "dark");
});

test("half a million open calls fit, and past a limit there is a message", async () => {
    const visitor = await world.arrive();
    const deep = corridor(500, 999);
    await visitor.drop({ "deep.txt": deep.text });
    await visitor.titleIs(/^deep.txt/);
    // Iterative deepening is on the browser's own stack, where its limit on steps keeps it shallow.
    for (const key of "8181") {
        await visitor.press(key, "End");
        await visitor.titleIs(
            key === "8"
                ? /deepening — too long$/
                : `deep.txt — Recursive — solved in ${deep.moves} moves`,
        );
    }

    await visitor.drop({ "wide.txt": corridor(2, 4095).text });
    await visitor.says("notice", /limit is 4,096 squares a side/);
});

test("long work shows its progress, and gives way to Esc", async () => {
    const visitor = await world.arrive("?a=bfs&step=0");
    await visitor.pick("huge.txt", desktop("generate", "--size", "4095x4095", "--loops", "0.2"));
    await visitor.says("progress:not([hidden]) label", "Working…");
    await visitor.press("Escape");
    await visitor.waitFor(
        () => visitor.page.textContent("main > .unseen"),
        /was (cancelled|stopped)/,
    );
    await visitor.press("m");
    await visitor.click("loops.txt");
    await visitor.titleIs(/^loops.txt/);
});
