import { defineConfig } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";

export default defineConfig({
  assetsInclude: ["**/*.wasm.gz"],
  build: { emptyOutDir: true, modulePreload: false, outDir: "../dist" },
  plugins: [viteSingleFile()],
});
