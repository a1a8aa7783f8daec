import { PythonPanel } from "../editor/panel";
import type { Link } from "../protocol";
import { servePython } from "../python/python";
import { App } from "./app";
import { element, showProgress, stage } from "./elements";
import { serveFiles } from "./files";
import { listenToKeys } from "./keyboard";
import { linkIn } from "./link_text";
import { listenToPointer } from "./pointer";
import { followSize, showPicture } from "./screen";
import { offerLink, serveSharing } from "./sharing";
import { keep, recall, serveRecovery } from "./storage";

const app = new App();
const panel = new PythonPanel(app);
const calm = matchMedia("(prefers-reduced-motion: reduce)");

async function toggleFullScreen(): Promise<void> {
    try {
        await (document.fullscreenElement
            ? document.exitFullscreen()
            : document.documentElement.requestFullscreen());
    } catch {
        app.fail(
            "There is no full screen here",
            "The browser, or the page around this one, does not allow it.",
        );
    }
}

/** Once the first picture is up, so that nothing holds that back. */
function prepareForNoNetwork(): void {
    navigator.serviceWorker?.register("offline.js").catch(() => {
        // Some private windows and frames refuse it. The page then needs its server, as others do.
    });
}

function listenToApp(link: Link): void {
    let isFirst = true;
    app.on("ready", ({ starter }) => panel.begin(starter, link.programs));
    app.on("picture", (picture) => {
        showPicture(picture);
        panel.light(picture.litLine);
        showProgress("Loading turtlemaze…");
        if (isFirst) prepareForNoNetwork();
        isFirst = false;
    });
    app.on("link", ({ link: shown, showsProgram }) => {
        const programs = panel.programsOnShow(showsProgram);
        void offerLink(app, programs ? { ...shown, programs } : shown);
    });
    app.on("keepSettings", ({ text }) => keep("settings", text));
    app.on("fullScreen", toggleFullScreen);
}

async function start(): Promise<void> {
    showProgress("Loading turtlemaze…", 0);
    element("cancel").addEventListener("click", () => app.send({ type: "key", key: "Escape" }));
    // A link that differs only after its # does not load the page anew by itself.
    addEventListener("hashchange", () => location.reload());
    const tellMotion = (): void => app.send({ type: "reduceMotion", isOn: calm.matches });
    calm.addEventListener("change", tellMotion);
    tellMotion();
    for (const serve of [
        followSize,
        listenToKeys,
        listenToPointer,
        serveFiles,
        serveSharing,
        servePython,
    ])
        serve(app);

    const link = await linkIn(location).catch((failure: Error): Link => {
        app.fail("This link cannot be opened", failure.message);
        return { fields: [] };
    });
    if (link.output) {
        app.send({
            type: "files",
            files: [[link.output.name, new File([link.output.text], link.output.name)]],
        });
    }
    listenToApp(link);
    app.start({
        link,
        settings: recall("settings"),
        leftBehind: await serveRecovery(app),
        startsPaused: calm.matches,
        seed: crypto.getRandomValues(new Uint32Array(1))[0],
    });
    if (parent === window) stage.focus();
}

void start();
