import type { Page } from "@playwright/test";

import { expect, expectBoard, message, open, test } from "./fixtures.ts";

type Point = { x: number; y: number };

const peg = (page: Page, letter: string) => page.getByRole("button", { name: `Peg ${letter},` });

/** The middle of a peg's button, or a point so far from it. */
async function at(page: Page, letter: string, across = 0, down = 0): Promise<Point> {
  const { x, y, width, height } = (await peg(page, letter).boundingBox())!;
  return { x: x + width / 2 + across, y: y + height / 2 + down };
}

test.beforeEach(({ page }) => open(page));

test("a disk is dragged, clicked, or moved with Tab and Enter", async ({ page }) => {
  await peg(page, "A").dragTo(peg(page, "C"));
  await expect(message(page)).toHaveText("Moved disk 1 from A to C.");
  await peg(page, "A").click();
  await peg(page, "B").click();
  await expectBoard(page, "ABC");
  for (const key of ["Tab", "Enter", "Shift+Tab", "Space"]) await page.keyboard.press(key);
  await expectBoard(page, "ABB");
});

test("a disk let go far from the board, or after Esc, goes back", async ({ page }) => {
  const moveTo = ({ x, y }: Point) => page.mouse.move(x, y, { steps: 3 });
  for (const [key, down] of [
    ["Shift", 300],
    ["Escape", 0],
  ] as const) {
    await moveTo(await at(page, "A"));
    await page.mouse.down();
    await moveTo(await at(page, "B"));
    await expect(peg(page, "A")).toHaveAttribute("aria-pressed", "true");
    await page.keyboard.press(key);
    await moveTo(await at(page, "C", 0, down));
    await page.mouse.up();
    await expect(peg(page, "A")).toHaveAttribute("aria-pressed", "false");
    await expectBoard(page, "AAA");
  }
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 640 } });

  /** A finger rests for so many seconds, and then slides in ten frames, however busy the machine. */
  async function slide(page: Page, from: Point, to: Point, rest = 0): Promise<void> {
    const [session, began] = [await page.context().newCDPSession(page), Date.now() / 1000];
    for (let frame = 0; frame <= 11; frame++) {
      const between = (a: number, b: number) => a + ((b - a) * frame) / 10;
      await session.send("Input.dispatchTouchEvent", {
        type: frame === 0 ? "touchStart" : frame > 10 ? "touchEnd" : "touchMove",
        touchPoints: frame > 10 ? [] : [{ x: between(from.x, to.x), y: between(from.y, to.y) }],
        timestamp: began + (frame && rest + frame / 60),
      });
    }
  }

  test("a finger drags a disk, and then taps the next", async ({ page }) => {
    await slide(page, await at(page, "A"), await at(page, "C"));
    await expectBoard(page, "AAC");
    await peg(page, "A").tap();
    await peg(page, "B").tap();
    await expectBoard(page, "ABC");
  });

  test("a tap that slides is a tap", async ({ page }) => {
    await open(page, "moves=ACAB");
    await slide(page, await at(page, "C"), await at(page, "C", 10));
    await slide(page, await at(page, "B"), await at(page, "B", 18));
    await expectBoard(page, "ABB");
  });

  test("a slanted swipe scrolls, unless the finger has rested first", async ({ page }) => {
    const [from, to] = [await at(page, "A", 0, 50), await at(page, "B", 0, -50)];
    await slide(page, from, to, 0.4);
    await expectBoard(page, "AAB");
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await slide(page, from, await at(page, "B", 0, -80));
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    await expect(message(page)).toHaveText("Moved disk 1 from A to B.");
  });
});
