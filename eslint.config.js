import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target", "test-results"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["src/**"], languageOptions: { globals: globals.browser } },
  // A test runs in Node, and hands some of its functions to the page.
  {
    files: ["tests/**", "*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
