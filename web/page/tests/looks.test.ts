// Every screen at both widths and in both themes. The pictures are left in `web/test-results/`.

import axe from "axe-core";

import { button, expect, open, test } from "./fixtures.ts";

/** A link, something that shows once the screen is ready, and first a button to press or lines to paste. */
const SCREENS: Record<string, [string, string, string?]> = {
  play: ["moves=ACAB", "Hint: Move", "Hint"],
  "play-trail": ["disks=8&moves=ABACBCABCACBAB", "smallest disks"],
  "play-large": ["disks=64&pegs=8&rules=free", "at most"],
  customise: ["pegs=8&rules=cyclic&start=ABH", "A disk may move", "Customise"],
  "bad-link": ["disks=many", "could not be opened"],
  step: ["screen=step&disks=4&after=6", "Call stack"],
  "step-iterative": ["screen=step&program=iterative&after=3&steps=1", "Call stack"],
  "step-large": ["screen=step&disks=64&after=12345678901234567890", "Call stack"],
  "step-cyclic": ["screen=step&rules=cyclic&after=9", "Call stack"],
  debug: ["screen=debug", "First fault", "Show an example"],
  "debug-names": ["screen=debug", "Tap the name", "Rome -> Lima\nRome -> Oslo\nLima -> Oslo"],
  "debug-solves": ["screen=debug", "This solves", "A -> B\nA -> C\nB -> C"],
  quiz: ["screen=practise&answers=abcd", "Question 9"],
  lesson: ["screen=practise&sheet=lesson&rules=cyclic", "recurrence"],
  "lesson-recursion": ["screen=practise&sheet=lesson&topic=recursion&language=c", "disks from"],
  "lesson-binary": ["screen=practise&sheet=lesson&topic=binary&disks=64", "disks from"],
  "lesson-pegs": ["screen=practise&sheet=lesson&pegs=5&disks=6", "Best splits"],
  written: ["screen=practise&sheet=key&questions=written", "Question 1"],
  worksheet: ["screen=practise&sheet=worksheet", "Question 9"],
};

for (const width of [360, 1280]) {
  for (const colorScheme of ["light", "dark"] as const) {
    test.describe(`${width} ${colorScheme}`, () => {
      test.use({ viewport: { width, height: 800 }, colorScheme });

      for (const [name, [fragment, sign, press]] of Object.entries(SCREENS)) {
        test(`${name} fits, and axe finds no fault`, async ({ page }, { project }) => {
          await open(page, fragment);
          if (press?.includes("\n")) await page.getByLabel("Paste what").fill(press);
          else if (press) await button(page, press).click();
          await expect(page.getByText(sign).first()).toBeVisible();
          const path = `${project.outputDir}/screens/${name}-${width}-${colorScheme}.png`;
          await page.screenshot({ path, fullPage: true, animations: "disabled" });

          expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
          expect((await page.getByRole("main").boundingBox())?.x).toBeGreaterThan(0);
          await page.evaluate(axe.source);
          const { violations } = await page.evaluate<axe.AxeResults>("axe.run()");
          expect(
            violations.flatMap(({ id, nodes }) => nodes.map((it) => `${id}: ${it.html}`)),
          ).toEqual([]);
        });
      }
    });
  }
}
