import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

export const build = resolve(process.env.GCNSIM_BUILD ?? "build");
const builtProgram = join(build, "bin/gcnsim");

/** Commands run in this folder, which goes when the tests end. */
export const folder = mkdtempSync(join(tmpdir(), "gcnsim-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

export function write(name, text) {
  writeFileSync(join(folder, name), text);
  return name;
}

export const gcnsim = (words, program = builtProgram) =>
  execFileSync(program, words, { cwd: folder, encoding: "utf8", stdio: "pipe" });

/** Starts `gcnsim explore` for the length of a test, and returns its address, with its `pid`. */
export async function explore(test, words, program = builtProgram) {
  const server = spawn(program, ["explore", "--json", ...words], { cwd: folder, stdio: ["ignore", "pipe", "inherit"] });
  test.after(() => server.kill());
  const [line] = await Promise.race([once(createInterface(server.stdout), "line"), once(server, "exit")]);
  return Object.assign(new URL(JSON.parse(line).url), { pid: server.pid });
}

/** The system's Chromium, or the one that $CHROMIUM names. */
export function launchBrowser() {
  const onPath = process.env.PATH.split(delimiter).map((place) => join(place, "chromium"));
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath.find(existsSync), args: ["--disable-gpu"] });
}

/** Opens a page for one test, which fails if a script throws or the page asks anywhere else for anything. */
export async function open(test, browser, address, options = {}) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, ...options });
  const { origin, href } = new URL(address);
  const problems = [];
  page.on("pageerror", (error) => problems.push(error.stack));
  page.on("console", (message) => message.text().includes("Content Security Policy") && problems.push(message.text()));
  page.on("request", (request) => {
    const url = request.url();
    if (url !== href && !url.startsWith(`${origin}/`) && !/^(data|blob):/.test(url)) problems.push(url);
  });
  test.after(async () => {
    await page.close();
    assert.deepEqual(problems, []);
  });
  await page.goto(href);
  return page;
}

/** Waits until something that the selector finds holds the text. */
export const sees = (page, selector, text) => page.locator(selector, { hasText: text }).first().waitFor();

export const row = (page, text) => page.locator(".listing .row[role=option]", { hasText: text }).last();
