import type { Catalog } from "../../../core/api/mod.ts";

export default {
  "flag.board": "erre a táblára készüljön: {choices}",
  "flag.pieces": "ehhez a készlethez készüljön: {choices}",
  "cli.generate.difficulty": "1-től 5-ig (3); 1-5 esetén a pályák egyre nehezebbek",
  "error.unknownOption": "A --{flag} értéke nem lehet „{name}”.",
  "error.unknownOption.remedy": "Ezek közül válassz: {choices}",
  "error.noSuchOption": "Ennél a játéknál ({game}) a --{flag} kapcsolóval nincs mit választani.",
  "error.noSuchOption.remedy": "Hagyd el ezt a kapcsolót.",
  "error.seedAndOptions": "Ez a kód másik táblához vagy másik készlethez tartozik: „{seed}”.",
  "error.seedAndOptions.remedy":
    "Hagyd el a --board és a --pieces kapcsolót, vagy a kód elejéről ezt: {prefix}",
} satisfies Catalog;
