import js from "@eslint/js";
import globals from "globals";

const asMarkup = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

export default [
  js.configs.recommended,
  {
    rules: {
      "eqeqeq": "error",
      "max-len": ["error", 120],
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": ["error",
        ...asMarkup.map((property) => ({ property, message: "Text enters the page only as text." }))],
    },
  },
  { files: ["page/**", "site/**"], languageOptions: { globals: globals.browser } },
  { files: ["site/offline.js"], languageOptions: { globals: { VERSION: "readonly", FILES: "readonly" } } },
  { files: ["tests/**", "tools/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
