// What the page shows in place of the game: the loading bar, and why the game cannot run.

const messages = {
    en: {
        loading: "Loading…",
        noWebGl:
            "This game needs WebGL 2, which this browser does not offer. " +
            "Update the browser, or turn on its hardware acceleration.",
        unreachable: "The game could not be loaded. Check your connection, and try again.",
        contextLost: "The graphics were reset. Your game is paused and kept, and will be back in a moment.",
        failed: "The game has stopped because of an error. After a reload, you can resume it.",
        reload: "Reload",
    },
    ko: {
        loading: "불러오는 중…",
        noWebGl:
            "이 게임에는 WebGL 2가 필요하지만 이 브라우저에서는 쓸 수 없습니다. " +
            "브라우저를 업데이트하거나 하드웨어 가속을 켜 주세요.",
        unreachable: "게임을 불러오지 못했습니다. 연결을 확인하고 다시 시도해 주세요.",
        contextLost: "그래픽이 초기화되었습니다. 게임은 일시정지 상태로 보관되었으며 곧 돌아옵니다.",
        failed: "오류로 게임이 멈췄습니다. 새로고침하면 이어서 할 수 있습니다.",
        reload: "새로고침",
    },
};

/** @param {string} selector */
const element = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

export class Curtain {
    #words;

    /** @param {"en" | "ko"} language */
    constructor(language) {
        this.#words = messages[language];
        document.documentElement.lang = language;
        element("#message").textContent = this.#words.loading;
        element("#reload").textContent = this.#words.reload;
        element("#reload").addEventListener("click", () => location.reload());
    }

    /** @param {number} share */
    showProgress(share) {
        element("#progress").setAttribute("value", `${share}`);
    }

    /**
     * @param {keyof typeof messages.en} message
     * @param {string} detail
     */
    fall(message, detail = "") {
        element("#message").textContent = this.#words[message];
        element("#detail").textContent = detail;
        element("#progress").hidden = true;
        element("#reload").hidden = false;
        element("#curtain").hidden = false;
    }

    rise() {
        element("#curtain").hidden = true;
    }
}
