import { assertEquals } from "@std/assert";
import { IntlMessageFormat } from "intl-messageformat";
import { withArticle } from "../../../games/qpuzzler/messages/hu.ts";

Deno.test("a Hungarian article goes by how the letter is said", () => {
  const format = new IntlMessageFormat(withArticle("piece"), "hu");
  assertEquals(
    [..."ABCDEFGHIJKLNX"].map((piece) => format.format({ piece })).join(", "),
    "az A, a B, a C, a D, az E, az F, a G, a H, az I, a J, a K, az L, az N, az X",
  );
});
