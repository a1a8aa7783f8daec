// What scripts/bundle-web fills in.

/** The names of the built files, each with a hash of its contents. */
declare const BUILT: {
    worker: string;
    core: string;
    fonts: string[];
    python: { name: string; bytes: number }[];
    /** For the service worker: all but Python, and a hash of that. */
    essentials: string[];
    version: string;
};

declare module "*.py" {
    const source: string;
    export default source;
}

declare module "pyodide/pyodide.asm.mjs" {
    const createModule: never;
    export default createModule;
}
