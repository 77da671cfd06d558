import { quiz } from "tower-of-hanoi";

import { button, expect, open, test } from "./fixtures.ts";

test("the quiz is marked as its key says, with reasons, and survives a reload", async ({
  page,
}) => {
  await open(page, "screen=practise&disks=5&seed=7");
  const key = [
    ...quiz(5, { seed: 7, key: true })
      .toText()
      .matchAll(/Answer: \((.)\)/g),
  ];
  const questions = page.locator(".quiz section");
  await expect(questions).toHaveCount(key.length);
  for (const [at, [, letter]] of key.entries()) {
    const question = questions.nth(at);
    await question.locator(`button:not([data-letter=${letter}])`).first().click();
    await expect(question.getByRole("status")).toHaveText(/^Not quite\. .{10}/);
    await question.locator(`[data-letter=${letter}]`).click();
    await expect(question.getByRole("status")).toHaveText(/^Right\. .{10}/);
  }
  await page.reload();
  await expect(page.getByText("Right.", { exact: true })).toHaveCount(key.length);
  await expect(page.locator(".quiz")).not.toContainText("^");
  await button(page, "Other questions").click();
  await expect(page.getByText("Right.", { exact: true })).toHaveCount(0);
});

for (const puzzle of [
  "disks=3",
  "rules=cyclic",
  "rules=linear",
  "rules=AB,BA,BC,CA",
  "pegs=4",
  "pegs=6",
]) {
  test(`the recurrence lesson for ${puzzle} is typeset`, async ({ page }) => {
    await open(page, `screen=practise&sheet=lesson&${puzzle}`);
    await expect(page.locator("article math[display=block]").first()).toBeVisible();
    await expect(page.getByRole("article")).not.toContainText(/[$\\^]/);
  });
}

test("the worksheet prints by itself on two pages, in black, and without its answers", async ({
  page,
}) => {
  await page.emulateMedia({ media: "print", colorScheme: "dark" });
  await open(page, "screen=practise&sheet=worksheet");
  const printed = await page.locator("body").innerText();
  expect(printed).toBe(await page.getByRole("article").innerText());
  expect(printed).toContain("Question 9");
  expect(printed).not.toContain("Answer");
  await expect(page.getByRole("article")).toHaveCSS("color", "rgb(0, 0, 0)");
  for (const format of ["A4", "Letter"]) {
    const pdf = await page.pdf({ format });
    expect(pdf.toString("latin1").match(/\/Type \/Page\b/g), format).toHaveLength(2);
  }
});
