// Prints the figures in docs/explorer.md: the CPU time of the server and of the page's main thread for an edit and a
// move in a 200-line kernel, and for a frame of a timeline of 100,000 instructions. Not a test.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { explore, folder, gcnsim, launchBrowser, open, write } from "./support.js";

const ROUNDS = 30;
const STEP = `global_load_dword v3, v1, s[0:1] offset:\\i*64
ds_read_b32 v4, v1
s_add_u32 s3, s3, \\i
v_add_co_u32 v5, vcc, \\i, v5
s_waitcnt vmcnt(0) lgkmcnt(0)
v_mac_f32 v2, v3, v4
v_max_f32 v6, v6, v2\n`;
const steps = Array.from({ length: 28 }, (_, i) => STEP.replaceAll("\\i", i)).join("");
const KERNEL = `; gfx900\nv_lshlrev_b32 v1, 2, v0\ns_mov_b64 s[0:1], 0\n${steps}s_endpgm\n`;

/** Of the process and its children, from the hundredths of a second in /proc. */
function processMilliseconds(pid) {
  const times = readFileSync(`/proc/${pid}/stat`, "utf8").split(" ").slice(13, 17);
  return times.reduce((sum, ticks) => sum + 10 * ticks, 0);
}

/** Runs `action` in the page a number of times, each until the next frame is drawn. */
async function measure(name, page, pid, action) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const now = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    const thread = metrics.find((metric) => metric.name === "ThreadTime").value * 1000;
    return [pid ? processMilliseconds(pid) : 0, thread, performance.now()];
  };
  const before = await now();
  for (let round = 0; round < ROUNDS; round++) {
    await page.evaluate(`(${action})(${round}).then(() => new Promise(requestAnimationFrame))`);
  }
  const [server, thread, wall] = (await now()).map((value, i) => ((value - before[i]) / ROUNDS).toFixed(0));
  console.log(`${name}: server ${server} ms, page ${thread} ms of CPU; ${wall} ms elapsed`);
}

const cleanups = [];
const scope = { after: (cleanup) => cleanups.unshift(cleanup) };
const browser = await launchBrowser();
scope.after(() => browser.close());
try {
  const url = await explore(scope, [write("kernel.s", KERNEL), "--waves", "4"]);
  const live = await open(scope, browser, url);
  await live.locator(".listing .row", { hasText: "s_add_u32" }).first().click();
  await live.evaluate(() => {
    const summaries = document.querySelector(".summaries");
    window.updated = () => new Promise((done) => new MutationObserver(done).observe(summaries, { childList: true }));
  });
  await measure("move", live, url.pid, (round) => {
    const key = round % 2 ? "ArrowDown" : "ArrowUp";
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key, altKey: true, bubbles: true }));
    return window.updated();
  });
  await measure("edit", live, url.pid, () => {
    document.querySelector(".CodeMirror").CodeMirror.replaceRange(" ", { line: 1 });
    return window.updated();
  });

  gcnsim(["run", write("loop.s", steps), "--waves", "16", "--iterations", "32", "--html", "long.html"]);
  const long = await open(scope, browser, pathToFileURL(join(folder, "long.html")));
  await measure("timeline frame", long, 0, async (round) => {
    document.querySelector("canvas").dispatchEvent(new WheelEvent("wheel", { deltaY: round % 2 ? 20 : -20 }));
  });
} finally {
  for (const cleanup of cleanups) await cleanup();
}
