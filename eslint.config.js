import css from "@eslint/css";
import js from "@eslint/js";
import tscompat from "@koddsson/eslint-plugin-tscompat";
import parser from "@typescript-eslint/parser";
import globals from "globals";

/** The oldest browsers that the app runs in. Android's WebView has Chrome's version. */
const OLDEST = ["chrome 86", "ios_saf 15.0-15.1"];

/** Syntax that those browsers can't read, and calls that the `tscompat` rule overlooks. */
const TOO_NEW = [
  "MemberExpression[object.name='AbortSignal']",
  "MemberExpression[optional=true][property.name='showModal']",
  "StaticBlock",
  "BinaryExpression > PrivateIdentifier.left",
  ":matches(AwaitExpression, ForOfStatement[await=true]):not(:function *)",
  "Literal[regex.flags=/d/]",
  "Literal[regex.pattern=/\\(\\?<[=!]/]",
].map((selector) => ({ selector, message: `This is too new for ${OLDEST.join(" or ")}.` }));

export default [
  { ignores: ["target", "test-results"] },
  {
    files: ["**/*.js"],
    rules: {
      ...js.configs.recommended.rules,
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  { files: ["src/**/*.js"], languageOptions: { ecmaVersion: 2022, globals: globals.browser } },
  {
    files: ["src/**/*.js"],
    ignores: ["**/fallback.js"],
    languageOptions: { parser, parserOptions: { projectService: true } },
    plugins: { tscompat },
    rules: {
      "tscompat/tscompat": ["error", { browserslist: OLDEST }],
      "no-restricted-syntax": ["error", ...TOO_NEW],
    },
  },
  {
    files: ["src/**/fallback.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script" },
    // ES5 has only `var`.
    rules: { "no-var": "off" },
  },
  {
    files: ["src/**/*.css"],
    language: "css/css",
    plugins: { css },
    rules: {
      "css/use-baseline": [
        "error",
        {
          // What every browser had by 2020, and what an older one can do without.
          available: 2020,
          allowProperties: [
            "color-scheme",
            "outline",
            "overscroll-behavior",
            "scrollbar-width",
            "text-decoration-thickness",
            "text-wrap",
            "user-select",
          ],
          allowPropertyValues: { "word-break": ["break-word"] },
          allowSelectors: ["focus-visible"],
        },
      ],
    },
  },
  // A test runs in Node, and hands some of its functions to the page.
  {
    files: ["tests/**/*.js", "*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
