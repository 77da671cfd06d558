// The page in Firefox and in WebKit. Playwright drives only its own builds of those, so these tests
// speak WebDriver to the ones that the system has.

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";

import { expect, test } from "@playwright/test";
import { Builder, By, Key, type WebDriver } from "selenium-webdriver";

import { ADDRESS } from "./fixtures.ts";

const ENGINES = {
  firefox: {
    command: ["geckodriver"],
    capabilities: { browserName: "firefox", "moz:firefoxOptions": { args: ["-headless"] } },
  },
  webkit: {
    command: [
      "xvfb-run",
      "--auto-servernum",
      "--server-args=-screen 0 1400x1000x24",
      "WebKitWebDriver",
    ],
    capabilities: { browserName: "MiniBrowser" },
  },
};

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

for (const [engine, { command, capabilities }] of Object.entries(ENGINES)) {
  test.describe(engine, () => {
    let server: ChildProcess | undefined;
    let driver: WebDriver;

    test.beforeAll(async () => {
      const [port, [program, ...args]] = [await freePort(), command];
      const address = `http://127.0.0.1:${port}`;
      server = spawn(program!, [...args, `--port=${port}`], { detached: true, stdio: "ignore" });
      await once(server, "spawn");
      await expect(() => fetch(`${address}/status`)).toPass({ timeout: 60_000 });
      driver = await new Builder().usingServer(address).withCapabilities(capabilities).build();
      await driver.manage().setTimeouts({ implicit: 60_000 });
      await driver.manage().window().setRect({ width: 1280, height: 900 });
    });

    test.afterAll(async () => {
      await driver?.quit();
      if (server?.pid) process.kill(-server.pid);
    });

    const find = (selector: string) => driver.findElement(By.css(selector));
    const expectText = (selector: string, text: string) =>
      expect
        .poll(() =>
          driver.executeScript(
            "return document.querySelector(arguments[0])?.textContent ?? ''",
            selector,
          ),
        )
        .toContain(text);
    const shoot = async (name: string) => {
      await expect
        .poll(() => driver.executeScript("return document.getAnimations().length"))
        .toBe(0);
      const folder = `${test.info().project.outputDir}/screens`;
      mkdirSync(folder, { recursive: true });
      writeFileSync(`${folder}/${engine}-${name}.png`, await driver.takeScreenshot(), "base64");
    };

    test("it loads from a file, and is played by dragging, clicking and keys", async () => {
      await driver.get(ADDRESS);
      const [a, b, c] = await driver.findElements(By.css(".grips button"));
      await driver
        .actions()
        .move({ origin: a })
        .press()
        .move({ origin: b })
        .move({ origin: c })
        .release()
        .perform();
      await expectText(".stage .message", "Moved disk 1 from A to C.");
      await a!.click();
      await b!.click();
      await driver.actions().sendKeys("cb13?").perform();
      await expectText(".stage .message", "Hint: Move disk 1 from peg B to peg A.");
      await shoot("play");
      await driver.actions().sendKeys("babcac").perform();
      await expectText(".stage .message", "Solved in 7 moves, the fewest possible.");
    });

    test("it searches and diagnoses in the worker", async () => {
      await driver.get(`${ADDRESS}#pegs=4&start=ABBACC&goal=BDDAAA`);
      await expectText(".score", "Fewest possible11");
      await driver.get(`${ADDRESS}#screen=debug`);
      await find("textarea").sendKeys("A -> C", Key.ENTER, "A -> B");
      await expectText(".message.bad", "Move 3 is missing.");
      await shoot("debug");
    });

    test("it follows a link, steps, reloads and goes back", async () => {
      await driver.get(`${ADDRESS}#disks=4&after=5`);
      await driver.findElement(By.linkText("Step")).click();
      await expectText(".counter", "0101");
      await driver.actions().sendKeys(Key.ARROW_RIGHT).perform();
      await expect.poll(() => driver.getCurrentUrl()).toContain("after=5&steps=1");
      await driver.navigate().refresh();
      await expectText(".stage .message", "has no disks to move");
      await shoot("step");
      await driver.navigate().back();
      await expectText(".score", "Fewest possible15");
    });

    test("it sets a formula, with the numerator above the denominator", async () => {
      await driver.get(`${ADDRESS}#screen=practise&sheet=lesson&rules=cyclic`);
      const fraction = await find("math[display=block] mfrac");
      await driver.executeScript(
        "arguments[0].closest('div').scrollIntoView({ block: 'center' })",
        fraction,
      );
      const parts = await fraction.findElements(By.css(":scope > *"));
      const [above, below] = await Promise.all(parts.map((it) => it.getRect()));
      expect(above!.height).toBeGreaterThan(5);
      expect(above!.y + above!.height).toBeLessThanOrEqual(below!.y + 1);
      await shoot("formula");
    });
  });
}
