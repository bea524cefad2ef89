import type { Catalog } from "../../../../core/mod.ts";
import { withArticle } from "./article.ts";

const piece = withArticle("piece");
const Piece = withArticle("piece", "A");

export default {
  "qpuzzler.title": "Q-Puzzler",
  "qpuzzler.tagline": "Sok jó elem kis helyen is elfér",
  "qpuzzler.rules":
    "Töltsd ki a táblát a tálcán lévő, golyókból álló alakzatokkal! Egy lerakás az elem betűje, az orientációja és egy mező: az „I RR j1” kétszer elforgatja az I elemet, és a köré írt téglalap bal felső sarkát a j1 mezőre teszi. Az R jobbra forgat, az M tükröz, az O nem változtat. Egérrel: kattintással felveszed, görgővel vagy jobb gombbal forgatod, újabb kattintással leteszed.",
  "qpuzzler.won": [
    "Megtelt a tábla! Zseniális. Rubik Ernő elismerően csettint.",
    "Megtelt a tábla! Bravó: te egy Trabantba is bepakolnál két hét Balatont.",
    "Megtelt a tábla! Gyöngyélet, gyöngy munka, gyöngy ember vagy.",
    "Megtelt a tábla! Mesteri. Ilyen tömött csak a hetes busz szokott lenni.",
    "Megtelt a tábla! Gratulálok, a nagymama spájza sincs így kihasználva.",
    "Megtelt a tábla! Ez már döfi. Egy gombostűt sem lehet leejteni.",
    "Megtelt a tábla! Le a kalappal, rakott krumplit is csak te rakhatsz.",
    "Megtelt a tábla! Csillagos ötös, hozd ki az ellenőrződet!",
  ],
  "qpuzzler.status.steps": "LÉPÉS {steps}",
  "qpuzzler.tray": "Tálca: {count}",

  "qpuzzler.placed": [
    `${Piece} beköltözött. Vasárnap reggel már fúrni fog.`,
    `Katt! ${Piece} úgy ül ott, mint aki helyjegyet váltott.`,
    `${Piece} leparkolt. Ráadásul ingyenes övezetben.`,
    `${Piece} befért. Hogy jó helyre-e, azt majd az utókor eldönti.`,
    `${Piece} a táblán van, és már ki is kérte a lakcímkártyát.`,
    `${Piece} letelepedett, és bontja a rántott húsos szendvicset.`,
  ],
  "qpuzzler.removed": [
    `${Piece} visszament a tálcára. Mindenhol jó, de legjobb otthon.`,
    `${Piece} lekerült. Közös megegyezéssel, természetesen.`,
    `${Piece} lejött a pályáról. A közönség a bírót szidja.`,
    `${Piece} kiköltözött. A kauciót ne is keresse.`,
  ],
  "qpuzzler.helped": [
    "{move}. Tudom, a nyelved hegyén volt.",
    "{move}. Ezt megoldottuk okosba, számla nem lesz.",
    "{move}. Ha kérdezik, magától gurult oda.",
    "{move}. A telefonos segítséget ezzel elhasználtad. Na jó, nem.",
  ],
  "qpuzzler.hint": [
    "Súgok, amíg a tanár nem néz ide: {move}.",
    "Azt csiripelik a verebek, hogy {move}.",
    "Én nem szólok bele, de a sógorom így csinálná: {move}.",
  ],
  "qpuzzler.advice.takeBack": `Vedd le ${piece} elemet, és még minden jóra fordulhat.`,
  "qpuzzler.advice.takeBackFirst": `Kezdetnek vedd le ${piece} elemet.`,
  "qpuzzler.advice.hopeless": "Ennek a feladványnak nincs megoldása. Nem benned van a hiba.",
  "qpuzzler.advice.stray": `Ebben az állásban nincs segítség: a megoldas.txt máshová teszi ${
    withArticle("stray")
  } elemet.`,

  "qpuzzler.note.held":
    `Kézben ${piece}: [[qpuzzler.turn]] forgat, [[qpuzzler.mirror]] tükröz, [[qpuzzler.slide]]: mozgat. Vagy írd be: „{example}”`,
  "qpuzzler.note.fits": `${Piece} ide befér. [[line.run]]: leteszi.`,
  "qpuzzler.note.sticksOut": `${Piece} itt kilógna.`,
  "qpuzzler.note.overlaps": `${Piece} itt ütközne ezzel: {others}.`,
  "qpuzzler.note.remove": `[[line.run]]: leveszi ${piece} elemet.`,
  "qpuzzler.note.placed": `${Piece} már a táblán van.`,
  "qpuzzler.note.fixed": `${Piece} a feladvány része.`,
  "qpuzzler.note.help": `[[line.run]]: a gép teszi le ${piece} elemet.`,

  "qpuzzler.help.place": "lerakás: betű, O vagy R/M, mező",
  "qpuzzler.help.remove": "az elem levétele a tábláról",
  "qpuzzler.help.ask": "a gép teszi le az elemet",
  "qpuzzler.help.next": "a következő vagy az előző elem felvétele",
  "qpuzzler.help.slide": "a kézben lévő elem mozgatása",
  "qpuzzler.help.turn": "a kézben lévő elem forgatása jobbra",
  "qpuzzler.help.mirror": "a kézben lévő elem tükrözése",
  "qpuzzler.help.drop": "az elem lerakása vagy a sor végrehajtása",
  "qpuzzler.help.askHeld": "a gép teszi le a kézben lévő elemet",
  "qpuzzler.help.pick": "és így tovább: az ilyen betűjű elem felvétele",
  "qpuzzler.label.next": "elem",
  "qpuzzler.label.slide": "mozgat",
  "qpuzzler.label.turn": "forgat",
  "qpuzzler.label.mirror": "tükröz",
  "qpuzzler.rules.typed":
    "Töltsd ki a táblát a tálcán lévő, golyókból álló alakzatokkal! Egy lerakás az elem betűje, az orientációja és egy mező: az „I RR j1” kétszer elforgatja az I elemet, és a köré írt téglalap bal felső sarkát a j1 mezőre teszi. Az R jobbra forgat, az M tükröz, az O nem változtat.",
} satisfies Catalog;
