import type { Catalog } from "../../../core/mod.ts";

export default {
  "error.nothingToVerify": "Itt nincs ellenőrizhető megoldás.",
  "error.nothingToVerify.remedy": "Add meg a sajátodat így: --level N --moves LÉPÉSEK.",
  "verify.line": "{place}: {result}",
  "verify.level": "{index}. pálya",
  "verify.titledLevel": "{index}. pálya („{title}”)",
  "verify.solution": "{level}, {solution}",
  "verify.solved": "megoldva: {scores}",
  "verify.unfinished": "szabályos, de befejezetlen: {scores}",
  "verify.illegal": "{at}. lépés ({move}): szabálytalan. {cause}",
  "verify.invalid": "nem játszható vissza. {cause}",
  "verify.total":
    "{count, number} visszajátszásból {solved, number} nyer{unfinished, plural, =0 {} other {, # befejezetlen}}{illegal, plural, =0 {} other {, # szabálytalan}}{invalid, plural, =0 {} other {, # olvashatatlan}}",
  "convert.mine": "Megoldás ({scores})",
  "convert.mineAssisted": "Megoldás segítséggel ({scores})",
  "convert.nothingSolved": "Még egyiket sem oldottad meg, így a --mine nem tett hozzá semmit.",
  "error.nothingToImport": "Itt nincs átvehető megoldás.",
  "error.nothingToImport.remedy":
    "Mentsd ki őket a régi programodból SOK formátumban, megoldásokkal együtt.",
  "error.nothingToExport": "Ebben a játékban még semmit sem oldottál meg, üres a vitrin.",
  "error.nothingToExport.remedy":
    "Nyerj meg egy pályát, vagy előbb vedd át a megoldásaidat az import paranccsal.",
  "convert.undecoded": "A ki nem olvasható betűk helyére � került, ebből a másolatból elvesztek.",
  "verify.saved": "mentett játék, eddig: {scores}",
  "verify.finished": "a tábla tele van, és minden rendben van rajta",
  "import.total":
    "{winning, number} nyerő megoldás: ebből {kept, number} lett új legjobb, és {newlySolved, number} pálya lett megoldva.{savedGames, plural, =0 {} other { # mentett játék a fájlból folytatható.}}{failed, plural, =0 {} other { # hibás.}}",
  "import.offer":
    "A fájlban {count} olyan pálya megoldása van, ami neked nincs meg. ([[import]]: átveszem)",
  "import.unknownLevel":
    "Ez a pálya egyik csomagodban vagy gyűjteményedben sincs meg. Előbb nyisd meg a fájlját.",
  "word.import": "átvesz",
  "action.import": "a fájl megoldásainak átvétele",
  "replay.imported": "Átvett: {name}",
  "metric.imported": "{score} (átvett)",
  "review.found":
    "{own} lépés, de {best} is elég. A legtöbb a megjelölt részen veszett el ({from}-{to}. lépés).\n[[won.retry]]: újra onnan. [[won.shorter]]: mutasd! (Az már segítség.)",
  "review.again": "Itt kezdődött a kerülő. A régi ág megmaradt.",
  "review.shorter": "Rövidebben",
  "optimize.better": "{scores}; előtte {from}",
  "optimize.same": "{scores}; jobbat nem találtam",
  "optimize.noWin": "Ezek a lépések szabályosak, de nem oldják meg a pályát.",
  "optimize.nothingToStartFrom": "Nincs ismert megoldás, és időben nem is találtam.",
  "metric.assisted": "{score} (segítséggel)",
  "replay.title": "Visszajátszás",
  "replay.current": "A mostani játék",
  "replay.best": "Saját csúcsod",
  "replay.fromFile": "Megoldás",
  "replay.none": "Még nincs mit visszanézni. Előbb a meccs, aztán az ismétlés.",
  "replay.playing": "Lépés: {move}/{count}, másodpercenként {speed}",
  "replay.paused": "Lépés: {move}/{count}, szünet (másodpercenként {speed})",
  "replay.illegal": "A visszajátszás megállt: {move}. lépés, szabálytalan. {cause}",
} satisfies Catalog;
