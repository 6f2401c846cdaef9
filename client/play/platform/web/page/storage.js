// The player's files, under the names that they have on a desktop.
//
// Only localStorage is written at once, as a closing tab needs, but it holds about 5 MB. So slots,
// the profile and settings stay there, and are read from there each time, since another tab may
// have changed them. Unfinished games and replays land there too, and then move to IndexedDB.

const slotName = "td/glidev.defense3d.save.v1.json";
const slotKey = "glidev.defense3d.save.v1";
const prefix = "glidev.defense3d/";
// Before the name of a file that is to leave the database. A closing tab has no time to see to that.
const removalPrefix = "glidev.defense3d.removed/";
const shelf = "files";
// Safari can leave a request to open a database unanswered.
const patience = 4000;

/** @param {string} name */
const keyOf = (name) => (name === slotName ? slotKey : prefix + name);

/**
 * Such a file is written once, under a name that no other tab has.
 * @param {string} name
 */
const isBulky = (name) => /\/(recovery|replays)\/[^/]+$/.test(name);

/** @param {unknown} error */
const causeOf = (error) => (error instanceof Error ? `${error.name}: ${error.message}` : `${error}`);

/** @returns {Storage | null} */
function openLocalStorage() {
    try {
        localStorage.getItem(slotKey);
        return localStorage;
    } catch {
        return null;
    }
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function answerTo(request) {
    return new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
    });
}

/** @returns {Promise<{database: IDBDatabase, contents: [string, string][]}>} */
async function openDatabase() {
    const request = indexedDB.open("glidev.defense3d", 1);
    request.onupgradeneeded = () => request.result.createObjectStore(shelf);
    const database = await answerTo(request);
    const store = database.transaction(shelf).objectStore(shelf);
    const [names, texts] = await Promise.all([answerTo(store.getAllKeys()), answerTo(store.getAll())]);
    return { database, contents: names.map((name, which) => [`${name}`, `${texts[which]}`]) };
}

export class Files {
    #local = openLocalStorage();
    /** @type {IDBDatabase | null} */
    #database = null;
    /** What the database holds; without localStorage, everything. @type {Map<string, string>} */
    #held = new Map();
    #otherTabs = new BroadcastChannel("glidev.defense3d");
    /** Whether the last file that went to the database arrived. */
    #arrived = Promise.resolve(true);
    /** Whether that file would outlive this tab even if it did not. */
    #keptLocally = true;

    /** Called when a file that seemed written turns out not to be. @type {(cause: string) => void} */
    onUnwritten = () => {};
    /** False if the browser blocks storage. */
    lasts = this.#local !== null;

    static async open() {
        const files = new Files();
        if (files.lasts) {
            await files.#attachDatabase();
        }
        return files;
    }

    // Without a database, all stays in localStorage for as long as it fits.
    async #attachDatabase() {
        /** @type {Promise<null>} */
        const silence = new Promise((resolve) => setTimeout(resolve, patience, null));
        const opened = await Promise.race([openDatabase().catch(() => null), silence]);
        if (!opened) {
            return;
        }
        this.#database = opened.database;
        this.#held = new Map(opened.contents);
        this.#otherTabs.onmessage = ({ data: { name, text } }) =>
            text === null ? this.#held.delete(name) : this.#held.set(name, text);
        for (const name of this.#localNames().filter(isBulky)) {
            this.#moveToDatabase(name, this.read(name) ?? "", "");
        }
        for (const key of Object.keys(this.#local ?? {}).filter((key) => key.startsWith(removalPrefix))) {
            this.#removeFromDatabase(key.slice(removalPrefix.length));
        }
    }

    #localNames() {
        return Object.keys(this.#local ?? {})
            .filter((key) => key === slotKey || key.startsWith(prefix))
            .map((key) => (key === slotKey ? slotName : key.slice(prefix.length)));
    }

