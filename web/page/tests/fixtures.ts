import { type Locator, type Page, test as base, expect } from "@playwright/test";

export { expect };

export const ADDRESS = new URL("../../dist/index.html", import.meta.url).href;

/** Every test also shows that the page throws nothing, and asks for nothing but itself. */
export const test = base.extend({
  page: async ({ page }, run) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (it) => it.type() === "error" && faults.push(it.text()));
    page.on("request", (it) => {
      if (!it.url().startsWith(ADDRESS) && !/^(blob|data):/.test(it.url())) faults.push(it.url());
    });
    await run(page);
    expect(faults).toEqual([]);
  },
});

export async function open(page: Page, fragment = ""): Promise<void> {
  await page.goto(`${ADDRESS}#${fragment}`);
  await expect(page.getByRole("main")).toBeVisible();
}

export function button(page: Page, name: string): Locator {
  return page.getByRole("button", { name, exact: true });
}

/** The part of the page under a heading. */
export function panel(page: Page, title: string): Locator {
  return page.locator("section", { has: page.getByRole("heading", { name: title, exact: true }) });
}

/** What a screen reader is told. */
export function message(page: Page): Locator {
  return page.locator(".stage > [role=status].message");
}

/** Expects a board to show a word's position, judging by where its disks are drawn. */
export async function expectBoard(page: Page, word: string, name = "Board"): Promise<void> {
  const drawn = (board: Element) => {
    const middle = (it: Element) =>
      it.getBoundingClientRect().x + it.getBoundingClientRect().width / 2;
    const width = (it: Element) => it.getBoundingClientRect().width;
    const pegs = [...board.querySelectorAll(".peg")].map(middle);
    const disks = [...board.querySelectorAll(".disk")].sort((a, b) => width(b) - width(a));
    return disks
      .map((disk) => "ABCDEFGH"[pegs.findIndex((x) => Math.abs(x - middle(disk)) < 1)] ?? "?")
      .join("");
  };
  const board = page.getByRole("img", { name: RegExp(`^${name}\\.`) });
  await expect.poll(() => board.evaluate(drawn)).toBe(word);
}
