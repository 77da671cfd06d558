import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

import { ADDRESS, button, expect, expectBoard, open, test } from "./fixtures.ts";

test("reload, Back and Forward keep the puzzle and the place", async ({ page }) => {
  await open(page, "disks=4");
  await page.keyboard.type("abac");
  await expect(page).toHaveURL(/#disks=4&moves=ABAC$/);
  await page.reload();
  await expectBoard(page, "AACB");
  await page.getByLabel("Pegs").selectOption("4");
  await page.getByRole("link", { name: "Debug" }).click();
  await expect(page).toHaveTitle(/^Debug/);
  await page.goBack();
  await expectBoard(page, "DDDD", "Goal");
  await page.goBack();
  await expectBoard(page, "AACB");
  await page.goForward();
  await expectBoard(page, "AAAA");
});

const SAVED = ["links.tsv", "links-0.3.tsv"]
  .map((name) => readFileSync(new URL(`../../../tests/stored/${name}`, import.meta.url), "utf8"))
  .join("");

for (const [fragment, board, sign = ""] of SAVED.trimEnd()
  .split("\n")
  .map((it) => it.split("\t"))) {
  test(`the saved link ${fragment} opens`, async ({ page }) => {
    await open(page, fragment);
    await expect(page.getByText(sign).first()).toBeVisible();
    await expect(page.getByRole("alert")).toHaveCount(0);
    if (board) await expectBoard(page, board);
  });
}

test("the address catches up with more changes than a browser allows", async ({ page }) => {
  await open(page);
  await page.keyboard.type("abba".repeat(120));
  await expect(page).toHaveURL(RegExp(`moves=${"ABBA".repeat(120)}$`));
});

test("a bad link gets a message, and the game in hand is kept", async ({ page }) => {
  await open(page, "moves=AC");
  const reasons = {
    "disks=65": "1 to 64 disks",
    "disks=-1": "disks must be a whole number",
    "disks=3&disks=4": "disks is given twice",
    "pegs=9": "up to 8 pegs",
    "moves=ACAC": "disk 2 cannot go on the smaller disk 1",
    "moves=ACA": "pairs of letters",
    "screen=step&after=8": "past the end",
    "screen=step&steps=99": "no step 99",
    "screen=fly": "one of play, step",
    "%E0%A4%A": "means nothing here",
    "rules=<img src=x onerror=alert(1)>": '"<img src=x onerror=alert(1)>"',
    [`moves=${"ABBA".repeat(60_000)}`]: "too long",
  };
  for (const [fragment, reason] of Object.entries(reasons)) {
    await page.evaluate((it) => (location.hash = it), fragment);
    await expect(page.getByRole("alert")).toContainText(reason);
    await expect(page).toHaveURL(/moves=AC$/);
    await expectBoard(page, "AAC");
  }
  await button(page, "Dismiss").click();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a link with a bad place keeps its puzzle", async ({ page }) => {
  for (const [place, reason] of Object.entries({
    "screen=step&after=32": "past the end",
    "moves=ACAC": "cannot go on the smaller",
    "language=cobol": "one of python",
  })) {
    await open(page, `disks=5&${place}`);
    await expect(page.getByRole("alert")).toContainText(RegExp(`left out: .*${reason}`));
    await expectBoard(page, "AAAAA");
  }
});

test("the address follows fast play as it goes", async ({ page }) => {
  await open(page, "screen=step&disks=30");
  await page.getByLabel("Speed").selectOption("Fastest");
  await page.keyboard.press("p");
  // These are 120 steps and more, far past the changes that are written at once.
  await expect(page).toHaveURL(/after=([3-9]\d|\d{3})/);
  await expect(button(page, "Pause")).toBeVisible();
});

test("a bad link that is opened afresh leaves a puzzle to play", async ({ page }) => {
  await open(page, "start=AXA");
  await expect(page.getByRole("alert")).toContainText("there is no peg X");
  await expectBoard(page, "AAA");
});

test("the file is at most 1 MB gzipped, and holds its licences", async ({ page }) => {
  expect(gzipSync(readFileSync(new URL(ADDRESS))).length).toBeLessThanOrEqual(1e6);
  await open(page);
  await button(page, "Licences").click();
  for (const name of [
    "dashu-int",
    "encoding_rs",
    "preact",
    "temml",
    "Permission is hereby granted",
  ]) {
    await expect(page.getByRole("dialog")).toContainText(name);
  }
});
