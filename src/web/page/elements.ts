/** One of index.html's. */
export function element<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
    return document.getElementById(id) as Kind;
}

export const stage = element("stage");

/** Changes nothing if the words are the same, so that a live region does not repeat itself. */
export function setText(target: HTMLElement, words: string): void {
    if (target.textContent !== words) target.textContent = words;
}

export function download(name: string, contents: Blob): void {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(contents);
    link.download = name;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

let progressOwner: string | undefined;

/** One bar, over the picture. Without a `fraction`, it goes if it still shows these `words`. */
export function showProgress(words: string, fraction?: number): void {
    if (fraction === undefined && progressOwner !== words) return;
    progressOwner = fraction === undefined ? undefined : words;
    element("progress").hidden = fraction === undefined;
    setText(element("progress-words"), words);
    const bar = element<HTMLProgressElement>("progress-bar");
    if (fraction) bar.value = fraction;
    else bar.removeAttribute("value"); // so that it moves by itself
}

export function showBreakdown(words: string): void {
    element("progress").hidden = true;
    element("breakdown").hidden = false;
    setText(element("breakdown-words"), words);
}
