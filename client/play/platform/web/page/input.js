// Hands the browser's pointer, key and size events to the client.

/** @typedef {import("./td.js").Tab} Tab */
/** @typedef {(use: (tab: Tab) => void) => void} WithTab */

// Past this, more dots cannot be seen, and only cost time and memory.
const mostDensity = 3;

/**
 * A letter goes by what it types. Where that is not Latin, as in Korean, it goes by its place, and
 * so does a digit, which a French keyboard types only with Shift.
 * @param {KeyboardEvent} event
 */
function nameOf({ key, code }) {
    const signs = new Map([["=", "+"], ["_", "-"], ["<", ","], [">", "."], [";", "."]]);
    const placed = /^(?:Key|Digit|Numpad)(\w)$/.exec(code)?.[1];
    if (/^[a-z]$/i.test(key)) {
        return key.toUpperCase();
    }
    if (code.startsWith("Digit") || (placed && /^(\p{L}|Process)$/u.test(key))) {
        return placed ?? "";
    }
    return signs.get(key) ?? (/^[ -~]+$/.test(key) ? key : "");
}

/** @param {WithTab} withTab */
function listenToKeys(withTab) {
    /** @param {KeyboardEvent} event */
    const onKey = (event) => {
        const down = event.type === "keydown";
        if (down && (event.ctrlKey || event.metaKey || event.altKey)) {
            return; // Those are the browser's.
        }
        withTab((tab) => {
            if (tab.key(nameOf(event), down, event.shiftKey, event.repeat)) {
                event.preventDefault();
            }
        });
    };
    addEventListener("keydown", onKey);
    addEventListener("keyup", onKey);
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {WithTab} withTab
 */
function listenToPointers(canvas, withTab) {
    /** @param {PointerEvent} event */
    const onPointer = (event) => {
        // iOS numbers its fingers anywhere among the integers.
        const finger = event.pointerType === "mouse" ? -1 : event.pointerId & 0x7fffffff;
        if (event.type === "pointerdown" && event.isTrusted) {
            canvas.setPointerCapture(event.pointerId);
        }
        const at = { x: event.clientX, y: event.clientY };
        withTab((tab) => tab.pointer(event.type, at, finger, event.button > 0, event.shiftKey));
    };
    for (const phase of /** @type {const} */ (["down", "move", "up", "cancel", "leave"])) {
        canvas.addEventListener(`pointer${phase}`, onPointer);
    }
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    canvas.addEventListener(
        "wheel",
        (event) => {
            event.preventDefault();
            // A trackpad's pinch comes as a fine wheel with Ctrl held.
            const perNotch = [event.ctrlKey ? 25 : 100, 3, 1][event.deltaMode];
            withTab((tab) => tab.wheel({ x: event.clientX, y: event.clientY }, -event.deltaY / perNotch));
        },
        { passive: false },
    );
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {WithTab} withTab
 */
function followDisplay(canvas, withTab) {
    const safeArea = /** @type {HTMLElement} */ (document.querySelector("#safe-area"));
    const measure = () => {
        const size = { x: Math.max(1, canvas.clientWidth), y: Math.max(1, canvas.clientHeight) };
        const { left, top, right, bottom } = safeArea.getBoundingClientRect();
        const unsafe = { left, top, right: Math.max(0, size.x - right), bottom: Math.max(0, size.y - bottom) };
        withTab((tab) => tab.showOn({ size, density: Math.min(devicePixelRatio, mostDensity), unsafe }));
    };
    // Moving to another screen changes the density alone.
    const followDensity = () => {
        measure();
        matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", followDensity, { once: true });
    };
    const observer = new ResizeObserver(measure);
    observer.observe(canvas);
    observer.observe(safeArea);
    screen.orientation?.addEventListener("change", measure);
    followDensity();
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {WithTab} withTab
 */
export function connectInput(canvas, withTab) {
    listenToKeys(withTab);
    listenToPointers(canvas, withTab);
    followDisplay(canvas, withTab);
    addEventListener("blur", () => withTab((tab) => tab.blur()));
}
