// ./dev lint runs it from the top of the checkout.
import js from "@eslint/js";
import globals from "globals";

export default [
    js.configs.recommended,
    { rules: { curly: "error", eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
    { files: ["client/**/*.js"], languageOptions: { globals: globals.browser } },
    // The tests hand functions to the page.
    { files: ["tests/**/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
