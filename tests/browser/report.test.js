// The page that --html writes. Expected cycles follow from the rules in docs/timing-model.md.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { folder, gcnsim, launchBrowser, open, row, sees, write } from "./support.js";

const CARRY = "v_add_u32 v1, vcc, 1, v0\ns_add_u32 s0, s0, 1\nv_mul_f32 v2, v0, v0\n";

await test("the written page", async (suite) => {
  const browser = await launchBrowser();
  suite.after(() => browser.close());
  const show = (t, words, options) => {
    gcnsim([...words, "--gpu", "gfx803", "--html", "page.html"]);
    return open(t, browser, pathToFileURL(join(folder, "page.html")), options);
  };

  await suite.test("a stall points to its culprit, by keyboard and on the timeline", async (t) => {
    const page = await show(t, ["run", write("carry.s", CARRY)]);
    await sees(page, ".cycles", /^28$/);
    await page.locator(".listing").press("n");
    await sees(page, ".row[aria-selected=true]", "16scalar-write-conflict");
    await sees(page, ".row.culprit", "v_add_u32");
    await page.keyboard.press("Enter");
    await sees(page, ".row[aria-selected=true]", "v_add_u32");
    await page.locator("canvas").click();
    await sees(page, ".inspector", "held from cycle 4 to 20");
    await page.keyboard.press("ArrowRight");
    await sees(page, ".inspector", "issued at cycle 20");
  });

  await suite.test("loops, source lines and the roofline have their tabs", async (t) => {
    const text = `.file 1 "sum.c"
      s_mov_b32 s0, 10
      again:
      .loc 1 7 1
      flat_load_dword v1, v[2:3]
      s_waitcnt vmcnt(0) lgkmcnt(0)
      .loc 1 8 1
      v_add_f32 v4, v1, v4
      s_sub_u32 s0, s0, 1
      s_cmp_lg_u32 s0, 0
      s_cbranch_scc1 again`;
    const page = await show(t, ["run", write("sum.s", text)]);
    await page.getByRole("button", { name: "Loops and source" }).click();
    await sees(page, "[aria-label=Loops]", /sum\.c:8\d+%10/);
    await page.getByRole("button", { name: "sum.c:7" }).click();
    await sees(page, ".row[aria-selected=true]", "s_waitcnt");
    await page.getByRole("button", { name: "Roofline" }).click();
    // An add for each 4 bytes.
    await sees(page, ".roofline circle.memory", "L1: 0.250 operations a byte");
  });

  await suite.test("quarters pass through the stages, a clock apart on each SIMD", async (t) => {
    const page = await show(t, ["run", write("half.s", `s_mov_b32 exec_hi, 0xff\n${CARRY}`), "--waves", "2"]);
    for (let clock = 0; clock < 7; clock++) await page.keyboard.press(".");
    await sees(page, ".decoder", "SIMD 3");
    const quarters = (simd) =>
      page
        .getByRole("group", { name: `SIMD ${simd}` })
        .locator(".quarter")
        .allTextContents();
    assert.deepEqual(await quarters(0), ["48–63", "32–47", "16–31", "0–15"]);
    assert.deepEqual(await quarters(1), ["32–47", "16–31", "0–15"]);
    assert.equal(await page.getByRole("group", { name: "SIMD 0" }).locator(".lanes .on").count(), 40);
    await sees(page, "[aria-label='Scalar write port']", "w0 v_add_u3217 left");
    await page.keyboard.press(" ");
    await sees(page, ".decoder", "SIMD 1");
  });

  await suite.test("a wait points to its load, and lanes lie on banks and cache lines", async (t) => {
    const text = `v_lshlrev_b32 v2, 3, v0
      ds_read_b32 v1, v2
      flat_load_dword v4, v[2:3]
      s_waitcnt vmcnt(0) lgkmcnt(0)`;
    const page = await show(t, ["run", write("memory.s", text)]);
    await row(page, "s_waitcnt").locator("code").click();
    await sees(page, ".blame", "ended by line 3");
    await sees(page, ".counters", "vm 1");
    await row(page, "ds_read_b32").click();
    await sees(page, ".picture", "4 cycles instead of 2");
    assert.equal(await page.locator(".lane.rule").count(), 32);
    await row(page, "flat_load_dword").click();
    await sees(page, ".picture", "8 cache lines of 64 bytes. The lanes use 256 of these 512 bytes");
    assert.equal(await page.locator(".lane").count(), 64);
  });

  await suite.test("two versions stand side by side with moved lines joined", async (t) => {
    const [add, scalar, multiply] = CARRY.split("\n");
    const moved = write("moved.s", [scalar, add, multiply].join("\n"));
    for (const words of [
      ["compare", write("carry.s", CARRY), moved],
      ["schedule", "carry.s"],
    ]) {
      const page = await show(t, words);
      await sees(page, ".change", "▼ 16 from 28");
      assert.deepEqual(await page.locator(".cycles").allTextContents(), ["28", "12"]);
      assert.equal(await page.locator(".links path").count(), 1);
    }
  });

  await suite.test("a comparison warns first of different results, and goes by time across clocks", async (t) => {
    const files = [write("carry.s", CARRY), write("wrong.s", "v_mov_b32 v1, 0\n")];
    assert.throws(() => show(t, ["compare", ...files]), { status: 1 });
    const wrong = await open(t, browser, pathToFileURL(join(folder, "page.html")));
    await sees(wrong, "header + .warning", "The results differ");
    await sees(wrong, ".change.muted", "▼");
    const clocks = ["--set", "clock_mhz=2000", "--set-b", "clock_mhz=500"];
    const slower = await show(t, [
      "compare",
      "carry.s",
      write("moved.s", CARRY.replace(/(.*\n)(.*\n)/, "$2$1")),
      ...clocks,
    ]);
    // 12 cycles of 2 ns against 28 of half a nanosecond.
    await sees(slower, ".change.worse", "slower: ▲ 10 ns from 14 ns");
    await sees(slower, ".summary h3", /^A: carry.s with.*2000/);
    await sees(slower, ".summary h3", /^B: moved.s with.*500/);
  });

  await suite.test("names and comments stay text, in the dark too", async (t) => {
    const markup = "</script><!-- <img src=x onerror=alert(1)> & é";
    const page = await show(t, ["run", write("<b>.s", `; ${markup}\nv_nop ; ${markup}\n`)], { colorScheme: "dark" });
    await sees(page, "h1", "<b>.s");
    assert.equal(await page.locator(".row", { hasText: markup }).count(), 2);
    assert.equal(await page.locator("img").count(), 0);
    const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    const dark = await background();
    await page.getByRole("button", { name: "Light" }).click();
    assert.notEqual(await background(), dark);
  });

  await suite.test("100,000 instructions fit and zoom, and a longer run says that it shows a window", async (t) => {
    const loop = ["run", write("loop.s", `${CARRY}v_nop\n`), "--waves", "8", "--iterations"];
    const whole = await show(t, [...loop, "3125"]);
    await sees(whole, ".facts", "100,000 instructions");
    assert.equal(await whole.locator(".window").count(), 0);
    const picture = async () => {
      await whole.evaluate(() => new Promise(requestAnimationFrame));
      return whole.locator("canvas").evaluate((canvas) => canvas.toDataURL());
    };
    const fitted = await picture();
    await whole.keyboard.press("+");
    assert.notEqual(await picture(), fitted);
    await whole.keyboard.press("0");
    assert.equal(await picture(), fitted);
    await sees(await show(t, [...loop, "10000", "--from", "5000"]), ".window", /cycles 5,000 to .* of 320,000/);
  });
});
