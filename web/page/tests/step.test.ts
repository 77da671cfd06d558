import type { Page } from "@playwright/test";

import { LETTERS, type Move, replay, sentences, textbook } from "../../package/tests/oracle.ts";
import { button, expect, expectBoard, message, open, panel, test } from "./fixtures.ts";

const line = (page: Page) => page.getByRole("list", { name: "Code" }).locator("[aria-current]");
const stack = (page: Page) => page.getByRole("list", { name: "Call stack" }).locator("code");
const made = (page: Page) => page.getByRole("textbox", { name: "After move" });
const roles = (page: Page) => page.locator(".tags > span");

interface Stop {
  stack: string[];
  code: string;
  moves: Move[];
}

/** What a debugger would show at each step of the recursion. */
function debugged(disks: number): Stop[] {
  const stops: Stop[] = [];
  const [stack, moves]: [string[], Move[]] = [[], []];
  const stop = (code: string) => stops.push({ stack: stack.toReversed(), code, moves: [...moves] });
  const hanoi = (disk: number, source: number, helper: number, target: number) => {
    stack.push(`hanoi(${disk}, ${[source, helper, target].map((it) => LETTERS[it]).join(", ")})`);
    stop(disk ? "def hanoi" : "if n == 0");
    if (disk) {
      hanoi(disk - 1, source, target, helper);
      stop("hanoi(n - 1, source, target, helper)");
      moves.push({ disk, source, target });
      stop("print(");
      hanoi(disk - 1, helper, source, target);
      stop("hanoi(n - 1, helper, source, target)");
    }
    stack.pop();
  };
  hanoi(disks, 0, 1, 2);
  return stops;
}

test("each step, forwards and back, shows what the recursion does", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, "screen=step");
  const stops = debugged(3);
  const expectStop = async ({ stack: calls, code, moves }: Stop) => {
    await expect(stack(page)).toHaveText(calls);
    await expect(line(page)).toContainText(code);
    await expectBoard(page, replay("AAA", moves));
    await expect(page.locator(".counter")).toHaveText(moves.length.toString(2).padStart(3, "0"));
    const [disks = "", ...pegs] = calls[0]!.slice("hanoi(".length, -1).split(", ");
    const role = (peg: string) => RegExp(["source", "helper", "target"][pegs.indexOf(peg)]!);
    await expect(roles(page)).toHaveText([..."ABC"].map(role));
    await expect(page.locator(".call.running")).toHaveText(
      disks === "0" ? [] : [`${disks}${pegs[0]}→${pegs[2]}`],
    );
  };
  for (const stop of stops) {
    await page.keyboard.press("ArrowRight");
    await expectStop(stop);
  }
  await button(page, "Step").click();
  await expect(button(page, "Step")).toBeDisabled();
  await expect(page.locator(".call.done")).toHaveCount(7);
  for (const stop of stops.toReversed()) {
    await page.keyboard.press("ArrowLeft");
    await expectStop(stop);
  }
});

test("the loop takes the branch that its variables call for", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, "screen=step&program=iterative&disks=4&steps=1");
  await expect(line(page)).toContainText("if n % 2 == 1");
  let [here, ahead, behind] = [0, 1, 2];
  for (const move of textbook(4)) {
    await button(page, "Step").click();
    for (const [name, peg] of Object.entries({ here, ahead, behind })) {
      await expect(roles(page).nth(peg)).toContainText(name);
    }
    const pegs =
      move.disk === 1 ? "here, ahead" : move.source === ahead ? "ahead, behind" : "behind, ahead";
    await expect(line(page)).toHaveText(`a, b = ${pegs}`);
    if (move.disk === 1) [here, ahead, behind] = [ahead, behind, here];
    await button(page, "Step").click();
    await expect(line(page)).toContainText("print(");
    await expect(message(page)).toHaveText(`${sentences([move]).trim()}.`);
  }
});

test("any move of 64 disks is reached, and calls of any size are stepped over", async ({
  page,
}) => {
  await open(page, "screen=step&disks=64&steps=1");
  await button(page, "Step over").click();
  await expect(made(page)).toHaveValue(String(2n ** 63n - 1n));
  await expectBoard(page, `A${"B".repeat(63)}`);
  await made(page).fill((2n ** 63n + 2n ** 62n).toLocaleString("en"));
  await page.keyboard.press("Enter");
  await expect(message(page)).toHaveText("Move disk 63 from peg B to peg C.");
  await page.reload();
  await expect(stack(page)).toHaveText(["hanoi(63, B, A, C)", "hanoi(64, A, B, C)"]);
  await button(page, "Step out").click();
  await expect(stack(page)).toHaveText(["hanoi(64, A, B, C)"]);
  await expectBoard(page, "C".repeat(64));
  await made(page).fill(String(2n ** 64n));
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("from 0 to 18,446,744,073,709,551,615");
});

