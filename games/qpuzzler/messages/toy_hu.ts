import type { Catalog } from "../../../core/api/mod.ts";

export default {
  "qpuzzler.series.iq-flat": "5 x 11, IQ-készlet",
  "qpuzzler.series.iq-triangle": "Háromszög, IQ-készlet",
  "qpuzzler.series.q-diagonal": "Átlós, Q-készlet",

  "qpuzzler.print.rules":
    "Rakd fel az alakzatokat a kép szerint, majd töltsd ki az üres helyeket azokkal, amelyek a kép alatt sorakoznak. Forgatni és átfordítani is szabad őket. Minél több a csillag, annál több a fejtörés. A megoldások a füzet végén vannak.",
  "qpuzzler.print.pyramid":
    "A piramist szintenként rajzoltuk le: balra az alja, jobbra a csúcsa. Minden golyó négy másikon nyugszik. Amelyik alakzat betűje több szinten is szerepel, az az élén áll.",
  "qpuzzler.print.impossible": "Nincs megoldása.",
} satisfies Catalog;
