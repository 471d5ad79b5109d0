// On real kernels, the explorer says what is so, and loses no work.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import {
  editorText,
  example,
  explore,
  launchBrowser,
  open,
  press,
  retype,
  row,
  sees,
  showsCycles,
  write,
} from "./support.js";

const CARRY = "; gfx803\nv_add_u32 v1, vcc, 1, v0\ns_add_u32 s0, s0, 1\n";
const SOURCE = `kernel void twice(global const float* x, global float* y) {
  int i = get_global_id(0);
  float value = x[i];
  y[i] = 2 * value;
}
`;

/** Holds the page's requests for an action, until the function that it returns is called. */
async function hold(page, action) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(`**/api/${action}?*`, (route) => released.then(() => route.continue()));
  return release;
}

const workersOf = (pid) =>
  readdirSync(`/proc/${pid}/task`).flatMap((task) =>
    readFileSync(`/proc/${pid}/task/${task}/children`, "utf8").split(" ").filter(Boolean).map(Number),
  );

await test("the explorer can be trusted", async (suite) => {
  const browser = await launchBrowser();
  suite.after(() => browser.close());
  const start = async (t, ...words) => open(t, browser, await explore(t, words));
  const question = (t, name, file) =>
    start(
      t,
      example(`questions/${name}/${file}`),
      "--launch",
      example(`questions/${name}/launch.yaml`),
      "--waves",
      "4",
    );

  await suite.test("a wait before a barrier comes back, and its loss is no gain", async (t) => {
    const page = await question(t, "tiles", "single_16.s");
    const fenced = /s_waitcnt lgkmcnt\(0\)\s+s_barrier/;
    await retype(page, (text) => text.replace(fenced, "s_barrier"));
    await sees(page, ".findings", "lds-barrier");
    await sees(page, ".doubt, .warning", /Not proved|differ/);
    assert.equal(await page.locator(".change.better").count(), 0);
    await press(page, "Fix waits");
    await sees(page, ".status", "are now those");
    assert.match(await editorText(page), fenced);
  });

  await suite.test("a missing wait is found on a path that the launch does not take", async (t) => {
    const page = await question(t, "pagerank", "wide_chunks.s");
    await retype(page, (text) =>
      text
        .split("\n")
        .filter((_, i) => i + 1 !== 116)
        .join("\n"),
    );
    await sees(page, ".findings", /error.*v8/);
  });

  await suite.test("a gain is green once it is proved, and not if a fence or a result is lost", async (t) => {
    const stores = (wait) =>
      `; gfx900\nglobal_store_dword v[2:3], v0, off\n${wait}global_store_dword v[4:5], v1, off\n`;
    const page = await start(t, write("fence.s", stores("s_waitcnt vmcnt(0)\n")));
    await retype(page, stores(""));
    await sees(page, ".doubt", "Not proved");
    await sees(page, ".change.muted", "▼");

    const other = await start(t, write("carry.s", CARRY));
    await press(other, "Ask the scheduler");
    await sees(other, ".change.better", "▼ 16");
    await retype(other, (text) => text.replace("s0, 1", "s0, 2"));
    await sees(other, ".warning", "The results differ");
  });

  await suite.test("a slow run dims the old figures, shows progress, and can be cancelled or crash", async (t) => {
    const url = await explore(t, [write("slow.s", CARRY), "--max-cycles", "60000000000", "--waves", "40"]);
    const page = await open(t, browser, url);
    await retype(page, "again: s_add_u32 s0, s0, 1\ns_branch again\n");
    await sees(page, ".progress", /Simulating, \d+ s: 0 of 40 waves done/);
    await page.getByLabel("GPU").selectOption("mi50");
    await sees(page, ".stale .facts", "r9-nano");
    await press(page, "Cancel");
    await sees(page, ".status", "Cancelled");
    assert.deepEqual(workersOf(url.pid), []);

    await press(page, "Run again");
    await sees(page, ".progress", "waves done");
    for (const worker of workersOf(url.pid)) process.kill(worker, "SIGSEGV");
    await sees(page, ".status.worse", "crashed");
    await retype(page, "v_nop\n");
    await sees(page, "main:not(.stale) .facts", "mi50");
  });

  await suite.test("the scheduler's result outlasts a change of Waves, and never replaces typing", async (t) => {
    const page = await start(t, write("carry.s", CARRY));
    let release = await hold(page, "schedule");
    await press(page, "Ask the scheduler");
    await page.getByLabel("Waves").fill("4");
    await showsCycles(page, 27);
    release();
    await showsCycles(page, 11);
    await sees(page, ".status", "The scheduler moved");

    await press(page, "Undo");
    release = await hold(page, "schedule");
    await press(page, "Ask the scheduler");
    await retype(page, "v_nop\n");
    release();
    await sees(page, ".status.worse", "changed meanwhile");
    assert.equal(await editorText(page), "v_nop\n");
  });

  await suite.test("edits outlast a reload, a restart on another port, and a change of the file", async (t) => {
    const words = [write("kept.s", CARRY), "--state", "kept-state"];
    const page = await start(t, ...words);
    const saved = page.waitForResponse("**/api/save?*");
    await press(page, "Ask the scheduler");
    await saved;
    await page.reload();
    await showsCycles(page, 8);
    await page.close();
    const again = await start(t, ...words);
    await showsCycles(again, 8);
    await again.close();

    write("kept.s", `${CARRY}v_nop\n`);
    const later = await start(t, ...words);
    await showsCycles(later, 28);
    await press(later, "Bring my edits back");
    await showsCycles(later, 8);
  });

  await suite.test("source and assembly are linked, and the page follows a save", async (t) => {
    const page = await start(t, write("twice.cl", SOURCE), "--gpu", "mi50");
    await page.locator(".source-line", { hasText: "2 * value" }).click();
    await sees(page, ".row[aria-selected=true]", /s_waitcnt|s_endpgm|global_store/);
    await sees(page, ".row.related", "global_store");
    await row(page, "global_load").click();
    await sees(page, ".source-line[aria-selected=true]", /^3(<1|\d+)%/);

    write("twice.cl", SOURCE.replace("2 * value", "nonsense"));
    await sees(page, ".notices", "nonsense");
    write("twice.cl", SOURCE.replace("2 * value", "native_sqrt(value)"));
    await sees(page, ".row", "v_sqrt_f32");
    await sees(page, ".source-line", "native_sqrt");
    assert.equal(await page.locator(".notices > *").count(), 0);

    write("private.c", "what the page was not given\n");
    await retype(page, (text) => text.replaceAll("twice.cl", "private.c"));
    await page.locator(".source").waitFor({ state: "hidden" });
    await press(page, "Loops and source");
    await sees(page, ".picture", "private.c:");
    assert.doesNotMatch(await page.locator("main").textContent(), /not given/);
  });
});
