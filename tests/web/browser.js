// A plain web server for build/web/, in a subfolder, and a real browser to visit it.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import http from "node:http";
import { extname } from "node:path";
import { chromium } from "playwright-core";

const types = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
};
const quiet = ["--disable-gpu", "--disable-quic", "--disable-background-networking"];

export const onPath = (name) =>
    execFileSync("sh", ["-c", 'command -v "$0"', name]).toString().trim();

/** `site.more` holds further pages by path, and `site.asked` every path that was asked for. */
export async function serve() {
    const site = { asked: [], more: {}, isDown: false };
    const server = http.createServer((request, response) => {
        const { pathname } = new URL(request.url, site.origin);
        site.asked.push(pathname);
        const file = pathname.replace("/course/maze/", "build/web/").replace(/\/$/, "/index.html");
        const body =
            site.more[pathname] ??
            (file.startsWith("build") && fs.existsSync(file) && fs.readFileSync(file));
        if (site.isDown) return request.socket.destroy();
        response.writeHead(body ? 200 : 404, {
            "Content-Type": types[extname(file)] ?? "application/octet-stream",
        });
        response.end(body || "");
    });
    await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
    site.origin = `http://127.0.0.1:${server.address().port}`;
    site.address = `${site.origin}/course/maze/index.html`;
    site.close = () => server.close().closeAllConnections();
    return site;
}

export const launch = () =>
    chromium.launch({
        executablePath: process.env.CHROMIUM ?? onPath("chromium"),
        args: quiet,
    });

/** One tab, as a user works it. */
export class Visitor {
    constructor(page, site) {
        Object.assign(this, { page, site, errors: [] });
        page.on("pageerror", (error) => this.errors.push(error.message));
    }

    static async arrive(browser, site, query = "", options = {}) {
        const context = await browser.newContext({
            viewport: { width: 1280, height: 800 },
            permissions: ["clipboard-read", "clipboard-write"],
            ...options,
        });
        return new Visitor(await context.newPage(), site).visit(query);
    }

    async visit(query) {
        await this.page.goto("about:blank");
        await this.page.goto(query.startsWith("http") ? query : this.site.address + query);
        await this.titleIs(/ — /);
        return this;
    }

    async newTab(query = "") {
        return new Visitor(await this.page.context().newPage(), this.site).visit(query);
    }

    leave() {
        return this.page.context().close();
    }

    /** Returns the text. */
    async waitFor(read, wanted) {
        let text;
        for (
            const end = Date.now() + Number(process.env.PATIENCE_MS ?? 90_000);
            Date.now() < end;
            await this.page.waitForTimeout(10)
        ) {
            text = await read();
            if (wanted instanceof RegExp ? wanted.test(text) : text === wanted) return text;
        }
        throw new Error(`Waited for ${wanted}, and saw: ${text}`);
    }

    titleIs(wanted) {
        return this.waitFor(() => this.page.title(), wanted);
    }

    /** `part` is narration, notice, or words for all that the picture says. */
    says(part, wanted) {
        return this.waitFor(() => this.page.locator(`#${part}`).textContent(), wanted);
    }

    /** The same at the last step of whatever is about to play. */
    endsSaying(part, wanted) {
        return this.waitFor(async () => {
            await this.press("End");
            return this.page.locator(`#${part}`).textContent();
        }, wanted);
    }

    async press(...keys) {
        for (const key of keys) await this.page.keyboard.press(key);
    }

    button(name) {
        return this.page.getByRole("button", { name, exact: true });
    }

    async click(...names) {
        for (const name of names) await this.button(name).click();
    }

    /** `files` has the text of each by its name. */
    async drop(files, onto = "#stage") {
        const dataTransfer = await this.page.evaluateHandle((texts) => {
            const data = new DataTransfer();
            for (const [name, text] of Object.entries(texts))
                data.items.add(new File([text], name));
            return data;
        }, files);
        for (const type of ["dragover", "drop"])
            await this.page.dispatchEvent(onto, type, { dataTransfer });
    }

    pick(name, contents) {
        return this.page.setInputFiles("input[type=file]", {
            name,
            mimeType: "",
            buffer: Buffer.from(contents),
        });
    }

    async download(act) {
        const [file] = await Promise.all([this.page.waitForEvent("download"), act()]);
        return { name: file.suggestedFilename(), bytes: fs.readFileSync(await file.path()) };
    }

    async share() {
        await this.click("Share", "Done");
        return this.page.evaluate(() => navigator.clipboard.readText());
    }

    async run(name, text) {
        await this.drop({ [name]: text });
        await this.waitFor(() => this.page.inputValue("#program"), name);
        await this.click("Run");
        await this.titleIs(new RegExp(`— ${name} —`));
    }
}
