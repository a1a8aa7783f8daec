import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { desktop, tiny, useBrowser } from "./helpers.js";

const world = useBrowser();
const packed = (carried) => `#1.${deflateSync(JSON.stringify(carried)).toString("base64url")}`;

test("a link names a maze, a search, its rules and a step", async () => {
    const visitor = await world.arrive("?maze=garden&a=bfs&step=30&utm_source=mail");
    await visitor.titleIs("garden.txt — Queue (BFS) — paused");
    await visitor.says("words", /^step 30 of/m);
    await visitor.visit("?maze=loops&a=dfs&order=ESWN&mark=push&diagonals&step=end");
    const { moves } = JSON.parse(
        desktop(..."solve loops -a dfs --order ESWN --mark push --diagonals --json".split(" ")),
    );
    await visitor.titleIs(`loops.txt — Stack (DFS) — solved in ${moves} moves`);
});

test("Share gives back the very picture", async () => {
    const [visitor, friend] = [
        await world.arrive("?maze=garden&step=0"),
        await world.arrive("?maze=garden&step=0"),
    ];
    const shown = async ({ page }) => {
        await page.mouse.move(0, 0);
        await page.waitForTimeout(100);
        return page.evaluate(() => document.title + document.getElementById("picture").toDataURL());
    };
    const agree = async () => {
        await friend.visit(await visitor.share());
        await visitor.waitFor(
            async () => `${(await shown(visitor)) === (await shown(friend))}`,
            "true",
        );
    };
    await visitor.press("5", "End", "PageUp", "v", "v", "y", "k", "f", "Shift+ArrowLeft");
    await visitor.page.mouse.move(200, 400);
    await visitor.page.mouse.wheel(0, -300);
    await agree();
    await visitor.drop({ "mine.txt": tiny });
    await visitor.titleIs(/^mine.txt/);
    await visitor.press("c");
    await visitor.click("Add a search");
    await visitor.press("o");
    await visitor.click("2 South");
    await visitor.press("Escape", "End", "PageUp");
    await agree();
    assert.match(friend.page.url(), /a=astar,\w+,\w+&order=NSWE,NSWE,SNWE.*#1\./);
});

test("every page of every lesson shows, with the desktop's count of pages", async () => {
    const visitor = await world.arrive();
    for (const line of desktop("lesson", "--check").trim().split("\n")) {
        const [, name, pages] = line.match(/^(.*)\.md: (\d+) pages/);
        await visitor.visit(`?lesson=${name}`);
        for (let page = 1; page <= pages; ++page) {
            await visitor.titleIs(new RegExp(`— lesson ${page} of ${pages}$`));
            await visitor.press("PageDown");
        }
    }
    const { name, bytes } = await visitor.download(() => visitor.click("Save the result"));
    assert.match(
        `${name} ${bytes}`,
        /^astar-result.txt turtlemaze lesson: Heuristics and A\*\n0 of/,
    );
});

test("a lecturer's own lesson travels in a link, as an assignment, and a fault has its line", async () => {
    const mine =
        "# Mine\n\n## One\n\n```show\nmaze: loops\n```\n\n## Two\n\n<b>It</b>\ntakes **{moves}** moves.\n";
    const { moves } = JSON.parse(desktop("solve", "loops", "--json"));
    const visitor = await world.arrive("?assignment");
    await visitor.drop({ "wrong.md": mine.replace("{moves}", "{moves = 1}") });
    await visitor.says("notice", /wrong.md.*line 12: It states that moves is 1/);
    await visitor.drop({ "mine.md": mine });
    await visitor.titleIs(/lesson 1 of 3$/);
    await visitor.press("PageDown");
    await visitor.visit(await visitor.share());
    await visitor.says("narration", new RegExp(`^Two. <b>It</b> takes ${moves} moves`));
    await visitor.press("k", "ArrowRight");
    assert.doesNotMatch(await visitor.says("words", /^step 1 of/m), /def /);
});

test("a link of format 1 opens", async () => {
    const visitor = await world.arrive(
        `?a=bfs&step=end${packed({ maze: { name: "old.txt", text: tiny } })}`,
    );
    await visitor.titleIs("old.txt — Queue (BFS) — solved in 6 moves");
});

test("a broken or huge link says what is wrong, and the page still works", async () => {
    const whole = packed({ maze: { name: "mine.txt", text: tiny } });
    const visitor = await world.arrive();
    for (const [query, cause] of [
        ["?maze=nowhere", /no maze called 'nowhere'. Choose garden/],
        ["?lesson=none", /no lesson called 'none'/],
        ["?a=magic", /no search called 'magic'/],
        ["?step=-1", /step takes a whole number/],
        ["?order=NNNN", /order takes the letters/],
        ["?a=bfs,dfs&mark=pop,pop,pop", /one for each search/],
        [whole.slice(0, -6), /damaged or cut short/],
        [packed({ programs: [{ name: "../up.py", text: "" }] }), /damaged or cut short/],
        [packed({ maze: { name: "empty.txt", text: "" } }), /empty.txt: /],
        [`#2${whole.slice(2)}`, /newer turtlemaze/],
        [`#1.${"A".repeat(100_000)}`, /more than a link may/],
        [packed({ maze: { name: "big.txt", text: "+".repeat(9e6) } }), /more than a link may/],
    ]) {
        await visitor.visit(query);
        assert.match(await visitor.says("notice", /^This link cannot be opened/), cause);
        await visitor.titleIs(/^(meadow|garden).txt — Recursive/);
    }
});

test("a maze that no link can hold is not shared", async () => {
    const visitor = await world.arrive("?a=bfs&step=0");
    await visitor.drop({ "large.txt": desktop("generate", "--size", "901x901", "--seed", "1") });
    await visitor.titleIs(/^large.txt/);
    await visitor.click("Share");
    await visitor.says("notice", /too large for a link/);
});

test("the frame that Share offers works in a course's page", async () => {
    const visitor = await world.arrive("?maze=loops&a=bfs&step=7");
    await visitor.click("Share");
    await visitor.button("Done").waitFor();
    world.site.more["/week3.html"] =
        `<!doctype html><h1>Week 3</h1>${await visitor.page.inputValue("#embedding")}`;
    await visitor.page.goto(`${world.site.origin.replace("127.0.0.1", "localhost")}/week3.html`);
    const frame = visitor.page.frameLocator("iframe");
    await frame.getByRole("button", { name: "Step on" }).click();
    await visitor.waitFor(() => frame.locator("#words").textContent(), /^step 8 of/m);
});
