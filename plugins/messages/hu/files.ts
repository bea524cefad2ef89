import type { Catalog } from "../../../core/mod.ts";

export default {
  "error.fileNotFound": "Nincs ilyen fájl vagy mappa. A szekrény mögött is néztük.",
  "error.fileNotFound.remedy": "Ellenőrizd a nevét; ha szóköz van az útvonalban, tedd idézőjelbe.",
  "error.fileForbidden": "Ennek az olvasásához nincs jogosultságod.",
  "error.fileForbidden.remedy": "Adj rá olvasási jogot, vagy játssz egy saját másolattal.",
  "error.fileUnreadable": "Ezt nem sikerült beolvasni: {reason}",
  "error.fileUnreadable.remedy": "Nézd meg, hogy közönséges fájl-e, és elérhető-e a lemez.",
  "error.emptyFile": "A fájl üres, mint a kamra tavasszal.",
  "error.emptyFile.remedy": "Ments bele egy pályát, vagy töltsd le újra.",
  "error.binaryFile": "Ez bináris fájl, nem pályákat tartalmazó szöveg.",
  "error.binaryFile.remedy": "Mentsd el egyszerű szövegként, UTF-8 kódolással.",
  "error.badGzip": "Ez a gzip-fájl sérült, vagy hiányzik a vége.",
  "error.badGzip.remedy": "Töltsd le újra.",
  "error.fileTooBig": "Ez túl nagy: a határ {megabytes} MB, kicsomagolva és kifejtve is.",
  "error.fileTooBig.remedy": "Bontsd kisebb fájlokra.",
  "error.noLevels": "Ebben nincs egyetlen pálya sem, pedig az utolsó betűig elolvastuk.",
  "error.noLevels.remedy":
    "Nézd meg, hogy ehhez a játékhoz való-e, és a szokásos jelekkel írták-e.",
  "error.foreignJson": "Ez JSON, ilyen pályaformátumot pedig nem olvasunk.",
  "error.foreignJson.remedy":
    "Másold a táblákat soronként egy szövegfájlba. A saját exportunkat a kirako import olvassa be.",
  "error.tooManyLevels": "Túl sok a pálya: a határ {limit, number}, és az is kitart nyugdíjig.",
  "error.tooManyLevels.remedy": "Bontsd a gyűjteményt kisebbekre.",
  "error.movesNeedLevel": "A --moves egyetlen pályára vonatkozik, itt pedig több van.",
  "error.movesNeedLevel.remedy": "Válassz egyet így: --level N.",
  "error.noFormats": "Ennek a játéknak nincs kimeneti formátuma: {game}.",
  "error.noFormats.remedy":
    "Használd a fájljait úgy, ahogy vannak, vagy próbáld: kirako levels --json.",
  "error.formatMissing": "Mivé alakítsuk? A formátumok: {choices}.",
  "error.formatMissing.remedy": "Válassz egyet így: --to FORMÁTUM.",
  "error.unknownFormat": "Nincs „{name}” nevű formátum. Ezek vannak: {choices}.",
  "error.unknownFormat.remedy": "Válassz közülük így: --to FORMÁTUM.",
  "levels.byline": "{title} (készítette: {author})",
  "levels.invalid": "hibás: {cause}",
  "levels.solved": "megoldva",
  "levels.solutions": "{count} megoldás a fájlban",
  "levels.total":
    "{count, number} pálya{solved, plural, =0 {} other {, # megoldva}}{invalid, plural, =0 {} other {, # hibás}}",
  "encoding.title": "Kódolás",
  "encoding.question": "{file}: nem derül ki a kódolása. Melyik sor a helyes?",
  "encoding.prompt": "A sor száma vagy egy másik kódolás neve (Enter: kihagyom):",
  "encoding.other": "Egyik sem, megadom a kódolást…",
  "encoding.name": "Kódolás:",
  "encoding.later": "Most nem",
  "error.undecodedPassword":
    "Ezt a jelszót („{password}”) csak a fájl kódolásának ismeretében lehet ellenőrizni. Add meg, például: --encoding windows-1250.",
  "error.undecodedPassword.remedy":
    "Vagy nyisd meg a fájlt terminálban, és válaszd ki a helyesen olvasható sort.",
  "error.undecodedPack":
    "Ebben a csomagban néhány szöveg nem UTF-8, ezért kimarad: {pack}. Telepítsd újra a fájlját az --encoding kapcsolóval.",
  "error.undecodedPack.remedy": "Például: kirako plugin add FÁJL --encoding windows-1250 --replace",
  "error.wrongEncoding":
    "Néhány betű nem {encoding} kódolású. Adj meg másikat az --encoding kapcsolóval.",
  "error.wrongEncoding.remedy":
    "Ha a többi jól olvasható, javítsd ki ezt a sort egy szövegszerkesztőben.",
  "error.damagedText": "A fájl szerint a kódolása {encoding}, de itt néhány betű nem az.",
  "error.damagedText.remedy":
    "Javítsd ki ezt a sort egy szövegszerkesztőben, vagy töltsd le újra a fájlt.",
  "error.undecoded":
    "Néhány betű nem UTF-8, ezért még nem olvasható. Add meg a kódolást, például: --encoding windows-1250.",
  "error.undecoded.remedy":
    "Magyar szöveghez a windows-1250 vagy az iso-8859-2 a jó tipp, nyugatihoz a windows-1252.",
  "error.unknownEncoding": "Nincs „{name}” nevű kódolás.",
  "error.unknownEncoding.remedy":
    "Olyan nevet adj meg, amelyet a böngészők is ismernek: windows-1250, iso-8859-2, shift_jis.",
} satisfies Catalog;
