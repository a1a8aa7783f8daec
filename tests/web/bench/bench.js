// The web page's figures, each beside its peer from the same run.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { launch, serve, Visitor } from "../browser.js";

const [site, browser] = await Promise.all([serve(), launch()]);
const output = (program, ...words) =>
    execFileSync(`build/release/${program}`, words, { maxBuffer: 1e8, stdio: "pipe" }).toString();
const timesIn = (lines) =>
    Object.fromEntries(
        lines.map((line) => line.split(" ")).map(([style, ...times]) => [style, times.map(Number)]),
    );

function row(what, target, ours, peer, unit) {
    const figure = (value) => `${value.toFixed(unit === "MB" ? 2 : 1)} ${unit}`;
    console.log(
        `| ${what} | ${target} | ${figure(ours)} | ${figure(peer)} | ${(ours / peer).toFixed(3)} |`,
    );
}

async function timesInBrowser(page) {
    const lines = [];
    await new Promise((ended) => {
        page.on("console", (message) => lines.push(message.text()) === 2 && ended());
        page.addScriptTag({ path: "build/wasm/time_bfs.js" });
    });
    return timesIn(lines);
}

/** Only the search: its grid of nodes is built beforehand. */
function timePathFinding(text) {
    const rows = text.trim().split("\n");
    const walls = rows.map((line) => [...line].map((square) => Number(square === "+")));
    const placeOf = (letter) =>
        rows.flatMap((line, y) => (line.includes(letter) ? [line.indexOf(letter), y] : []));
    const times = Array.from({ length: 3 }, () => {
        const grid = new PF.Grid(walls);
        const began = performance.now();
        const path = new PF.BreadthFirstFinder().findPath(...placeOf("S"), ...placeOf("G"), grid);
        if (path.length === 0) throw new Error("PathFinding.js found no path.");
        return performance.now() - began;
    });
    return times.sort((one, other) => one - other)[1];
}

async function searches() {
    const page = await browser.newPage();
    const desktop = timesIn(output("time_bfs").trim().split("\n"));
    const web = await timesInBrowser(page);
    const peer = buildSync({
        entryPoints: ["./node_modules/pathfinding"],
        bundle: true,
        globalName: "PF",
        write: false,
    });
    await page.addScriptTag({ content: peer.outputFiles[0].text });
    for (const [style, name] of [
        ["backtracker", "perfect"],
        ["scatter", "scatter"],
    ]) {
        row(`\`bfs\`, ${name}, against the desktop`, "≤ 2", web[style][0], desktop[style][0], "ms");
        row(
            "the same with its trace, as the page runs it",
            "≤ 2",
            web[style][1],
            desktop[style][1],
            "ms",
        );
        const maze = output(
            "turtlemaze",
            "generate",
            "--size",
            "2001x2001",
            "--style",
            style,
            "--seed",
            "1",
        );
        row(
            "with its trace, against PathFinding.js",
            "≤ 0.2",
            web[style][1],
            await page.evaluate(timePathFinding, maze),
            "ms",
        );
    }
    await page.close();
}

async function visit() {
    const gzipped = () =>
        [...new Set(site.asked.splice(0))]
            .map(
                (path) =>
                    gzipSync(fs.readFileSync(path.replace("/course/maze", "build/web"))).length /
                    1e6,
            )
            .reduce((sum, size) => sum + size);
    const visitor = await Visitor.arrive(browser, site, "", { serviceWorkers: "block" });
    row("fetched before the first frame, gzipped, against the budget", "≤ 1", gzipped(), 1.5, "MB");

    const system = await browser.newBrowserCDPSession();
    const busyShare = async () => {
        const seconds = async () =>
            (await system.send("SystemInfo.getProcessInfo")).processInfo
                .filter(({ type }) => type === "renderer")
                .reduce((sum, { cpuTime }) => sum + cpuTime, 0);
        await visitor.page.waitForTimeout(2000);
        const before = await seconds();
        await visitor.page.waitForTimeout(5000);
        return (100 * ((await seconds()) - before)) / 5;
    };
    const playing = await busyShare();
    await visitor.press("Space");
    row("paused, against playing", "≈ 0", await busyShare(), playing, "% of a core");

    await visitor.click("Write Python");
    await visitor.says("editor", /def search_from/);
    site.asked.length = 0;
    await visitor.click("Run");
    await visitor.endsSaying("narration", /not written yet/);
    row("Python, at the first Run, gzipped, against the estimate", "≈ 1", gzipped(), 6, "MB");
}

console.log("| What | Target | turtlemaze | Peer | Ratio |\n|---|---|---|---|---|");
await searches();
await visit();
await browser.close();
site.close();
