// The guards of `gcnsim explore`, and the installed program. Every request goes to a server that the test starts.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import { build, explore, folder, gcnsim, write } from "./support.js";

function send(url, headers = {}, body = undefined) {
  return new Promise((resolve, reject) => {
    const method = body === undefined ? "GET" : "POST";
    const pending = request(url, { method, headers, agent: false }, async (response) => {
      let text = "";
      for await (const piece of response) text += piece;
      resolve({ status: response.statusCode, text });
    });
    pending.on("error", reject).end(body);
  });
}

function post(url, fields, headers = {}, action = "simulate") {
  const body = JSON.stringify({ text: "v_nop", gpu: "", waves: 0, lesson: 0, ...fields });
  return send(new URL(`api/${action}${url.search}`, url), { "Content-Type": "application/json", ...headers }, body);
}

await test("only the page itself, with the token, is answered", async (t) => {
  const url = await explore(t, [write("a.s", "v_nop\n")]);
  assert.equal((await send(url)).status, 200);
  assert.equal((await post(url, {}, { Origin: url.origin })).status, 200);
  assert.equal((await send(new URL("/", url))).status, 403);
  assert.equal((await post(new URL(`/?token=${"0".repeat(32)}`, url), {})).status, 403);
  assert.equal((await send(url, { Host: `localhost.example:${url.port}` })).status, 403);
  for (const Origin of ["http://example.test", "http://127.0.0.1:1", "null"]) {
    assert.equal((await post(url, {}, { Origin })).status, 403);
  }
  assert.notEqual((await explore(t, ["a.s"])).search, url.search);
  assert.throws(() => gcnsim(["explore", "a.s", "--port", url.port]), /cannot listen/);

  const port = Number(url.port).toString(16).toUpperCase().padStart(4, "0");
  const listeners = readFileSync("/proc/net/tcp", "utf8").match(new RegExp(`\\w+(?=:${port} 0+:0+ 0A)`, "g"));
  assert.deepEqual(listeners, ["0100007F"]);
});

await test("requests and simulations are bounded, and a bad one does no harm", async (t) => {
  const url = await explore(t, [write("a.s", "v_nop\n")]);
  assert.equal((await post(url, { text: " ".repeat(9 << 20) })).status, 413);
  assert.equal((await post(url, {}, { "Content-Encoding": "gzip" })).status, 411);
  assert.match((await post(url, { text: "again: s_add_u32 s0, s0, 1\ns_branch again" })).text, /10,?000,?000 cycles/);
  for (const fields of [{ waves: 1e9 }, { waves: "4" }, { gpu: write("gpu.yaml", gcnsim(["gpus", "mi50"])) }]) {
    assert.equal((await post(url, fields)).status, 422);
  }
  assert.equal((await post(url, { instruction: 0, to: 1 }, {}, "move")).status, 422);
  assert.equal((await post(url, { text: 5 })).status, 400);
  assert.equal(JSON.parse((await post(url, {})).text).run.cycles, 4);
});

await test("edited text includes files only from the input's folder and -I", async (t) => {
  for (const name of ["source", "library"]) mkdirSync(join(folder, name));
  for (const name of ["source/near.inc", "library/far.inc", "outside.inc"]) write(name, "v_nop\n");
  symlinkSync(join(folder, "outside.inc"), join(folder, "source/link.inc"));
  const url = await explore(t, [write("source/a.s", "v_nop\n"), "-I", "library"]);
  assert.equal((await post(url, { text: '.include "near.inc"\n.include "far.inc"' })).status, 200);
  const course = await explore(t, []);
  for (const name of ["outside.inc", "../outside.inc", "link.inc", join(folder, "outside.inc")]) {
    for (const text of [`.include "${name}"`, `v_nop\n.data\n.incbin "${name}"`]) {
      for (const server of [url, course]) assert.match((await post(server, { text })).text, /cannot find/);
    }
  }
});

await test("an installed gcnsim runs, schedules and explores from another folder", async (t) => {
  const prefix = join(folder, "prefix");
  execFileSync("cmake", ["--install", build, "--prefix", prefix]);
  const program = join(folder, "gcnsim");
  symlinkSync(join(prefix, "bin/gcnsim"), program);
  const lesson = join(prefix, "share/gcnsim/traces/lessons/04-scalar-write-port.s");
  assert.equal(JSON.parse(gcnsim(["run", lesson, "--json"], program)).cycles, 64);
  assert.equal(JSON.parse(gcnsim(["schedule", lesson, "--json"], program)).after.cycles, 32);
  assert.match((await send(await explore(t, [], program))).text, /Four SIMDs in phase/);
});
