import type { Page } from "@playwright/test";

import { HOPELESS, LETTERS, textbook } from "../../package/tests/oracle.ts";
import { button, expect, expectBoard, message, open, panel, test } from "./fixtures.ts";

const peg = (page: Page, letter: string) => page.getByRole("button", { name: `Peg ${letter},` });
const score = (page: Page) => page.getByRole("definition");

test("the page opens on three disks, which keys alone solve", async ({ page }) => {
  await open(page);
  await expectBoard(page, "AAA");
  await expectBoard(page, "CCC", "Goal");
  await expect(score(page)).toHaveText(["0", "7", "7"]);
  for (const { source, target } of textbook(3))
    await page.keyboard.type(`${LETTERS[source]}${target + 1}`);
  await expectBoard(page, "CCC");
  await expect(message(page)).toHaveText("Solved in 7 moves, the fewest possible.");
  await expect(panel(page, "Your trail").locator("desc")).toContainText("From AAA to CCC: 7 moves");
});

test("a disk is dragged, clicked, or moved with Tab and Enter", async ({ page }) => {
  await open(page);
  await peg(page, "A").dragTo(peg(page, "C"));
  await expect(message(page)).toHaveText("Moved disk 1 from A to C.");
  await peg(page, "A").click();
  await peg(page, "B").click();
  await expectBoard(page, "ABC");
  for (const key of ["Tab", "Enter", "Shift+Tab", "Space"]) await page.keyboard.press(key);
  await expectBoard(page, "ABB");
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 740 } });

  test("a finger drags a disk, and then taps the next", async ({ page, context }) => {
    await open(page);
    const session = await context.newCDPSession(page);
    // The steps are a frame apart however busy the machine is, so the finger leaves in a flick.
    const began = Date.now() / 1000;
    const steps = [
      ["touchStart", "A"],
      ["touchMove", "B"],
      ["touchMove", "C"],
      ["touchEnd", "C"],
    ] as const;
    for (const [frame, [type, letter]] of steps.entries()) {
      const { x, y } = (await peg(page, letter).boundingBox())!;
      await session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: type === "touchEnd" ? [] : [{ x: x + 40, y: y + 80 }],
        timestamp: began + frame / 60,
      });
    }
    await expectBoard(page, "AAC");
    await peg(page, "A").tap();
    await peg(page, "B").tap();
    await expectBoard(page, "ABC");
  });
});

test("a refused move gives its reason and changes nothing", async ({ page }) => {
  await open(page, "rules=linear&moves=AB");
  await expect(page.getByRole("list", { name: "Allowed directions" })).toHaveText("A ⇄ BB ⇄ C");
  const refusals = {
    ab: "Disk 2 cannot go on the smaller disk 1 on peg B.",
    ac: "The rules allow no move from peg A to peg C.",
    c: "Peg C is empty.",
  };
  for (const [keys, reason] of Object.entries(refusals)) {
    await page.keyboard.type(keys);
    await expect(message(page)).toHaveText(reason);
  }
  await expectBoard(page, "AAB");
});

test("undo and redo retrace the moves, until another is made", async ({ page }) => {
  await open(page, "moves=ACABCB");
  await button(page, "Undo").click();
  await page.keyboard.press("Control+z");
  await expectBoard(page, "AAC");
  await button(page, "Redo").click();
  await expectBoard(page, "ABC");
  await page.keyboard.type("ca");
  await expect(button(page, "Redo")).toBeDisabled();
  await expect(score(page)).toHaveText(["3", "5", "7"]);
});

test("hints lead from any position to the goal by a shortest way", async ({ page }) => {
  await open(page, "pegs=4&start=ABBACC&goal=BDDAAA");
  for (let left = 11; left > 0; left--) {
    await expect(score(page).nth(1)).toHaveText(String(left));
    await button(page, "Hint").click();
    await expect(message(page)).toContainText("Hint: Move disk");
    const [, source, target] = /from peg (.) to peg (.)/.exec(await message(page).innerText())!;
    await page.keyboard.type(`${source}${target}`);
  }
  await expect(message(page)).toHaveText("Solved in 11 moves, the fewest possible.");
});

test("the trail of many disks follows the largest", async ({ page }) => {
  const moves = textbook(8).slice(0, 128);
  const pairs = moves.map((it) => `${LETTERS[it.source]}${LETTERS[it.target]}`);
  await open(page, `disks=8&moves=${pairs.join("")}`);
  const trail = panel(page, "Your trail");
  await expect(trail.locator("desc")).toContainText("From AAAAAA to CBBBBB: 32 moves");
  await expect(trail).toContainText("Only the 6 largest disks");
  await open(page, "disks=1&rules=none");
  await expect(trail.locator("desc")).toContainText("From A to A: 0 moves");
});

test("a length that is not proven is not called the fewest", async ({ page }) => {
  await open(page, "disks=40&pegs=6");
  await expect(score(page).nth(2)).toHaveText(/^at most \d+$/);
});

test("the game goes on during a search, which can be cancelled", async ({ page }) => {
  // This worker never answers, so the test does not depend on how long a search takes.
  await page.addInitScript(() => (Worker.prototype.postMessage = () => undefined));
  await open(page, `pegs=4&start=${HOPELESS.start}&goal=${HOPELESS.goal}`);
  await page.keyboard.type("ba");
  await expect(score(page)).toHaveText(["1", "…", "…"]);
  await button(page, "Cancel").click();
  await expect(score(page)).toHaveText(["1", "not known", "not known"]);
  await expect.poll(() => page.workers().length).toBe(0);
  await button(page, "Search again").click();
  await expect(page.getByText("Searching…")).toBeVisible();
});

test("any start, goal and directions can be set", async ({ page }) => {
  await open(page);
  await page.getByLabel("Disks").selectOption("5");
  await expect(score(page)).toHaveText(["0", "31", "31"]);
  await button(page, "Customise").click();
  await page.getByRole("textbox", { name: "Start" }).fill("B");
  await page.getByRole("textbox", { name: "Goal" }).fill("C");
  await expectBoard(page, "BBBBB", "Start");
  await page.getByRole("textbox", { name: "Start" }).fill("ABD");
  await expect(page.getByRole("dialog")).toContainText("no peg D");
  await page.getByRole("textbox", { name: "Start" }).fill("AB");
  for (const from of ["A", "B"]) await page.getByLabel(`from ${from} to C`).uncheck();
  await button(page, "Use this puzzle").click();
  await expectBoard(page, "AB");
  await expect(score(page)).toHaveText(["0", "no way", "no way"]);
  await button(page, "Hint").click();
  await expect(message(page)).toHaveText("No move leads to the goal from here.");
});

for (const [reducedMotion, flights] of [
  ["no-preference", 2],
  ["reduce", 0],
] as const) {
  test(`disks fly ${flights} times where reduced motion is "${reducedMotion}"`, async ({
    page,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await open(page);
    const count = await page.evaluateHandle(() => {
      const count = { flights: 0 };
      Element.prototype.animate = () => (count.flights++, new Animation());
      return count;
    });
    await page.keyboard.type("ac");
    await expectBoard(page, "AAC");
    expect(await count.jsonValue()).toEqual({ flights });
  });
}
