import js from "@eslint/js";
import globals from "globals";

const inExtension = { ...globals.browser, ...globals.webextensions };

export default [
  { ignores: ["dist/", "pkg/", "target/", ".cache/"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: ["error", "smart"],
      "no-eval": "error",
      "no-var": "error",
      "no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
      "prefer-const": "error",
    },
  },
  {
    files: ["extension/**"],
    languageOptions: { globals: inExtension },
    rules: {
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Titles and URLs are the person's text, and must never be read as HTML.",
        })),
      ],
    },
  },
  // These run in Node, and hand functions to pages.
  { ignores: ["extension/**"], languageOptions: { globals: { ...globals.node, ...inExtension } } },
];
