import { assertEquals, assertThrows } from "@std/assert";
import { appendLine, fingerprint, writeAtomically } from "../../../core/storage/files.ts";

const bytes = (text: string) => new TextEncoder().encode(text);

function test(name: string, body: (path: string, folder: string) => void, ignore = false) {
  Deno.test(name, { ignore }, () => {
    const folder = Deno.makeTempDirSync();
    try {
      body(`${folder}/file`, folder);
    } finally {
      Deno.removeSync(folder, { recursive: true });
    }
  });
}

test("a replaced file keeps its mode, whatever the umask", (path) => {
  writeAtomically(path, bytes("first"));
  for (const mode of [0o600, 0o777, 0o444]) {
    Deno.chmodSync(path, mode);
    writeAtomically(path, bytes(`${mode}`), { durable: true });
    assertEquals([Deno.readTextFileSync(path), Deno.statSync(path).mode! & 0o777], [
      `${mode}`,
      mode,
    ]);
  }
}, Deno.build.os === "windows");

test("a write that fails leaves nothing behind", (path, folder) => {
  Deno.mkdirSync(`${path}/inside`, { recursive: true });
  assertThrows(() => writeAtomically(path, bytes("text")), Error);
  assertEquals([...Deno.readDirSync(folder)].map(({ name }) => name), ["file"]);
});

test("every version of a file is younger than the last, and has its own fingerprint", (path) => {
  writeAtomically(path, bytes("0"));
  // With the file ahead of the clock, every write falls within one tick of the last.
  const ahead = new Date(Date.now() + 60_000);
  Deno.utimeSync(path, ahead, ahead);
  const times = [ahead.getTime()], prints = new Set();
  for (let count = 0; count < 60; count++) {
    if (count % 3 === 2) appendLine(path, {});
    else writeAtomically(path, bytes("1"));
    times.push(Deno.statSync(path).mtime!.getTime());
    prints.add(fingerprint(path));
  }
  assertEquals(times, [...new Set(times)].sort((a, b) => a - b));
  assertEquals(prints.size, 60);
});
