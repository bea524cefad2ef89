import { assert } from "@std/assert";
import { MAX_WORKERS } from "../../../core/search/worker_pool.ts";
import { App } from "../../support/app.ts";
import { fileWith } from "../../support/folder.ts";

async function workersStartedBy(args: string[], ...reads: string[]) {
  const Real = Worker;
  let started = 0;
  globalThis.Worker = class extends Real {
    constructor(...args: ConstructorParameters<typeof Real>) {
      super(...args);
      started++;
    }
  };
  try {
    await using app = await App.start(args);
    await app.send(...reads);
  } finally {
    globalThis.Worker = Real;
  }
  return started;
}

Deno.test("100 hint keys in one read start a bounded number of workers", async () => {
  // A small level would be solved at a glance, without any worker.
  const rows = ["#".repeat(9), "#@      #", ...Array(100).fill("#  $  . #"), "#".repeat(9)];
  const started = await workersStartedBy(["sokoban", fileWith(rows.join("\n"))], "i".repeat(100));
  assert(started >= 1 && started <= MAX_WORKERS, `${started} workers`);
});

Deno.test("so do 100 undo and redo keys while the ways are counted", async () => {
  const keys = ["count on\r", "I RR j1\r", "\x1a\x19".repeat(50)];
  const started = await workersStartedBy(["qpuzzler", "sample"], ...keys);
  assert(started >= 1 && started <= MAX_WORKERS, `${started} workers`);
});
