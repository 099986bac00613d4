import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", ".venv", "tests/fixtures"] },
  js.configs.recommended,
  { files: ["static/**"], languageOptions: { globals: globals.browser } },
  { files: ["wordle/**"], languageOptions: { globals: globals.node } },
];
