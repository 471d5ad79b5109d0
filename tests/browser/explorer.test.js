import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { explore, launchBrowser, open, row, sees, write } from "./support.js";

const CARRY = "; gfx803\nv_add_u32 v1, vcc, 1, v0\ns_add_u32 s0, s0, 1\nv_mul_f32 v2, v1, v1\n";

const showsCycles = (page, cycles) => sees(page, ".cycles", new RegExp(`^${cycles}$`));
const press = (page, name) => page.getByRole("button", { name }).click();

/** Carries a line to another, and keeps the button down. */
async function carry(page, from, to) {
  await row(page, from).hover();
  await page.mouse.down();
  const { x, y } = await row(page, to).boundingBox();
  await page.mouse.move(x + 100, y + 10, { steps: 3 });
}

await test("the explorer", async (suite) => {
  const browser = await launchBrowser();
  suite.after(() => browser.close());
  const start = async (t, text) => open(t, browser, await explore(t, text ? [write("input.s", text)] : []));

  await suite.test("a drag shows its range and its price, and can be undone and downloaded", async (t) => {
    const page = await start(t, CARRY);
    await showsCycles(page, 28);
    await carry(page, "v_mul_f32", "v_add_u32");
    await sees(page, ".drop.illegal", "not here");
    assert.equal(
      (await page.locator(".legal").boundingBox()).height,
      2 * (await row(page, "v_mul").boundingBox()).height,
    );
    await page.mouse.up();
    await sees(page, ".status.worse", /v_mul_f32.*v1.*v_add_u32/);

    await carry(page, "s_add_u32", "v_add_u32");
    await sees(page, ".drop", "12 cycles");
    await page.mouse.up();
    await showsCycles(page, 12);
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);
    assert.match(readFileSync(await download.path(), "utf8"), /^; gfx803\ns_add_u32.*\nv_add_u32.*\nv_mul_f32.*\n$/);
    await press(page, "Undo");
    await showsCycles(page, 28);
    await press(page, "Ask the scheduler");
    await showsCycles(page, 12);
    await press(page, "Compare");
    await sees(page, ".moved", /_add_u32/);
  });

  await suite.test("a move by keyboard derives waits and nops again", async (t) => {
    const page = await start(
      t,
      `; gfx900
      ds_read_b32 v1, v0
      ds_read_b32 v2, v0 offset:256
      s_waitcnt lgkmcnt(0)
      v_not_b32 v3, v1
      v_mov_b32 v4, v2
      v_ceil_f32 v6, v0
      v_add_f32 v5, v3, v3 row_shr:1`,
    );
    await row(page, "v_ceil_f32").click();
    await page.keyboard.press("Alt+ArrowDown");
    await sees(page, ".row", "s_waitcnt lgkmcnt(1)");
    await row(page, "v_mov_b32").click();
    await page.keyboard.press("Alt+ArrowDown");
    await sees(page, ".row", "s_nop 1");
    assert.equal(await page.locator(".finding").count(), 0);
  });

  await suite.test("typing, the GPU and the waves change the cycles, and errors name their line", async (t) => {
    const page = await start(t, "; gfx803\nv_fma_f64 v[2:3], v[0:1], v[0:1], v[0:1]\n");
    await showsCycles(page, 64);
    await page.getByLabel("GPU").selectOption("mi50");
    await showsCycles(page, 8);
    await page.getByLabel("Waves").fill("4");
    await showsCycles(page, 11);
    await press(page, "Edit text");
    await page.getByLabel("Assembly").fill("v_nop\nv_frobnicate v1\n");
    await sees(page, ".status.worse", "Line 2:");
    await page.getByLabel("Assembly").fill("ds_read_b32 v1, v0\nv_not_b32 v1, v1\n");
    await sees(page, ".findings", "error");
    await press(page, "Fix waits");
    await sees(page, ".row", "s_waitcnt lgkmcnt(0)");
  });

  await suite.test("a lesson hides its timing until a prediction is made, and scores an attempt", async (t) => {
    const page = await start(t);
    await page.getByRole("combobox", { name: "Lesson" }).selectOption("4");
    await row(page, "s_add_u32 s1").waitFor();
    assert.equal(await page.locator(".cycles").isVisible(), false);
    await press(page, "I have a prediction");
    await sees(page, ".score", "64 cycles; par is 32");
    await press(page, "Show a solution");
    await sees(page, ".score", "you made par");
    await press(page, "Edit text");
    await page.getByLabel("Assembly").fill("v_nop\n");
    await sees(page, ".score", "Does not count");
  });
});
