import type { Page } from "@playwright/test";

import { replay, sentences, textbook } from "../../package/tests/oracle.ts";
import { button, expect, expectBoard, open, panel, test } from "./fixtures.ts";

const output = (page: Page) => page.getByRole("textbox", { name: "Paste what" });
const right = textbook(3);

test.beforeEach(({ page }) => open(page, "screen=debug"));

test("an illegal move is found, and replayed beside a right run", async ({ page }) => {
  await output(page).fill(
    `My moves:\n${sentences(right.with(2, { disk: 3, source: 0, target: 1 }))}`,
  );
  await expect(panel(page, "Diagnosis")).toContainText("Move 3 is the first that goes wrong.");
  await expect(panel(page, "Lines read")).toContainText("Read 7 moves from lines 2 to 8.");
  await expect(page.locator(".lines .fault")).toHaveText("Move disk 3 from peg A to peg B");
  await expect(panel(page, "Replay")).toContainText("disk 3 cannot go on the smaller disk 2");
  await expectBoard(page, replay("AAA", right.slice(0, 2)), "Your moves");
  await expectBoard(page, replay("AAA", right.slice(0, 3)), "A right run");
  await button(page, "Start").click();
  await button(page, "Next").click();
  await expectBoard(page, "AAC", "Your moves");
  await page.reload();
  await expect(panel(page, "Diagnosis")).toContainText("Move 3");
});

test("the example's mistake is traced to its line", async ({ page }) => {
  await page.getByRole("combobox", { name: "Disks" }).selectOption("5");
  await button(page, "Show an example").click();
  await expect(panel(page, "Diagnosis")).toContainText(
    "It is legal, but brings the goal no nearer. A right run moves disk 1 from C to B there.",
  );
  const line = page.getByRole("list", { name: "A right program" }).locator("[aria-current]");
  await expect(line).toHaveText("hanoi(n - 1, helper, source, target)");
  await page.getByRole("combobox", { name: "Language" }).selectOption("C#");
  await expect(line).toHaveText("Hanoi(n - 1, helper, source, target);");
});

test("a model's answer is told from its drafts", async ({ page }) => {
  await output(page).fill(`<think>\nA -> B\nA -> C\n</think>\n${sentences(right)}`);
  await expect(panel(page, "Diagnosis")).toContainText("Nothing is wrong.");
  await expect(panel(page, "Lines read")).toContainText("lines 5 to 11. The text has 2 lists");
  await expectBoard(page, "CCC", "Your moves");
});

test("the moves before a crash are replayed", async ({ page }) => {
  const crash = `Traceback (most recent call last):
  File "hanoi.py", line 4, in hanoi
    hanoi(3, "A", "B", "C")
RecursionError: maximum recursion depth exceeded`;
  await output(page).fill(sentences(right.slice(0, 2)) + crash);
  await expect(panel(page, "Diagnosis")).toContainText("The program crashed: RecursionError");
  await expect(panel(page, "Diagnosis")).toContainText("base case");
  await expectBoard(page, "ABC", "Your moves");
});

const cities = (text: string) =>
  text.replaceAll("peg A", "Rome").replaceAll("peg B", "Oslo").replaceAll("peg C", "Lima");

test("the names that were found are assigned with taps, and stay with the text", async ({
  page,
}) => {
  const diagnosis = panel(page, "Diagnosis");
  await output(page).fill(cities(sentences(right)));
  await expect(diagnosis).toContainText("The program may well be right.");
  for (const [role, name] of Object.entries({ start: "Rome", spare: "Oslo", goal: "Lima" })) {
    await expect(diagnosis).toContainText(`Tap the name of the ${role}`);
    await button(page, name).click();
  }
  await expect(diagnosis).toContainText("Nothing is wrong.");
  await page.reload();
  for (const screen of ["Play", "Debug"]) await page.getByRole("link", { name: screen }).click();
  await page.getByRole("combobox", { name: "Disks" }).selectOption("4");
  await expect(diagnosis).toContainText("This solves 3 disks, in the fewest moves.");
  await button(page, "Clear").click();
  await expect(page.getByLabel("the start (A)")).toHaveValue("");
});

test("the disks' names and a pattern are given in the same place", async ({ page }) => {
  await output(page).fill(right.map((it) => `${"ABC"[it.target]}~${"sml"[it.disk - 1]}`).join(" "));
  await expect(panel(page, "Diagnosis")).toContainText("cannot be read yet");
  await page.getByLabel("The pattern").fill("{target}~{disk}");
  await page.getByLabel("The disks").fill("s, m");
  await expect(panel(page, "Diagnosis").locator(".notice")).toContainText("the puzzle needs 3");
  await page.getByLabel("The disks").fill("s, m, l");
  await expect(panel(page, "Diagnosis")).toContainText("Nothing is wrong.");
});

test("a right program for another puzzle is not blamed", async ({ page }) => {
  for (const [name, moves] of Object.entries({
    "4 disks": textbook(4),
    "3 disks from A to B": textbook(3, 0, 2, 1),
  })) {
    await output(page).fill(sentences(moves));
    await expect(panel(page, "Diagnosis")).toContainText(`This solves ${name},`);
    await expect(page.locator(".bad, .fault")).toHaveCount(0);
    await button(page, `Set the puzzle to ${name}`).click();
    await expect(panel(page, "Diagnosis")).toContainText("Nothing is wrong.");
  }
});

test("no text that cannot be read is blamed, or told of an option", async ({ page }) => {
  for (const text of [
    "Rome -> Lima",
    "Move disk 1 from P to R\nMove disk 2 from P to Q\nMove disk 1 from R to Q",
    `${sentences(right)}\nOr:\n\nMove disk 1 from A to B`,
    sentences(right).replace("disk 3 from", "disk 3 frm"),
  ]) {
    await button(page, "Show an example").click();
    await expect(page.locator(".bad").first()).toBeVisible();
    await output(page).fill(text);
    await expect(panel(page, "Diagnosis")).toContainText("cannot be read yet");
    await expect(page.getByRole("main")).not.toContainText(/--|_|hanoi /);
  }
});

test("markup stays text", async ({ page }) => {
  const markup = "<img src=x onerror=alert(1)> <b>bold</b>";
  await output(page).fill(markup);
  await expect(panel(page, "Diagnosis")).toContainText("The program printed no moves.");
  await output(page).fill(`${markup}\nA -> C\nA -> B`);
  await expect(panel(page, "Lines read")).toContainText(markup);
});

test("a long paste is read, and an oversized one refused", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const paste = async (text: string) => {
    await page.evaluate((it) => navigator.clipboard.writeText(it), text);
    await output(page).press("ControlOrMeta+v");
  };
  await open(page, "screen=debug&disks=12");
  await paste(sentences(textbook(12)));
  await expectBoard(page, "C".repeat(12), "Your moves");
  await expect(output(page)).not.toBeEditable();
  await paste("A -> B\n".repeat(200_000));
  await expect(page.getByRole("alert")).toContainText("it has 1,400,000 characters");
  await expect(page.getByRole("main")).not.toContainText("Nothing is wrong");
  await paste("A -> B");
  await expect(output(page)).toHaveValue("A -> B");
});
