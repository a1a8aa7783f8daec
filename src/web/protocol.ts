// What the page and the app's worker say to each other. The worker's side is in host/.

export interface Box {
    x: number;
    y: number;
    width: number;
    height: number;
}

export interface TextFile {
    name: string;
    text: string;
}

/** What an address says: its query's names and values, and what travels after its `#`. */
export interface Link {
    fields: [string, string][];
    maze?: TextFile;
    output?: TextFile;
    lesson?: TextFile;
    programs?: TextFile[];
}

export interface Start {
    link: Link;
    settings: string | null;
    leftBehind: string | null;
    startsPaused: boolean;
    seed: number;
}

export interface PythonRun {
    program: string;
    /** By path: the launcher and the student's files, which many runs share. */
    code: Record<string, Uint8Array>;
    given: Record<string, Uint8Array>;
    seconds: number;
    eventWords: string[];
    mostEvents: number;
    mostBytes: number;
}

export interface PythonRan {
    end: "exited" | "timedOut" | "tooMuch" | "tooDeep" | "broke";
    status: number;
    output: Uint8Array;
    opened: string[];
}

/** Places are in the canvas's pixels. Buttons are left, right and middle, from 0. */
export type Input =
    | { type: "key"; key: string; ctrl?: boolean; shift?: boolean }
    | { type: "operate"; control: string; key: string }
    | { type: "move"; x: number; y: number }
    | { type: "press" | "release"; x: number; y: number; button: number }
    | { type: "wheel"; x: number; y: number; notches: number }
    | { type: "resize"; x: number; y: number; ratio: number }
    | { type: "leave" | "letGo" | "share" }
    | { type: "hover" | "editor" | "reduceMotion"; isOn: boolean }
    | { type: "fail"; title: string; why: string }
    | { type: "reply"; task: number; text?: string; failure?: string }
    | { type: "paste"; text: string }
    | { type: "files"; files: [path: string, File][] }
    | { type: "paths"; paths: string[] }
    | { type: "run"; name: string; files: TextFile[]; answers: string }
    | { type: "ran"; task: number; ran: PythonRan };

export interface FrameRequest {
    start?: Start;
    seconds: number;
    inputs: Input[];
    /** The address of a blob, which the page revokes when the user has done something. */
    bell: string;
}

export interface Control {
    id: string;
    kind: "button" | "slider" | "board";
    name: string;
    tooltip: string;
    isOn: boolean;
    box: Box;
    share?: number;
    cursor?: { box: Box; words: string };
}

export interface LitLine {
    file: string;
    number: number;
    isFault: boolean;
}

export interface Picture {
    bitmap: ImageBitmap;
    title: string;
    controls: Control[];
    narration: string;
    notice: string;
    words: string[];
    litLine?: LitLine;
    theme: string;
    colours: Record<string, string>;
    isPlaying: boolean;
    isPresenting: boolean;
    isTyping: boolean;
}

/** By type. */
export interface Messages {
    ready: { starter: TextFile[] };
    picture: Picture;
    progress: { fraction: number };
    frameEnded: { wantsAnother: boolean };
    crashed: { why: string };
    pickFiles: object;
    programs: { files: TextFile[] };
    download: { name: string; contents: Uint8Array<ArrayBuffer> | ImageBitmap };
    link: { link: Link; showsProgram: boolean };
    copy: { text: string };
    readClipboard: { task: number };
    fullScreen: object;
    openEditor: object;
    keepSettings: { text: string };
    keepUnsaved: { task: number; text: string };
    dropUnsaved: object;
    settleLeftBehind: { isAdopted: boolean };
    runPython: { task: number; run: PythonRun };
    stopPython: { task: number };
}

export type Message = { [Type in keyof Messages]: { type: Type } & Messages[Type] }[keyof Messages];
