import { IntlMessageFormat } from "intl-messageformat";
import { loadPacks, Translator } from "../../core/language/translator.ts";
import { builtIns } from "../../plugins/built_ins.ts";

await loadPacks(builtIns.flatMap(({ messages = [] }) => messages));

const translator = new Translator(builtIns.flatMap(({ messages = [] }) => messages), () => 0);
export const english = translator.catalog("en"), hungarian = translator.catalog("hu");

type Ast = ReturnType<IntlMessageFormat["getAst"]>;

function namesIn(ast: Ast): string[] {
  return ast.flatMap((element) => [
    ...element.type > 0 && "value" in element ? [element.value] : [],
    ..."options" in element
      ? Object.values(element.options).flatMap(({ value }) => namesIn(value))
      : [],
  ]);
}

export function parameters(pattern: string) {
  const format = new IntlMessageFormat(pattern, "en", undefined, { ignoreTag: true });
  return [...new Set(namesIn(format.getAst()))].sort();
}
