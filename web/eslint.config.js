import js from "@eslint/js";
import hooks from "eslint-plugin-react-hooks";
import { defineConfig, globalIgnores } from "eslint/config";
import typescript from "typescript-eslint";

export default defineConfig(
  globalIgnores(["**/{dist,generated,test-results}/"]),
  js.configs.recommended,
  {
    files: ["**/*.{ts,tsx}"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { hooks },
    rules: {
      "hooks/exhaustive-deps": "error",
      "hooks/rules-of-hooks": "error",
      eqeqeq: ["error", "smart"],
    },
  },
  { files: ["*.mjs"], languageOptions: { globals: { process: false, WebAssembly: false } } },
);
