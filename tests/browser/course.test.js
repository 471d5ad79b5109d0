// The course, on a projector. With $SCREENSHOTS set, a picture of each lesson in each scheme goes to that folder.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  downloaded,
  example,
  explore,
  folder,
  gcnsim,
  launchBrowser,
  open,
  press,
  retype,
  row,
  sees,
  showsCycles,
  write,
} from "./support.js";

const PROJECTOR = { viewport: { width: 1280, height: 720 } };
const FILES = readdirSync(example("lessons")).filter((name) => name.endsWith(".s"));

async function goTo(page, number) {
  await page.getByRole("combobox", { name: "Lesson" }).selectOption(String(number));
  await page.waitForFunction((name) => document.title.startsWith(name), FILES[number - 1]);
}

async function begin(page, number) {
  await goTo(page, number);
  await press(page, "I have a prediction");
  await page.locator("main:not(.stale) .cycles").waitFor();
}

const heightOf = async (page, selector) => (await page.locator(selector).boundingBox()).height;

await test("the course", async (suite) => {
  const browser = await launchBrowser();
  suite.after(() => browser.close());
  const start = async (t, words = [], options = {}) =>
    open(t, browser, await explore(t, words), { ...PROJECTOR, ...options });

  await suite.test("a lesson hides its timing until a prediction is made, and hints lead to par", async (t) => {
    const page = await start(t);
    await row(page, "v_mul_lo_u32").waitFor();
    assert.equal(await page.locator(".cycles").isVisible(), false);
    await begin(page, 1);
    await sees(page, ".score", "44 cycles; par is 32");
    await sees(page, ".preserve", "v2");
    for (const step of [1, 2, 3]) await press(page, `Hint ${step} of 3`);
    await sees(page, ".hints", "v_mul_u32_u24");
    await retype(page, (text) => text.replace("v_mul_lo_u32", "v_mul_u32_u24"));
    await sees(page, ".score.better", "you made par");
    await page.getByLabel("Waves").fill("3");
    await sees(page, ".scored-on", "ignores the controls: it is for r9-nano and 1 wave");
  });

  await suite.test("leaving the work out, or showing the solution, gets no credit", async (t) => {
    const page = await start(t);
    await begin(page, 9);
    await retype(page, "v_mul_u32_u24 v5, 3, v0\n");
    await sees(page, ".score", "Does not count: both values must come back from the LDS");
    assert.equal(await page.locator(".change.better").count(), 0);
    await retype(page, "again: s_add_u32 s0, s0, 1\ns_branch again\n");
    await sees(page, ".status.worse", "cycles");
    assert.doesNotMatch(await page.locator(".status").textContent(), /--/);
    await press(page, "Show a solution");
    await sees(page, ".score", "88 cycles; par is 88. No credit");
    await sees(page, ".course-progress", "Par in 0 of");
  });

  await suite.test("progress outlasts a restart, and is graded from its export", async (t) => {
    const page = await start(t, ["--state", "course-state"]);
    await begin(page, 9);
    await press(page, "Show a solution");
    await begin(page, 4);
    await press(page, "Ask the scheduler");
    await sees(page, ".course-progress", "Par in 1 of");
    const saved = page.waitForResponse(
      (it) => it.url().includes("api/save") && it.request().postData().includes("v_nop"),
    );
    await retype(page, "v_nop\n");
    await saved;

    const again = await start(t, ["--state", "course-state"]);
    await goTo(again, 4);
    await sees(again, ".score", "Does not count");
    await sees(again, "select", "✓ 4.");
    again.on("dialog", (dialog) => dialog.accept("student"));
    mkdirSync(join(folder, "handed-in"));
    write("handed-in/student.json", await downloaded(again, "Export progress"));
    const { attempts } = JSON.parse(gcnsim(["grade", "handed-in", "--json"]));
    assert.deepEqual(
      attempts.map(({ cycles, result }) => [cycles, result]),
      [
        [32, "par"],
        [88, "no credit"],
      ],
    );
  });

  await suite.test("nothing of the view leaks into the next lesson", async (t) => {
    const page = await start(t);
    await begin(page, 2);
    const picture = async () => {
      await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
      return page.locator("canvas").evaluate((canvas) => canvas.toDataURL());
    };
    const fresh = await picture();
    await begin(page, 7);
    for (const name of [
      "Zoom in",
      "One clock on",
      "Play or pause",
      "Roofline",
      "Edit text",
      "Compare",
      "restore: Timeline",
    ])
      await press(page, name);
    await page.evaluate(() => (location.hash = "2"));
    await showsCycles(page, 64);
    assert.equal(await picture(), fresh);
    assert.equal(await page.locator(".play").textContent(), "Play");
    assert.deepEqual(await page.locator("button[aria-pressed=true]:visible").allTextContents(), ["Compute unit"]);
  });

  await suite.test("panes resize and maximise, and the card folds", async (t) => {
    const page = await start(t);
    await begin(page, 3);
    const usual = await heightOf(page, ".picture");
    await press(page, "Fold");
    const folded = await heightOf(page, ".picture");
    assert.ok(folded > usual + 30);
    const { x, y } = await page.locator(".right > .splitter").boundingBox();
    await page.mouse.move(x + 50, y + 4);
    await page.mouse.down();
    await page.mouse.move(x + 50, y - 46);
    await page.mouse.up();
    assert.ok(Math.abs((await heightOf(page, ".picture")) - folded - 50) <= 2);
    await press(page, "restore: Pictures");
    assert.ok((await heightOf(page, ".picture")) > 650);
    await page.keyboard.press("Escape");
    assert.equal(await page.locator(".maximised").count(), 0);
  });

  await suite.test("a share is rounded alike everywhere", async (t) => {
    const page = await start(t);
    await begin(page, 10);
    await row(page, "global_load_dword v4").click();
    await sees(page, ".picture", "(12%)");
  });

  await suite.test("a lecturer's folder is taught with no rebuild", async (t) => {
    const [lesson, solution] = readFileSync("docs/course.md", "utf8").matchAll(/```asm\n(.*?)```/gs);
    mkdirSync(join(folder, "my-course/solutions"), { recursive: true });
    write("my-course/01-halves.s", lesson[1].replace("Halves", "<i>Halves"));
    write("my-course/solutions/01-halves.s", solution[1]);
    const page = await start(t, ["--lessons", "my-course"]);
    await press(page, "I have a prediction");
    await sees(page, ".lesson h2", "<i>Halves");
    await sees(page, ".score", "16 cycles; par is 4");
  });

  for (const colorScheme of process.env.SCREENSHOTS ? ["light", "dark"] : ["light"]) {
    await suite.test(`every lesson has room, ${colorScheme}`, async (t) => {
      const page = await start(t, [], { colorScheme });
      for (let number = 1; number <= FILES.length; number++) {
        await begin(page, number);
        await page.locator(".listing").press("n");
        if (number % 2 === 0) await press(page, "Edit text");
        if (process.env.SCREENSHOTS)
          await page.screenshot({ path: join(process.env.SCREENSHOTS, `${colorScheme}-${number}.png`) });
        assert.ok((await heightOf(page, ".picture")) >= 230, `the picture of lesson ${number}`);
        assert.ok((await heightOf(page, ".scroller")) >= 8 * 22, `the listing of lesson ${number}`);
        assert.equal(await page.evaluate(() => document.documentElement.scrollHeight), 720);
      }
    });
  }
});
