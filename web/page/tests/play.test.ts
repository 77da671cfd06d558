import type { Page } from "@playwright/test";

import { HOPELESS, LETTERS, textbook } from "../../package/tests/oracle.ts";
import { button, expect, expectBoard, message, open, panel, test } from "./fixtures.ts";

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

test("the trail of many disks follows the smallest", async ({ page }) => {
  const pairs = textbook(8)
    .slice(0, 35)
    .map((it) => `${LETTERS[it.source]}${LETTERS[it.target]}`);
  await open(page, `disks=8&moves=${pairs.join("")}`);
  const trail = panel(page, "Your trail");
  await expect(trail.locator("desc")).toContainText("From BBBBB to BBBAA: 3 moves");
  await expect(trail).toContainText("the 5 smallest disks");
  await open(page, "disks=1&rules=none");
  await expect(trail.locator("desc")).toContainText("From A to A: 0 moves");
});

test("on a projector the trail can be read, and the goal's disks have numbers", async ({
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  for (const disks of [3, 5, 8]) {
    await open(page, `disks=${disks}`);
    const goal = page.getByRole("img", { name: /^Goal/ }).locator("span:visible");
    await expect(goal).toHaveCount(disks);
    for (const label of await page.locator(".trail text").all()) {
      expect((await label.boundingBox())?.height).toBeGreaterThan(15);
    }
  }
  await open(page, "disks=64");
  await expect(page.locator(".disk span:visible")).toHaveCount(0);
});

test("a long number is broken only after a comma", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, "disks=64");
  const linesOfGroups = await score(page)
    .nth(1)
    .evaluate((figure) =>
      [...figure.childNodes].flatMap((group) => {
        const range = new Range();
        range.selectNode(group);
        return group instanceof Text ? range.getClientRects().length : [];
      }),
    );
  expect(linesOfGroups).toEqual(Array(7).fill(1));
});

test("the moves still needed are never those of an earlier position", async ({ page }) => {
  const pairs = textbook(5).map((it) => `${LETTERS[it.source]}${LETTERS[it.target]}`);
  await open(page, `disks=5&moves=${pairs.join("")}`);
  await page.keyboard.type("u".repeat(20));
  expect(await score(page).allInnerTexts()).toEqual(["11", "20", "31"]);
  expect(page.workers()).toEqual([]);
  await open(page, "pegs=4&disks=1&moves=AD");
  await expect(score(page)).toHaveText(["1", "0", "1"]);
  await page.evaluate(() => (Worker.prototype.postMessage = () => undefined));
  await page.keyboard.type("u");
  expect(await score(page).allInnerTexts()).toEqual(["0", "…", "1"]);
});

test("a hint stays until a move is made", async ({ page }) => {
  await open(page);
  await page.keyboard.type("?a");
  await expect(message(page)).toHaveText("Hint: Move disk 1 from peg A to peg C.");
  await expect(page.locator(".tags")).toContainText("to here");
  await page.keyboard.type("c");
  await expect(page.locator(".tags")).toHaveText("");
});

test("the keys play on after a choice from a menu", async ({ page }) => {
  await open(page);
  await page.getByLabel("Disks").focus();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.type("135");
  await expectBoard(page, "AAAC");
});

test("other disks or pegs keep a start and a goal of one's own", async ({ page }) => {
  await open(page, "start=BAC&goal=CCA");
  await page.getByLabel("Disks").selectOption("4");
  await page.getByLabel("Pegs").selectOption("4");
  await expect(page).toHaveURL(/#disks=4&pegs=4&start=BBAC&goal=CCCA$/);
});

test("the editor keeps an unchanged game, sets the pegs, and closes on Back", async ({ page }) => {
  await open(page, "start=BAC&moves=CA");
  await button(page, "Customise").click();
  await button(page, "Use this puzzle").click();
  await expectBoard(page, "BAA");
  await button(page, "Customise").click();
  await page.getByRole("textbox", { name: "Start" }).fill("DAB");
  await page.getByRole("dialog").getByLabel("Pegs").selectOption("4");
  await button(page, "Use this puzzle").click();
  await expect(page).toHaveURL(/#disks=3&pegs=4&start=DAB&goal=CCC$/);
  await button(page, "Customise").click();
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expectBoard(page, "BAA");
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
