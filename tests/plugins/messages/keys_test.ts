// A message whose key or parameter is missing would be shown as its raw key. This reads the source
// for them, and `support/app.ts` watches every other test for those that are put together in play.
import { assert, assertEquals } from "@std/assert";
import { english, parameters } from "../../support/catalogs.ts";
import { codeOf, sourcesIn } from "../../support/import_graph.ts";

const KEYS = Object.keys(english);
const FILES = ["core/", "games/", "plugins/renderers/", "plugins/themes/"].flatMap(sourcesIn)
  .filter((file) => !/\/(messages|templates)\//.test(file));

function keysOf(node: Deno.lint.Node): string[] {
  if (node.type === "ConditionalExpression") {
    return [node.consequent, node.alternate].flatMap(keysOf);
  }
  if (node.type === "Literal") return [String(node.value)];
  if (node.type !== "TemplateLiteral") return [];
  return [node.quasis.map(({ cooked }) => cooked).join("*")];
}

/** Gives nothing where the parameters cannot be told from the call. */
function givenBy(node?: Deno.lint.Node) {
  if (!node) return [];
  if (node.type !== "ObjectExpression") return undefined;
  const names = node.properties.map((one) =>
    one.type === "Property" && !one.computed && one.key.type === "Identifier" && one.key.name
  );
  return names.every(Boolean) ? names : undefined;
}

function faultsOf(key: string, given?: unknown[]) {
  if (key.includes("*")) {
    const family = new RegExp(`^${key.replaceAll(".", "\\.").replaceAll("*", ".+")}$`);
    return key.startsWith("*") || KEYS.some((one) => family.test(one)) ? [] : [`no ${key}`];
  }
  if (!english[key]) return [`no ${key}`];
  const wanted = [english[key], english[`${key}.remedy`] ?? []].flat().flatMap(parameters);
  return wanted.filter((name) => given && !given.includes(name)).map((name) =>
    `${key} lacks ${name}`
  );
}

function faultsIn(code: string) {
  const faults: string[] = [];
  const visitor: Deno.lint.LintVisitor = {
    CallExpression({ callee, arguments: [key, params] }) {
      if (callee.type !== "Identifier" || callee.name !== "message" || !key) return;
      faults.push(...keysOf(key).flatMap((one) => faultsOf(one, givenBy(params))));
    },
    // The key of an error or of a help line often travels as a string before it becomes a message.
    Literal({ value }) {
      if (/^(\w+\.)?(error|refusal|action|help)\.[\w.]*\w$/.test(String(value))) {
        faults.push(...faultsOf(String(value)));
      }
    },
  };
  Deno.lint.runPlugin({ name: "keys", rules: { keys: { create: () => visitor } } }, "a.ts", code);
  return [...new Set(faults)];
}

Deno.test("every message in the source has its text, and every value that the text and its remedy name", () => {
  assert(FILES.length > 200);
  assertEquals(FILES.flatMap((file) => faultsIn(codeOf(file)).map((one) => `${file}: ${one}`)), []);
});

Deno.test("that check finds an unknown key, an unknown family and a remedy without its value", () => {
  const code = `
    message(isBad ? "level.invalid" : "level.bogus");
    message(\`bogus.\${name}\`);
    message("error.badSeries", { seed });
    const key = "error.bogus";`;
  assertEquals(faultsIn(code), [
    "no level.bogus",
    "no bogus.*",
    "error.badSeries lacks choices",
    "no error.bogus",
  ]);
});
