// What the compiled client offers the page, as bindings.cpp defines it, and what it asks of it.

export interface Vec {
    x: number;
    y: number;
}

export interface Display {
    size: Vec;
    density: number;
    unsafe: { left: number; top: number; right: number; bottom: number };
}

export interface Page {
    files: import("./storage.js").Files;
    /** The regular weight, and the bold one if there is one. */
    fonts: Uint8Array[];
    systemLanguage: string;
    /** These two stand in for the settings, unless they are empty. */
    language: string;
    quality: string;
    /** The built-in game whose page to open, if it names one. */
    game: string;
    /** Whether a finger is the usual pointer, and whether there can be one at all. */
    touch: boolean;
    fingers: boolean;
    setFullScreen(on: boolean): void;
    chooseFiles(): void;
    download(name: string, bytes: Uint8Array): void;
}

export interface Tab {
    frame(milliseconds: number): void;
    showOn(display: Display): void;
    /** Whether the game has such a key. */
    key(name: string, down: boolean, shift: boolean, repeated: boolean): boolean;
    pointer(event: string, at: Vec, finger: number, secondary: boolean, shift: boolean): void;
    wheel(at: Vec, notches: number): void;
    blur(): void;
    keep(): boolean;
    takeFiles(files: { name: string; text: Uint8Array }[]): void;
    reportUnwritten(cause: string): void;
    noteFullScreen(on: boolean): void;
    setContextLost(lost: boolean): void;
    lacksLetters(): boolean;
    takeFonts(): void;
    inspect(): string;
}

export interface Client {
    Tab: new (page: Page) => Tab;
    getExceptionMessage(thrown: unknown): [type: string, message: string];
}

export default function createClient(options: { wasmBinary: Uint8Array }): Promise<Client>;
