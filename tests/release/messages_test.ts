import { assertEquals } from "@std/assert";
import { emptyFolder, kirako, recorded } from "./kirako.ts";

const MESSAGES: [key: string, parameters: string[]][] = recorded("messages");

Deno.test("a translation of every released key, with every parameter, has no faults", async () => {
  const folder = emptyFolder();
  const texts = MESSAGES.map(([key, names]) => [key, `xx ${names.map((name) => `{${name}}`)}`]);
  const messages = [{ id: "eo", name: "Esperanto", file: "eo.json" }];
  Deno.writeTextFileSync(`${folder}/plugin.json`, JSON.stringify({ api: 1, id: "eo", messages }));
  Deno.writeTextFileSync(`${folder}/eo.json`, JSON.stringify(Object.fromEntries(texts)));
  const { code, out, err } = await kirako(["plugin", "check", folder]);
  assertEquals(code, 0, out + err);
});

for (const language of ["en", "hu"]) {
  Deno.test(`a plugin can say every released message in ${language}, with the released parameters`, async () => {
    const messages = MESSAGES.map(([key, names]) => ({
      key,
      params: Object.fromEntries(names.map((name) => [name, 2])),
    }));
    const plugin = `${emptyFolder()}/sayer.js`;
    Deno.writeTextFileSync(
      plugin,
      `export default { id: "sayer", api: 1, renderers: [{ id: "sayer", input: "lines", open(output) {
        const unsaid = ${JSON.stringify(messages)}.filter((m) => output.translate(m) === m.key);
        output.write(JSON.stringify(unsaid.map(({ key }) => key)));
        return { draw() {} };
      } }] };`,
    );
    const { out } = await kirako(["--plugin", plugin, "--renderer", "sayer", "--lang", language]);
    assertEquals(out, "[]");
  });
}
