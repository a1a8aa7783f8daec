/** The part of Emscripten's file system that is used, by the app and by Python. */
export interface FileSystem {
    analyzePath(path: string): { exists: boolean };
    chdir(path: string): void;
    isDir(mode: number): boolean;
    lstat(path: string): { mode: number };
    mkdirTree(path: string): void;
    readdir(path: string): string[];
    rmdir(path: string): void;
    unlink(path: string): void;
    writeFile(path: string, bytes: Uint8Array): void;
}

export function writeFile(files: FileSystem, path: string, bytes: Uint8Array): void {
    files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    files.writeFile(path, bytes);
}

/** A file, or a folder with all that is in it. */
export function remove(files: FileSystem, path: string): void {
    if (!files.analyzePath(path).exists) return;
    if (!files.isDir(files.lstat(path).mode)) {
        files.unlink(path);
        return;
    }
    for (const name of files.readdir(path)) {
        if (name !== "." && name !== "..") remove(files, `${path}/${name}`);
    }
    files.rmdir(path);
}
