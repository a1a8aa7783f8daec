import type { Link } from "../protocol";
import type { App } from "./app";
import { element, setText, stage } from "./elements";
import { addressOf } from "./link_text";

const dialog = element<HTMLDialogElement>("sharing");

function frameFor(address: string): string {
    const source = address.replaceAll("&", "&amp;").replaceAll('"', "&quot;");
    return `<iframe src="${source}" title="turtlemaze" width="100%" height="640" allow="fullscreen; clipboard-write"></iframe>`;
}

/** Copies the link, and shows it too, since a browser may refuse the clipboard. */
export async function offerLink(app: App, link: Link): Promise<void> {
    let address: string;
    try {
        address = await addressOf(link, location.href);
    } catch (failure) {
        app.fail("There can be no link to this", (failure as Error).message);
        return;
    }
    element<HTMLInputElement>("link").value = address;
    element<HTMLInputElement>("embedding").value = frameFor(address);
    const carries = link.programs
        ? ` It holds ${link.programs.map(({ name }) => name).join(", ")}.`
        : "";
    const isCopied = await navigator.clipboard?.writeText(address).then(
        () => true,
        () => false,
    );
    setText(
        element("sharing-words"),
        `${isCopied ? "The link is copied." : "Copy the link from here."}${carries}`,
    );
    dialog.showModal();
    element<HTMLInputElement>("link").select();
}

export function serveSharing(app: App): void {
    element("share").addEventListener("click", () => app.send({ type: "share" }));
    for (const field of dialog.querySelectorAll("input"))
        field.addEventListener("focus", () => field.select());
    dialog.addEventListener("close", () => stage.focus());
}
