// Files to and from the player's device.

// As td::limits::file_bytes. One byte more is enough for the client to refuse a file.
const mostBytes = 256 << 20;

/**
 * @param {string} name
 * @param {Uint8Array} bytes
 */
export function download(name, bytes) {
    const link = document.createElement("a");
    link.download = name;
    link.href = URL.createObjectURL(new Blob([bytes.slice()], { type: "application/json" }));
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * Files come from the browser's dialog, or by being dropped on the page.
 * @param {(files: {name: string, text: Uint8Array}[]) => void} take
 * @returns {() => void} Opens that dialog.
 */
export function acceptFiles(take) {
    const chooser = /** @type {HTMLInputElement} */ (document.querySelector("#chooser"));
    /** @param {File} file */
    const read = async (file) => {
        // A dropped folder cannot be read, and is then refused as an empty file.
        const bytes = await file.slice(0, mostBytes + 1).arrayBuffer().catch(() => new ArrayBuffer(0));
        return { name: file.name, text: new Uint8Array(bytes) };
    };
    chooser.addEventListener("change", async () => {
        take(await Promise.all(Array.from(chooser.files ?? [], read)));
        chooser.value = "";
    });
    window.addEventListener("dragover", (event) => event.preventDefault());
    window.addEventListener("drop", async (event) => {
        event.preventDefault();
        take(await Promise.all(Array.from(event.dataTransfer?.files ?? [], read)));
    });
    return () => chooser.click();
}
