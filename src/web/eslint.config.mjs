// Run from the top of the project, so that it covers tests/web too.
import js from "@eslint/js";
import ts from "typescript-eslint";

const browserAndNode = [
  "console",
  "document",
  "fetch",
  "innerWidth",
  "localStorage",
  "location",
  "process",
  "URL",
  "window",
];

export default ts.config(
  js.configs.recommended,
  { rules: { eqeqeq: "error" } },
  {
    files: ["**/*.ts"],
    extends: ts.configs.strictTypeChecked,
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      // Whatever is typed, or comes in a link, stays text.
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
      ],
    },
  },
  {
    files: ["tests/**"],
    languageOptions: { globals: Object.fromEntries(browserAndNode.map((name) => [name, false])) },
  },
);
