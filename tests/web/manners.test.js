// It behaves as a web page should.
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import axe from "axe-core";
import { useBrowser } from "./helpers.js";

const world = useBrowser();
const phone = {
    viewport: { width: 390, height: 700 },
    deviceScaleFactor: 3,
    hasTouch: true,
    isMobile: true,
};

async function violations({ page }) {
    await page.waitForTimeout(200);
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() => axe.run({ iframes: false }));
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

test("axe finds nothing in any mode, pop-up or theme", async () => {
    const visitor = await world.arrive("?maze=garden&step=30");
    for (const key of ["Escape", ..."mcpdegxo?h"]) {
        await visitor.press(key);
        assert.deepEqual(await violations(visitor), [], key);
        await visitor.press("Escape");
    }
    await visitor.click("Write Python");
    await visitor.page.getByRole("textbox", { name: "Your program" }).waitFor();
    for (const theme of ["dark", "classic", "light"]) {
        await visitor.page.focus("#stage");
        await visitor.press("t");
        await visitor.says("notice", `Theme: ${theme}`);
        assert.deepEqual(await violations(visitor), [], theme);
    }
    await visitor.click("Share");
    assert.deepEqual(await violations(visitor), []);
});

test("the keyboard alone reaches and works the controls, and the maze", async () => {
    const visitor = await world.arrive("?maze=garden&step=0");
    const tabTo = async (name) => {
        for (let presses = 0; presses < 150; ++presses) {
            await visitor.press("Tab");
            if ((await visitor.page.evaluate(() => document.activeElement.ariaLabel)) === name)
                return;
        }
        assert.fail(`Tab never comes to ${name}`);
    };
    await tabTo("Queue (BFS)");
    await visitor.press("Enter");
    await visitor.titleIs("garden.txt — Queue (BFS) — exploring");
    await tabTo("Pause");
    await visitor.press("Space");
    await visitor.titleIs(/paused$/);
    await tabTo("Timeline");
    await visitor.press("Home", "ArrowRight");
    await visitor.says("words", /^step 1 of/m);

    await visitor.press("e");
    await visitor.titleIs(/editing$/);
    await tabTo("Maze");
    await visitor.press("ArrowUp", "ArrowUp");
    await visitor.says("cursor-words", "(6, 10), wall");
    await visitor.press("Enter");
    await visitor.says("cursor-words", "(6, 10), floor");
});

test("the narration is a live region", async () => {
    const visitor = await world.arrive("?maze=garden&step=150");
    assert.match(
        await visitor.page.textContent("[aria-live=polite]"),
        /^East of \(1, 8\) holds a breadcrumb/,
    );
});

test("with reduced motion it waits to be played", async () => {
    const visitor = await world.arrive("", { reducedMotion: "reduce" });
    await visitor.titleIs("meadow.txt — Recursive — paused");
});

test("a phone steps by touch and zooms by a pinch, with a pixel to each of its own", async () => {
    const visitor = await world.arrive("?a=bfs&step=3", phone);
    const { page } = visitor;
    await visitor.button("Step on").tap();
    await visitor.says("words", /^step 4$/m);
    assert.deepEqual(
        await page.evaluate(() => [picture.width, document.documentElement.scrollWidth]),
        [3 * 390, 390],
    );
    assert.ok((await visitor.button("Step on").boundingBox()).width >= 36);

    const { x, y, width, height } = await page.getByRole("application").boundingBox();
    const screen = await page.context().newCDPSession(page);
    for (const [type, reach] of [
        ["touchStart", 20],
        ["touchMove", 40],
        ["touchMove", 80],
        ["touchEnd"],
    ]) {
        const touchPoints = reach
            ? [-1, 1].map((side) => ({ x: x + width / 2 + side * reach, y: y + height / 2 }))
            : [];
        await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await visitor.button("Fit").waitFor();
    await visitor.says("words", /^step 4$/m);
});

test("after one visit it needs no network", async () => {
    const visitor = await world.arrive();
    await visitor.page.waitForFunction(() => navigator.serviceWorker.controller);
    world.site.isDown = true;
    await visitor.visit("?maze=loops&a=bfs&step=3");
    await visitor.titleIs("loops.txt — Queue (BFS) — paused");
    await visitor.click("Write Python");
    await visitor.says("editor", /def search_from/);
});

test("the first picture takes under 1.5 MB, no Python and no other host", async () => {
    world.site.asked.length = 0;
    const visitor = await world.arrive("", { serviceWorkers: "block" });
    const hosts = new Set();
    visitor.page.on("request", (request) => hosts.add(new URL(request.url()).origin));
    await visitor.visit("");
    const names = [...new Set(world.site.asked)].map((path) => path.replace("/course/maze/", ""));
    assert.ok(
        names.reduce(
            (sum, name) => sum + gzipSync(fs.readFileSync(`build/web/${name}`)).length,
            0,
        ) < 1.5e6,
    );
    assert.deepEqual(
        names.filter((name) => /python|editor/.test(name)),
        [],
    );
    assert.deepEqual([...hosts], [world.site.origin]);
});

test("while it is paused it asks for no frames", async () => {
    const visitor = await world.arrive("?maze=garden&step=9");
    await visitor.page.evaluate(() => {
        const post = Worker.prototype.postMessage;
        window.frames_ = 0;
        Worker.prototype.postMessage = function (request) {
            ++window.frames_;
            post.call(this, request);
        };
    });
    const framesInAWhile = async () => {
        await visitor.page.evaluate("frames_ = 0");
        await visitor.page.waitForTimeout(700);
        return `${await visitor.page.evaluate("frames_")}`;
    };
    await visitor.waitFor(framesInAWhile, "0");
    await visitor.press("Space");
    await visitor.waitFor(framesInAWhile, /^[1-9]/);
});
