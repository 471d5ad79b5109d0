// The main jobs in Firefox ESR, or in the Firefox that $FIREFOX names. Playwright drives only builds of its own.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { example, explore, folder, gcnsim, onPath } from "./support.js";

const sees = (page, selector, text) =>
  page.waitForFunction(
    (all, wanted) => [...document.querySelectorAll(all)].some((it) => it.textContent.includes(wanted)),
    {},
    selector,
    text,
  );

const press = (page, label) => page.locator(`button::-p-text(${label})`).click();

async function middleOf(page, text) {
  const { x, y, height } = await (await page.waitForSelector(`.row code ::-p-text(${text})`)).boundingBox();
  return [x + 10, y + height / 2];
}

async function chord(page, modifier, key) {
  await page.keyboard.down(modifier);
  await page.keyboard.press(key);
  await page.keyboard.up(modifier);
}

await test("Firefox", async (suite) => {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? onPath("firefox-esr"),
  });
  suite.after(() => browser.close());
  const open = async (t, address) => {
    const page = await browser.newPage();
    const problems = [];
    page.on("pageerror", (error) => problems.push(error.message));
    t.after(() => assert.deepEqual(problems, []));
    await page.setViewport({ width: 1280, height: 720 });
    await page.goto(address);
    return page;
  };

  await suite.test("a lesson is dragged, stepped, typed, scheduled and kept", async (t) => {
    const page = await open(t, `${await explore(t, [])}#4`);
    await press(page, "I have a prediction");
    await sees(page, ".score", "64 cycles");
    await page.mouse.move(...(await middleOf(page, "s_add_u32")));
    await page.mouse.down();
    await page.mouse.move(...(await middleOf(page, "v_add_u32")), { steps: 3 });
    await page.mouse.up();
    await sees(page, ".status", "Moved line 3 above line 2");
    await chord(page, "Alt", "ArrowDown");
    await sees(page, ".status", "Moved line 2 below line 3");
    await sees(page, ".instruction-card", "Adds");
    await press(page, "Edit text");
    await page.keyboard.type("x");
    await sees(page, ".has-error", "x");
    await chord(page, "Control", "z");
    await sees(page, "main:not(.stale) .cycles", "64");
    await press(page, "Ask the scheduler");
    await sees(page, ".score", "you made par");
    assert.ok(await page.$eval(".picture", (it) => it.clientHeight >= 230));
    if (process.env.SCREENSHOTS) await page.screenshot({ path: join(process.env.SCREENSHOTS, "firefox.png") });
    await page.reload();
    await sees(page, ".score", "you made par");
  });

  await suite.test("a written page shows two versions", async (t) => {
    gcnsim(["schedule", example("examples/checksum.s"), "--html", "page.html"]);
    const page = await open(t, pathToFileURL(join(folder, "page.html")).href);
    await sees(page, ".change.better", "▼");
    await page.waitForSelector(".links path");
    await sees(page, ".decoder", "SIMD 0");
  });
});
