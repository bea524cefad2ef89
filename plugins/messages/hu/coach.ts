import type { Catalog } from "../../../core/mod.ts";

export default {
  "action.nudge": "tipp fokonként: hol, miért, mit, végül meglépi",
  "action.explain": "végigvezet a megoldáson, indoklással",
  "word.nudge": "súgj súgás",
  "word.explain": "magyarázd magyarázat",
  "confirm.explain": "Még egy {key}, és végigvezetlek a megoldáson. Ez segítségnek számít.",
  "cli.explain": "a megoldás lépésről lépésre, indoklással",
  "count.helped": "(segítségnek számít)",

  "coach.winnable": "Még nyerhetsz. {where}",
  "coach.justWinnable": "Még nyerhetsz.",
  "coach.noReason": "Erre a lépésre nincs rövid magyarázatom: kereséssel találtam.",
  "coach.next.why": "{text} ([[nudge]]: miért? Az már segítség.)",
  "coach.next.move": "{text} ([[nudge]]: mutass egy lépést! Az már segítség.)",
  "coach.next.what": "{text} ([[nudge]]: mutasd!)",
  "coach.next.play": "{text} ([[nudge]]: lépd meg!)",

  "coach.lost": "Innen már nem lehet nyerni. {why}",
  "coach.slip": "A bajt {move} okozta. ([[nudge]]: vissza {steps} lépést)",
  "coach.move": "ez a lépés ({move})",
  "coach.avoid": "Most ne {move} legyen a veszted!",

  "coach.walkthrough": "Magyarázat",
  "coach.preparing": "Keresem az érveket...",
  "coach.nothingToExplain": "Innen nem lehet nyerni. Hogy miért, és merre van vissza: [[nudge]].",
  "coach.step": "{number}/{count}: {text}",

  "coach.marked": "Megjelölve: {cells}{more, plural, =0 {} other { és még #}}.",
  "coach.letter": "{letter} = {cell}",
  "coach.letters": "({letters})",
  "won.noStreak": "Ez nem számít bele a sorozatba: én játszottam, te szurkoltál.",
  "coach.aim": "{aim} Rövid magyarázatom nincs: kereséssel találtam.",
} satisfies Catalog;
