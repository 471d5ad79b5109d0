import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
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

/** Starts `gcnsim explore` for the length of a test, with no saved work, and returns its address, with its `pid`. */
export async function explore(test, words, program = builtProgram) {
  const env = { ...process.env, XDG_STATE_HOME: mkdtempSync(join(folder, "state-")) };
  const server = spawn(program, ["explore", "--json", ...words], {
    cwd: folder,
    env,
    stdio: ["ignore", "pipe", "inherit"],
  });
  test.after(() => server.kill());
  const [line] = await Promise.race([once(createInterface(server.stdout), "line"), once(server, "exit")]);
  return Object.assign(new URL(JSON.parse(line).url), { pid: server.pid });
}

export const onPath = (name) =>
  process.env.PATH.split(delimiter)
    .map((place) => join(place, name))
    .find(existsSync);

/** The system's Chromium, or the one that $CHROMIUM names. */
export function launchBrowser() {
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath("chromium"), args: ["--disable-gpu"] });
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

export const press = (page, name) => page.getByRole("button", { name }).first().click();

export const showsCycles = (page, cycles) => sees(page, "main:not(.stale) .cycles", new RegExp(`^${cycles}$`));

export const lines = (page) => page.locator(".listing .row[role=option] code").allTextContents();

/** Carries a line to another, and keeps the button down. */
export async function carry(page, from, to) {
  await row(page, from).hover();
  await page.mouse.down();
  const { x, y } = await row(page, to).boundingBox();
  await page.mouse.move(x + 100, y + 10, { steps: 3 });
}

export const editorText = (page) => page.locator(".CodeMirror").evaluate((it) => it.CodeMirror.getValue());

/** Types over the whole text. `change` is the new one, or makes it from the old. */
export async function retype(page, change) {
  await page.locator(".row[role=option]").first().waitFor();
  if (!(await page.locator(".CodeMirror").isVisible())) await press(page, "Edit text");
  const text = typeof change === "string" ? change : change(await editorText(page));
  await page.getByLabel("Assembly", { exact: true }).press("Control+a");
  await page.keyboard.insertText(text);
}

/** The bytes of the file that a button gives. */
export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return readFileSync(await download.path());
}

export const example = (path) => resolve("traces", path);
