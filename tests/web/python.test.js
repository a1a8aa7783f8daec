import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { desktop, scratchFile, useBrowser } from "./helpers.js";

const world = useBrowser();
const ours = (name) => fs.readFileSync(`tests/debugger/programs/${name}`, "utf8");
const right = ours("or_chain.py");
const editorOf = ({ page }) => page.getByRole("textbox", { name: "Your program" });

/** Runs it, and waits for the desktop's words and line. */
async function agreeOn(visitor, name, text) {
    scratchFile("turtle_maze.py", ours("turtle_maze.py"));
    const verdict = JSON.parse(desktop("run", "garden", scratchFile(name, text), "--json"));
    const [ourWords] = verdict.explanation.split("RecursionError"); // each Python has its own for that
    await visitor.run(name, text);
    await visitor.waitFor(async () => {
        await visitor.press("End");
        const said = await visitor.page.textContent("#narration");
        return said.includes(ourWords) ? "the same" : `${said}\nand not: ${verdict.explanation}`;
    }, "the same");
    if (verdict.line) await visitor.says("editor .faulty", text.split("\n")[verdict.line - 1]);
    return verdict;
}

test("verdicts, lines, variables and the test on other mazes are the desktop's", async () => {
    const visitor = await world.arrive("?maze=garden&step=0");
    assert.equal((await agreeOn(visitor, "right.py", right)).verdict, "match");
    await visitor.says("narration", /It passes 40 more mazes, too/);
    await visitor.press("Home", ..."12345".split("").map(() => "PageDown"));
    await visitor.says("words", /row.*1[01]/s);

    for (const [name, from, to] of [
        ["crumbs.py", "    maze.update_position(row, col, TRIED)\n", ""],
        ["south.py", "row + 1", "row + 2"],
        ["misspelt.py", "if found:", "if fuond:"],
        ["colon.py", "    else:", "    else"],
    ]) {
        assert.notEqual((await agreeOn(visitor, name, right.replace(from, to))).verdict, "match");
    }
    await agreeOn(visitor, "loop.py", ours("queue_loop.py"));

    await visitor.run(
        "fussy.py",
        right.replace("    found = (", "    found = len(maze[0]) > 12 and ("),
    );
    await visitor.endsSaying("narration", /But another maze breaks it/);
    await visitor.click("Open it");
    await visitor.titleIs(/^smallest-.* — fussy.py/);
});

test("an endless loop is stopped, by Esc or by its time, and the page lives on", async () => {
    const visitor = await world.arrive("?maze=garden&step=0");
    await visitor.run("spin.py", "import sys\nwhile True:\n    pass\n");
    await visitor.titleIs("garden.txt — spin.py — timed out");
    await visitor.says("narration", /still running after 10 s.*line [23]/);
    await visitor.run("stuck.py", "import sys\nsum(range(10**15))\n");
    await visitor.press("Escape");
    await visitor.says("narration", /The run was stopped/);
    await visitor.run("flood.py", "import sys\nwhile True:\n    print('again ' * 9999)\n");
    await visitor.titleIs("garden.txt — flood.py — too long");
    await agreeOn(visitor, "right.py", right);
});

test("a program reaches neither the network nor the page's storage, and runs with no network", async () => {
    const visitor = await world.arrive("?maze=garden&step=0");
    await visitor.page.waitForFunction(() => navigator.serviceWorker.controller);
    const address = `${world.site.origin}/told`;
    await visitor.run("nosy.py", `import js\nprint(js.fetch("${address}"))\n`);
    await visitor.titleIs("garden.txt — nosy.py — crashed");

    // As if a program had found a way from Python to JavaScript.
    const worker = visitor.page.workers().find((one) => one.url().startsWith("blob:"));
    const reached = await worker.evaluate(async (url) => {
        const tries = {
            fetch: () => WorkerGlobalScope.prototype.fetch.call(self, url, { mode: "no-cors" }),
            script: () => importScripts(url),
            module: () => import(url),
            database: () => indexedDB.databases(),
            cache: () => caches.keys(),
            files: () => navigator.storage.getDirectory(),
        };
        const ends = await Promise.allSettled(Object.values(tries).map(async (one) => one()));
        return Object.keys(tries).filter((_, index) => ends[index].status === "fulfilled");
    }, address);
    assert.deepEqual(reached, []);
    assert.ok(!world.site.asked.includes("/told"));
    await visitor.page.goto("about:blank");
    visitor.errors.length = 0; // the browser reports the refusals, some of them late

    world.site.isDown = true;
    await visitor.visit("?maze=garden&step=0");
    await agreeOn(visitor, "right.py", right);
});

test("the student's text outlasts a reload, a second tab, a link and a drop", async () => {
    const visitor = await world.arrive("?maze=garden&step=0");
    await visitor.click("Write Python");
    await editorOf(visitor).press("Control+End");
    await visitor.page.keyboard.type("# mine 123");
    await visitor.titleIs("garden.txt — Recursive — paused");
    const expected = `${fs.readFileSync("kit/python/solver.py", "utf8")}# mine 123`;
    const handedIn = async (who) =>
        (await who.download(() => who.click("Download"))).bytes.toString();

    await visitor.visit("");
    const second = await visitor.newTab();
    await editorOf(second).press("Control+End");
    await second.page.keyboard.type("4");
    await visitor.waitFor(() => handedIn(visitor), `${expected}4`);

    const friend = await world.arrive("?maze=garden&step=0");
    await friend.drop({ "solver.py": right });
    await friend.says("editor-note", /Press Run/);
    world.site.asked.length = 0;
    await visitor.visit(await friend.share());
    await visitor.says("editor-note", /came with the link/);
    assert.equal(await handedIn(visitor), right);
    assert.deepEqual(
        world.site.asked.filter((path) => path.includes("python")),
        [],
        "a link runs nothing",
    );
    await editorOf(visitor).press("Control+End");
    await visitor.page.keyboard.type("# more");
    await visitor.page.reload();
    await visitor.says("editor-note", /with your changes/);
    assert.equal(await handedIn(visitor), `${right}# more`);
    await visitor.page.selectOption("#program", "solver.py");
    assert.equal(await handedIn(visitor), `${expected}4`);

    await visitor.drop({ "solver.py": ours("if_chain.py") }, ".cm-content");
    await visitor.says("editor-note", /kept as solver_before.py/);
    assert.equal(await handedIn(visitor), ours("if_chain.py"));
    await visitor.page.selectOption("#program", "solver_before.py");
    assert.equal(await handedIn(visitor), `${expected}4`);
});

test("a program gets its modules, its answers and a thread", async () => {
    const visitor = await world.arrive("?maze=garden&step=0");
    const main =
        "import threading\nimport matplotlib.pyplot as plt\nplt.show()\nfrom search import *\n\nif input('Go? ') == 'yes':\n    threading.Thread(target=solve).start()\n";
    const module = right.replace(/^maze = (.*)\n(.*)/m, "def solve():\n    maze = $1\n    $2");
    await visitor.drop({ "search.py": module, "main.py": main });
    await visitor.page.getByText("Answers to pipe in").click();
    await visitor.page.fill("#answers", "yes");
    await visitor.click("Run");
    await visitor.endsSaying("narration", /It passes 40 more mazes/);
    await visitor.titleIs(/— main.py —/);

    // A run by the keyboard leaves the keys in the editor.
    await editorOf(visitor).press("Control+End");
    await visitor.press("Control+s", "#", "d");
    await visitor.says("editor", /#d$/);
});
