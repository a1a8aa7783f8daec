// The C++ core, as host/bindings.cpp offers it.
declare module "core" {
    export interface Host {
        take(input: import("../protocol").Input): void;
        runFrame(seconds: number): boolean;
    }

    export interface Core {
        startHost(start: import("../protocol").Start): Host;
        mostFileBytes(): number;
        FS: import("./memory_files").FileSystem;
    }

    export default function createCore(settings: {
        wasmBinary: ArrayBuffer;
        surroundings: object;
    }): Promise<Core>;
}
