import { explain, quiz } from "tower-of-hanoi";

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
  await expect(page.locator(".result")).toHaveText("You got 0 of 9 right at the first try.");
  await expect(page.locator(".quiz")).not.toContainText("^");
  await button(page, "Other questions").click();
  await expect(page.getByText("Right.", { exact: true })).toHaveCount(0);
  await open(page, `screen=practise&disks=5&seed=7&answers=${key[0]![1]}-${key[2]![1]}`);
  await expect(page.locator(".result")).toHaveText(/^You got 2 of 2 right .* 7 questions to go/);
});

test("choices that differ only in what is raised have different names", async ({ page }) => {
  await open(page, "screen=practise");
  for (const name of [
    "2 to the power n , end of power, − 1",
    "2 to the power n − 1 , end of power,",
  ]) {
    await expect(
      page.getByRole("button", {
        name: RegExp(`^. (H\\(n\\) = )?${name}$`.replaceAll(" ", "\\s*")),
      }),
    ).not.toHaveCount(0);
  }
});

test("each lesson and the written questions are those of the package", async ({ page }) => {
  await open(page, "screen=practise&sheet=lesson&disks=4&language=java");
  const article = page.getByRole("article");
  for (const topic of ["recursion", "iterative", "binary"] as const) {
    await page.getByRole("radio", { name: topic }).check();
    await expect(article.getByRole("heading").first()).toHaveText(explain(topic, 4).title);
    await expect(article).toContainText("class Hanoi");
    await expect(article).not.toContainText("$");
  }
  await page.getByRole("radio", { name: "Key" }).check();
  await page.getByRole("radio", { name: "Written" }).check();
  await page.getByLabel("Rules").selectOption("Cyclic");
  const { title } = quiz(4, { written: true, key: true, rules: "cyclic" });
  await expect(article.getByRole("heading").first()).toHaveText(title);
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
    await expect(page.getByRole("article")).not.toContainText(/[$\\^_]/);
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
