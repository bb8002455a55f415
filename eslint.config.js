import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import tseslint from "typescript-eslint";

export default defineConfig(
  { ignores: ["**/dist", "**/.turbo", "**/.cache"] },
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    languageOptions: { globals: globals.node },
    rules: {
      // Finding and removing control characters is part of the product's job.
      "no-control-regex": "off",
      "no-nested-ternary": "error",
      "no-restricted-syntax": [
        "error",
        { selector: "SequenceExpression", message: "Write one statement for each step, not a comma expression." },
        {
          selector: "VariableDeclarator[id.type=ArrayPattern][init.type=ArrayExpression]",
          message: "Declare each variable on its own, not as a tuple.",
        },
      ],
      "@typescript-eslint/no-unused-vars": ["error", { ignoreRestSiblings: true }],
    },
  },
  {
    files: ["{packages,examples}/*/src/**/*.{ts,tsx}"],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/explicit-module-boundary-types": "error",
      "@typescript-eslint/no-unused-vars": ["error", { ignoreRestSiblings: true }],
      // An abort rejects with the signal's reason, whatever that is.
      "@typescript-eslint/prefer-promise-reject-errors": "off",
    },
  },
);
