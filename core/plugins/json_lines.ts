import { parse, type ValueNode } from "@humanwhocodes/momoa";

/** These keys lead from the top of some data to one value in it. */
export type JsonPath = readonly (string | number)[];

/** Finds the line where a path ends or breaks off. In bad JSON, every path ends at the fault. */
export function lineFinder(json: string): (path: JsonPath) => number | undefined {
  let top: ValueNode;
  try {
    top = parse(json).body;
  } catch (error) {
    return () => (error as { line?: number }).line;
  }
  return (path) => path.reduce(child, top).loc.start.line;
}

function child(node: ValueNode, key: string | number): ValueNode {
  const found = node.type === "Array"
    ? node.elements[Number(key)]
    : node.type === "Object"
    ? node.members.findLast(({ name }) => name.type === "String" && name.value === key)
    : undefined;
  return found?.value ?? node;
}

/** Finds the keys that stand more than once at the top of valid JSON. */
export function repeatedKeys(json: string): string[] {
  const top = parse(json).body;
  const members = top.type === "Object" ? top.members : [];
  const seen = new Set<string>();
  return members.flatMap(({ name }) => name.type === "String" ? [name.value] : [])
    .filter((key) => seen.has(key) || !seen.add(key));
}
