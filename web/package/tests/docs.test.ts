import { readFileSync } from "node:fs";

import { expect, test } from "@playwright/test";

for (const page of ["README.md", "docs/javascript.md", "web/package/README.md"]) {
  test(`the examples in ${page} give what their comments say`, async () => {
    const text = readFileSync(new URL(`../../../${page}`, import.meta.url), "utf8");
    const blocks = [...text.matchAll(/^```js\n(.*?)^```$/gms)].map(([, code]) => code);
    const program = blocks
      .join("")
      .replaceAll('"tower-of-hanoi"', JSON.stringify(import.meta.resolve("tower-of-hanoi")))
      .replace(/^( *)(.+); \/\/ (.+)$/gm, "$1pairs.push([$2, $3]);");
    const source = encodeURIComponent(`export const pairs = [];\n${program}`);
    const { pairs } = (await import(`data:text/javascript,${source}`)) as { pairs: unknown[][] };
    expect(pairs).not.toEqual([]);
    for (const [value, said] of pairs) expect(value).toEqual(said);
  });
}