    /**
     * @param {(store: IDBObjectStore) => void} change
     * @returns {Promise<void>}
     */
    #commit(change) {
        return new Promise((resolve, reject) => {
            const transaction = /** @type {IDBDatabase} */ (this.#database).transaction(shelf, "readwrite");
            transaction.oncomplete = () => resolve();
            transaction.onabort = () => reject(transaction.error);
            change(transaction.objectStore(shelf));
            transaction.commit();
        });
    }

    /**
     * @param {string} name
     * @param {string} text
     * @param {string} localProblem Why localStorage does not have it, if it does not.
     */
    #moveToDatabase(name, text, localProblem) {
        this.#held.set(name, text);
        this.#keptLocally = !localProblem;
        this.#local?.removeItem(removalPrefix + name);
        this.#arrived = this.#commit((store) => store.put(text, name)).then(
            () => {
                if (this.#held.has(name)) {
                    this.#otherTabs.postMessage({ name, text });
                }
                this.#local?.removeItem(keyOf(name));
                return true;
            },
            (error) => {
                if (localProblem) {
                    this.#held.delete(name);
                    this.onUnwritten(causeOf(error));
                }
                return !localProblem;
            },
        );
    }

    /**
     * The file of that name, or all the files in the folder of that name.
     * @param {string} path
     */
    namesAt(path) {
        const folder = path.replace(/\/?$/, "/");
        const names = new Set([...this.#localNames(), ...this.#held.keys()]);
        return [...names].filter((name) => name === path || name.startsWith(folder));
    }

    /**
     * In seconds since 1970, or 0 if its name does not begin with the time.
     * @param {string} name
     */
    writtenAt(name) {
        const found = /\/(\d{4})(\d\d)(\d\d)-(\d\d)(\d\d)(\d\d)[^/]*$/.exec(name);
        const [year, month, ...rest] = found?.slice(1).map(Number) ?? [];
        return found ? Date.UTC(year, month - 1, ...rest) / 1000 : 0;
    }

    /** @param {string} name */
    read(name) {
        return this.#local?.getItem(keyOf(name)) ?? this.#held.get(name) ?? null;
    }

    /**
     * @param {string} name
     * @param {Uint8Array} bytes
     * @returns {string} Why it failed; empty if it did not.
     */
    write(name, bytes) {
        return this.#put(name, new TextDecoder().decode(bytes));
    }

    /**
     * @param {string} name
     * @param {string} text
     */
    #put(name, text) {
        let problem = "";
        try {
            if (this.#local) {
                this.#local.setItem(keyOf(name), text);
            } else {
                this.#held.set(name, text);
            }
        } catch (error) {
            problem = causeOf(error);
        }
        if (this.#database && isBulky(name)) {
            this.#moveToDatabase(name, text, problem);
            return "";
        }
        return problem;
    }

    /**
     * @param {string} from
     * @param {string} to
     * @returns {string} Why it failed; empty if it did not.
     */
    rename(from, to) {
        const problem = this.#put(to, this.read(from) ?? "");
        if (!problem) {
            this.remove(from);
        }
        return problem;
    }

    /** @param {string} name */
    remove(name) {
        this.#local?.removeItem(keyOf(name));
        if (this.#held.delete(name) && this.#database) {
            try {
                if (this.#keptLocally) {
                    this.#local?.setItem(removalPrefix + name, "");
                }
            } catch {
                // Without room for the note, an old file may stay, which harms nobody.
            }
            this.#removeFromDatabase(name);
        }
    }

    /**
     * A file is removed because a newer one was written, so it stays if that one is lost.
     * @param {string} name
     */
    #removeFromDatabase(name) {
        this.#held.delete(name);
        this.#arrived
            .then(async (arrived) => {
                if (arrived) {
                    await this.#commit((store) => store.delete(name));
                    this.#otherTabs.postMessage({ name, text: null });
                }
                this.#local?.removeItem(removalPrefix + name);
            })
            .catch(() => {}); // The next tab tries again.
    }
}
