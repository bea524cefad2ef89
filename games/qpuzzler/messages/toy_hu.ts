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

  "qpuzzler.color.orange": "narancssárga",
  "qpuzzler.color.red": "piros",
  "qpuzzler.color.darkRed": "bordó",
  "qpuzzler.color.pink": "rózsaszín",
  "qpuzzler.color.palePink": "halványrózsaszín",
  "qpuzzler.color.purple": "lila",
  "qpuzzler.color.darkBlue": "sötétkék",
  "qpuzzler.color.midBlue": "középkék",
  "qpuzzler.color.lightBlue": "világoskék",
  "qpuzzler.color.turquoise": "türkiz",
  "qpuzzler.color.darkGreen": "sötétzöld",
  "qpuzzler.color.lightGreen": "világoszöld",
  "qpuzzler.color.yellow": "sárga",
  "qpuzzler.color.white": "fehér",
  "qpuzzler.color.grey": "szürke",
  "qpuzzler.toy.thePiece": "a {color} ({letter})",
  "qpuzzler.toy.piece": "{color} ({letter})",
  "qpuzzler.toy.placement": "a {piece} így: {cells}",
  "qpuzzler.toy.hint": "Tedd {piece} alakzatot a jelölt helyre: {cells}.",
  "qpuzzler.toy.and": "{first} és {second}",

  "qpuzzler.toy.make.qpuzzler": "Q-Puzzler, Lonpos, Kanoodle",
  "qpuzzler.toy.make.iq-puzzler-pro": "IQ Puzzler Pro",
  "qpuzzler.toy.status.booklet": "FÜZET {count}",
  "qpuzzler.toy.status.own": "SAJÁT {count}",
  "qpuzzler.toy.help.trace": "lerakás a lefedett mezők felsorolásával",
  "qpuzzler.toy.help.mark": "a nyilakkal választott mező kijelölése, másodszorra törlése",
  "qpuzzler.toy.help.unmark": "az utolsó kijelölés törlése",
  "qpuzzler.toy.label.mark": "jelöl",
  "qpuzzler.toy.label.unmark": "töröl",

  "qpuzzler.toy.cursor":
    "[[qpuzzler.mark]]: kijelöli ezt a mezőt, vagy felveszi a rajta lévő alakzatot.",
  "qpuzzler.toy.markMore": "Jelöld ki az alakzat többi mezőjét is.",
  "qpuzzler.toy.traced":
    "Ez {piece} alakzat. [[line.run]]: leteszi.{others, plural, =0 {} other { Vagy jelölj tovább.}}",
  "qpuzzler.toy.noShape":
    "Erre egyik alakzat sem illik a tálcáról. Amit újra kijelölsz, azt törlöm.",
  "qpuzzler.toy.laidAlready":
    "Ez {piece} alakzat lenne, de az már fent van.{others, plural, =0 {} other { Jelölj tovább.}}",
  "qpuzzler.toy.taken": "Ez a mező nem szabad: {cell}.",
  "qpuzzler.toy.laid": "Letetted {piece} alakzatot.",
  "qpuzzler.toy.lifted": "Felvetted {piece} alakzatot.",

  "qpuzzler.toy.takeOff":
    "Vedd le {pieces} {count, plural, other {alakzatot}}.{kept, plural, =0 {} one { A másik maradhat.} other { A többi maradhat.}}{above, plural, =0 {} other { Ehhez le kell emelned, majd visszatenned {lifted} alakzatot is.}}",
  "qpuzzler.toy.slip":
    "Ennek nincs megoldása, alighanem elnéztél valamit. Vesd össze a füzettel {first} alakzatot{count, plural, one {} other {, aztán {second} alakzatot}}.",
  "qpuzzler.toy.slips":
    "Ennek nincs megoldása, alighanem elnéztél valamit. Vesd össze a füzettel {count, plural, =0 {az összes} other {{pieces}}} alakzatot.",
  "qpuzzler.toy.floating":
    "A valóságban {pieces} alakzat a levegőben lógna. [[edit]]: vissza az 1. lépéshez.",
  "qpuzzler.toy.several":
    "Több megoldása is van. Nem maradt ki valami? [[edit]]: vissza az 1. lépéshez.",
} satisfies Catalog;