test("the slider moves both methods, and restricted rules have no counter", async ({ page }) => {
  await open(page, "screen=step");
  await page.getByRole("slider").fill("4");
  await page.getByRole("radio", { name: "Iterative" }).check();
  await expectBoard(page, "CBB");
  await page.keyboard.press("o");
  await expectBoard(page, "CBA");
  await open(page, "screen=step&rules=linear");
  await page.getByRole("slider").press("End");
  await expect(made(page)).toHaveValue("26");
  await expect(page.locator(".call")).toHaveCount(1 + 3 + 9);
  await expect(panel(page, "Binary counter")).toHaveCount(0);
});

test("it plays at the chosen speed, and pauses", async ({ page }) => {
  await page.clock.install({ time: 0 });
  await open(page, "screen=step&disks=1");
  await page.clock.pauseAt(3_600_000);
  await page.getByLabel("Speed").selectOption("Slow");
  await button(page, "Play").click();
  await page.clock.runFor(1000);
  await expect(stack(page)).toHaveCount(0);
  await page.clock.runFor(1000);
  await expect(stack(page)).toHaveCount(1);
  await button(page, "Pause").click();
  await page.clock.runFor(10_000);
  await expect(stack(page)).toHaveCount(1);
  await page.clock.resume();
  await page.getByLabel("Speed").selectOption("Fastest");
  await button(page, "Play").click();
  await expect(message(page)).toHaveText("hanoi(1, A, B, C) has returned.");
  await expect(button(page, "Play")).toBeVisible();
});

test("a puzzle that has no such program offers one that has", async ({ page }) => {
  await open(page, "screen=step&start=ABCA");
  await button(page, "Use the classic puzzle with 4 disks").click();
  await expectBoard(page, "AAAA");
});

test("the running line follows the language, which the link keeps", async ({ page }) => {
  await open(page, "screen=step&after=1");
  await expect(line(page)).toContainText("print(");
  await page.getByRole("combobox", { name: "Language" }).selectOption("Java");
  await expect(line(page)).toHaveText("move(n, source, target);");
  await page.reload();
  await expect(line(page)).toHaveText("move(n, source, target);");
  await expect(made(page)).toHaveValue("1");
});

test("a link or Back pauses at its place, during a run and after it", async ({ page }) => {
  await page.clock.install();
  await open(page, "screen=step&after=7");
  const expectPausedAt = async (moves: string) => {
    await expect(made(page)).toHaveValue(moves);
    await page.clock.runFor(10_000);
    await expect(made(page)).toHaveValue(moves);
    await expect(button(page, "Play")).toBeVisible();
  };
  await button(page, "Play").click();
  await expect(message(page)).toHaveText("hanoi(3, A, B, C) has returned.");
  await open(page, "screen=step&after=2");
  await expectPausedAt("2");
  await button(page, "Play").click();
  await page.goBack();
  await expectPausedAt("7");
});

test("the arrows step after a click on a method", async ({ page }) => {
  await open(page, "screen=step");
  await page.getByRole("radio", { name: "Iterative" }).click();
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowRight");
  await expect(page).toHaveURL(/program=iterative&steps=1$/);
  await page.keyboard.press("u");
  await expect(page.locator(".call.done")).toHaveCount(7);
});

test("a refused move number goes, and typing one pauses", async ({ page }) => {
  await open(page, "screen=step&disks=4&after=3");
  await made(page).fill("99");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("from 0 to 15");
  await expect(made(page)).toHaveValue("3");
  for (const moves of ["4", "3"]) await page.getByRole("slider").fill(moves);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await button(page, "Play").click();
  await made(page).fill("12");
  await expect(button(page, "Play")).toBeVisible();
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/after=12$/);
});

for (const more of ["", "&program=iterative&language=java", "&disks=64", "&rules=cyclic"]) {
  test(`a phone shows the board, buttons and running line together${more}`, async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await open(page, `screen=step&after=3${more}`);
    const buttons = ["Back", "Step", "Step over", "Step out", "Play"].map((it) => button(page, it));
    for (let step = 0; step < 6; step++) {
      await page.keyboard.press("ArrowRight");
      for (const part of [page.locator(".board"), line(page), ...buttons]) {
        await expect(part).toBeInViewport({ ratio: 1 });
      }
    }
  });
}
