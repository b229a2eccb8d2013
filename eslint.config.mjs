import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".venv/", "out/", "dist/"] },
  js.configs.recommended,
  {
    files: ["**/*.js", "**/*.mjs"],
    languageOptions: { ecmaVersion: 2022, globals: globals.browser },
    rules: {
      curly: ["error", "multi-line"],
      eqeqeq: "error",
      "max-len": ["error", 100],
      "max-lines": ["error", 300],
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-new-func": "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  { files: ["**/*.mjs"], languageOptions: { globals: globals.node } },
  { files: ["web/site/service-worker.js"], languageOptions: { globals: globals.serviceworker } },
  {
    // These are inlined in every sheet, where they share one scope.
    files: ["templates/scripts/*.js"],
    languageOptions: { sourceType: "script" },
    rules: {
      strict: ["error", "global"],
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Typed text must stay text.",
        })),
      ],
    },
  },
];
