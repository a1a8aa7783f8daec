// Makes build/web/ and its zip from the compiled core, src/web/ and the libraries. scripts/web calls it.
// Each file but index.html and offline.js is named by its contents, so no cache can mix two versions.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import { basename, extname } from "node:path";
import { build } from "esbuild";
import { zipSync } from "fflate";

const folder = "build/web";
// Latin, with the signs that the panels use. A browser has its own fonts for the rest.
const characters = "20-7E,A0-17F,2010-2027,2190-2193,2212,221A,221E,2260-2265,2713";

/** @type {Record<string, Uint8Array>} */
const files = {};

/** @param {string | Uint8Array} contents */
const hashOf = (contents) => createHash("sha256").update(contents).digest("hex").slice(0, 10);

/** @param {string} name @param {Uint8Array} contents */
function add(name, contents) {
    const hashed = `${basename(name, extname(name))}-${hashOf(contents)}${extname(name)}`;
    files[hashed] = contents;
    return hashed;
}

/** The window's layout knows no kerning and no ligatures, so they go. @param {string} font */
function subsetOf(font) {
    const output = "build/wasm/font.woff2";
    const options = [
        `--unicodes=${characters}`,
        "--layout-features=",
        "--no-hinting",
        "--name-IDs=*",
        "--flavor=woff2",
    ];
    execFileSync("pyftsubset", [font, ...options, `--output-file=${output}`], { stdio: "ignore" });
    return add(`${basename(font, extname(font))}.woff2`, fs.readFileSync(output));
}

/** @param {string} entry @param {object} built @param {import("esbuild").BuildOptions} options */
async function bundle(entry, built, options = {}) {
    const { outputFiles } = await build({
        entryPoints: [`src/web/${entry}`],
        bundle: true,
        minify: true,
        target: "es2022",
        outdir: folder,
        alias: { core: "./build/wasm/core.js" },
        loader: { ".py": "text" },
        external: ["node:*", "ws", "font:*"],
        define: { BUILT: JSON.stringify(built) },
        logOverride: { "empty-import-meta": "silent", "direct-eval": "silent" },
        ...options,
        write: false,
    });
    return outputFiles;
}

function licences() {
    const { packages } = JSON.parse(fs.readFileSync("package-lock.json", "utf8"));
    const shipped = Object.keys(packages).filter((path) => path && !packages[path].dev);
    const notices = shipped
        .filter((path) => fs.existsSync(`${path}/LICENSE`))
        .map(
            (path) =>
                `${path.slice("node_modules/".length)}\n\n${fs.readFileSync(`${path}/LICENSE`, "utf8")}`,
        );
    return [
        fs.readFileSync("LICENSE", "utf8"),
        fs.readFileSync("src/web/credits.txt", "utf8"),
        ...notices,
    ].join("\n\n\n");
}

const fonts = fs.readFileSync("build/wasm/fonts.txt", "utf8").trim().split("\n").map(subsetOf);
const core = add("core.wasm", fs.readFileSync("build/wasm/core.wasm"));
const worker = add("worker.js", (await bundle("worker/worker.ts", { core, fonts }))[0].contents);
const python = [
    add("python.js", (await bundle("python/worker.ts", {}))[0].contents),
    add("python.wasm", fs.readFileSync("node_modules/pyodide/pyodide.asm.wasm")),
    add("python-library.zip", fs.readFileSync("node_modules/pyodide/python_stdlib.zip")),
].map((name) => ({ name, bytes: files[name].length }));

const pageOptions = {
    format: /** @type {const} */ ("esm"),
    splitting: true,
    entryNames: "page-[hash]",
};
for (const { path, contents } of await bundle("page/main.ts", { worker, python }, pageOptions))
    files[basename(path)] = contents;
const css = (await bundle("page.css", {}))[0].text.replace(
    /(?<=url\()font:(\d)/g,
    (_, index) => fonts[index],
);
/** @type {Record<string, string | undefined>} */
const named = {
    script: Object.keys(files).find((name) => name.startsWith("page-")),
    styles: add("page.css", Buffer.from(css)),
    icon: add("icon.svg", fs.readFileSync("packaging/turtlemaze.svg")),
};
const html = fs
    .readFileSync("src/web/index.html", "utf8")
    .replace(/\{(\w+)\}/g, (_, name) => `${named[name]}`);
const essentials = Object.keys(files).filter((name) => !name.startsWith("python"));
files["offline.js"] = (
    await bundle("offline.ts", { essentials, python, version: hashOf(html + essentials) })
)[0].contents;
files["index.html"] = Buffer.from(html);
files["licences.txt"] = Buffer.from(licences());

fs.mkdirSync(folder, { recursive: true });
for (const name of fs.readdirSync(folder)) fs.rmSync(`${folder}/${name}`, { recursive: true });
for (const [name, contents] of Object.entries(files))
    fs.writeFileSync(`${folder}/${name}`, contents);
fs.writeFileSync("build/turtlemaze-web.zip", zipSync({ turtlemaze: files }));
