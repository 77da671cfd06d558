// `make screenshot` runs this, to take the README's picture.

import { expect, open, panel, test } from "./fixtures.ts";

test.use({ viewport: { width: 1280, height: 790 } });

test("the picture in the README", async ({ page }) => {
  await open(page, "screen=step&disks=4&after=6");
  await expect(panel(page, "Tree of calls")).toBeInViewport({ ratio: 1 });
  await page.screenshot({ path: "../docs/pictures/page.png" });
});
