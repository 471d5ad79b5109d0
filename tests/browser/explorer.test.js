import assert from "node:assert/strict";
import { test } from "node:test";
import {
  carry,
  downloaded,
  editorText,
  example,
  explore,
  launchBrowser,
  lines,
  open,
  press,
  retype,
  row,
  sees,
  showsCycles,
  write,
} from "./support.js";

const CARRY = "; gfx803\nv_add_u32 v1, vcc, 1, v0\ns_add_u32 s0, s0, 1\nv_mul_f32 v2, v1, v1\n";

await test("the explorer", async (suite) => {
  const browser = await launchBrowser();
  suite.after(() => browser.close());
  const start = async (t, text) => open(t, browser, await explore(t, [write("input.s", text)]));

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
    assert.match(String(await downloaded(page, "Download")), /^; gfx803\ns_add_u32.*\nv_add_u32.*\nv_mul_f32.*\n$/);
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
    await retype(page, "v_nop\nv_frobnicate v1\n");
    await sees(page, ".status.worse", "Line 2:");
    await sees(page, ".has-error", "v_frobnicate");
    await retype(page, "ds_read_b32 v1, v0\nv_not_b32 v1, v1\n");
    await sees(page, ".findings", "error");
    await press(page, "Fix waits");
    await sees(page, ".row", "s_waitcnt lgkmcnt(0)");
  });

  await suite.test("a move that comes to nothing says so", async (t) => {
    const page = await start(t, "; gfx900\nds_read_b32 v1, v0\ns_waitcnt lgkmcnt(0)\nv_not_b32 v2, v1\n");
    await carry(page, "v_not_b32", "s_waitcnt");
    await sees(page, ".drop.illegal", "not here");
    await page.mouse.up();
    await sees(page, ".status.worse", "Nothing moved");
  });

  await suite.test("no press is lost, wherever the selection came from", async (t) => {
    const moves = Array.from({ length: 8 }, (_, i) => `v_mov_b32 v${i + 3}, 0\n`).join("");
    const page = await start(t, `; gfx803\n${moves}v_add_u32 v1, vcc, 1, v0\ns_add_u32 s0, s0, 1\n`);
    await press(page, "scalar-write-conflict");
    for (let i = 0; i < 8; i++) await page.keyboard.press("Alt+ArrowUp");
    await sees(page, ".status", "Moved line 4 above line 3.");
    assert.match((await lines(page))[1], /^s_add_u32/);
  });

  await suite.test("a write of SCC has legal places past those of others", async (t) => {
    const page = await open(t, browser, await explore(t, [example("examples/checksum.s")]));
    await carry(page, "s_sub_u32", /^14/);
    await sees(page, ".drop:not(.illegal)", "cycles");
    assert.equal(await page.locator(".status.worse").count(), 0);
    assert.ok((await page.locator(".legal").count()) > 1);
    await page.mouse.up();
    await sees(page, ".status", "Moved line 23 above line 14.");
  });

  await suite.test("a drag that rests past the edge scrolls on", async (t) => {
    const page = await start(t, `; gfx900\nv_not_b32 v2, v0\n${"v_mov_b32 v1, 0\n".repeat(150)}`);
    await carry(page, "v_not_b32", /^5v_mov/);
    const { x, y, height } = await page.locator(".scroller").boundingBox();
    await page.mouse.move(x + 100, y + height + 60);
    await sees(page, ".row", /^152v_mov/);
  });

  await suite.test("the editor completes, and undo keeps the caret and leaves other boxes alone", async (t) => {
    const page = await start(t, CARRY);
    await row(page, "s_add_u32").click();
    await press(page, "Edit text");
    await sees(page, ".cm-mnemonic", "v_add_u32");
    await page.keyboard.type("v_mul_u32_u");
    await page.keyboard.press("Control+Space");
    await sees(page, ".CodeMirror-hint-active", /^v_mul_u32_u24Multiplies/);
    await page.keyboard.press("Enter");
    assert.match(await editorText(page), /^v_mul_u32_u24/m);
    while (await page.getByRole("button", { name: "Undo" }).isEnabled()) await page.keyboard.press("Control+z");
    assert.equal(await editorText(page), CARRY);
    assert.equal(await page.locator(".CodeMirror").evaluate((it) => it.CodeMirror.getCursor().line), 2);

    await press(page, "Ask the scheduler");
    await showsCycles(page, 12);
    await page.getByLabel("Waves").pressSequentially("4");
    await page.keyboard.press("Control+z");
    assert.equal(await page.getByLabel("Waves").inputValue(), "");
    await showsCycles(page, 12);
  });

  await suite.test("a download keeps the file's encoding and line endings", async (t) => {
    const latin1 = (text) => Buffer.from(text.replaceAll("\n", "\r\n"), "latin1");
    const page = await start(t, latin1("; gfx900\n; é\n; è\nv_not_b32 v1, v0 ; größer\n"));
    await retype(page, (text) => text.replace("v1", "v2"));
    await sees(page, ".row", "v2");
    assert.deepEqual(await downloaded(page, "Download"), latin1("; gfx900\n; é\n; è\nv_not_b32 v2, v0 ; größer\n"));
  });

  await suite.test("an instruction has a card, on selection and on hover", async (t) => {
    const page = await start(t, CARRY);
    await row(page, "v_add_u32").click();
    await sees(
      page,
      ".inspector",
      /Adds, in each active lane.*On r9-nano4 cycles of the vector ALU (measured|documented)/,
    );
    await sees(page, ".inspector", /cycles from a VALU write of an SGPR or VCC to any SALU (measured|assumed)/);
    await sees(page, ".inspector", "Up to 4 wait states before a v_div_fmas that depends on it (div-fmas) documented");
    await row(page, "v_mul_f32").locator("code").hover();
    await sees(page, ".hover-card", "2 wait states before a DPP instruction");
    assert.doesNotMatch(await page.locator(".hover-card").textContent(), /div-fmas|lane-select/);
  });

  await suite.test("every opcode has a meaning", async (t) => {
    const page = await start(t, CARRY);
    const unknown = await page.evaluate(async () => {
      const [{ ask }, { meaningOf }] = await Promise.all([import("gcnsim/api.js"), import("gcnsim/meanings.js")]);
      const answers = await Promise.all(
        ["hd7970", "r9-nano", "mi100", "mi355x"].map((gpu) => ask("opcodes", { gpu, waves: 0 })),
      );
      const names = new Set(answers.flatMap(({ opcodes }) => opcodes));
      return [names.size > 1000, ...[...names].filter((name) => !meaningOf(name))];
    });
    assert.deepEqual(unknown, [true]);
  });

  await suite.test("advice names only what the page has", async (t) => {
    const page = await start(t, CARRY);
    await retype(page, "again: s_add_u32 s0, s0, 1\ns_branch again\n");
    await sees(page, ".status.worse", /--max-cycles.*when you start `gcnsim explore`/);
    await retype(page, "v_mfma_f32_4x4x4f16 a[0:3], v[0:1], v[0:1], 0\n");
    await sees(page, ".status.worse", "Line 1");
    assert.doesNotMatch(await page.locator(".status").textContent(), /--gpu/);
  });
});
