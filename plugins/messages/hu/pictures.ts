import type { Catalog } from "../../../core/api/mod.ts";

export default {
  "cli.picture": "a pálya PNG-ként, vagy a megoldása GIF-ként",
  "flag.output": "a létrehozandó fájl",
  "picture.level": "Kész a kép: {file} ({level}).",
  "picture.moves": "Kész a kép: {file} ({level}, {moves}).",
  "error.pictureOutput": "A képhez .png vagy .gif végű fájlnév kell.",
  "error.pictureOutput.remedy": "Add meg így: --output palya.png vagy --output megoldas.gif.",
  "error.pictureOfOne": "Egy képre egy pálya fér, a --level pedig többet jelöl ki.",
  "error.pictureOfOne.remedy": "Válassz egyet így: --level N.",
  "error.pictureMoves": "Ezeket a lépéseket nem lehet megmutatni: {cause}",
  "error.pictureMoves.remedy": "Nézd meg, hogy ehhez a pályához valók-e.",
  "error.pictureNoSolution": "A pályának nincs ismert megoldása, és a keresés sem talált időben.",
  "error.pictureNoSolution.remedy":
    "Adj meg egyet (--moves), vagy hagyj több időt a keresésre (--time-limit).",
  "error.pictureUnsolvable": "Ennek a pályának nincs megoldása, így mutatni sincs mit.",
  "error.pictureUnsolvable.remedy": "Mentsd .png-be, vagy adj meg lépéseket (--moves).",
  "error.pictureTooLong": "Ez {count} lépés, a pálya GIF-jébe pedig legfeljebb {most} fér.",
  "error.pictureTooLong.remedy": "Adj meg kevesebbet (--moves).",
  "error.pictureImpossible":
    "A játék tábláján olyan jelek vannak, amelyek csak szövegként látszanak.",
  "error.pictureImpossible.remedy": "Indítsd így: --renderer plain, és onnan másold ki a táblát.",

  "plugin.skinUse":
    "A skinhez válaszd a Beállításokban ezt a témát: {theme}, vagy indítsd így: --theme {theme}.",
  "error.skinNotPng": "A skin csak PNG lehet, ez pedig nem az.",
  "error.skinNotPng.remedy": "Nyisd meg egy rajzprogramban, és mentsd PNG-ként.",
  "error.skinDamaged": "Ez a PNG sérült vagy csonka.",
  "error.skinDamaged.remedy": "Töltsd le még egyszer, vagy mentsd újra egy rajzprogramból.",
  "error.skinInterlaced": "A legfeljebb 16 színű, váltottsoros (interlaced) PNG nem olvasható.",
  "error.skinInterlaced.remedy": "Mentsd újra egy rajzprogramból, váltott sorok nélkül.",
  "error.skinSize": "A kép {size} képpontos, ez nem osztható fel egy skin csempéire.",
  "error.skinSize.remedy":
    "A skin 4 négyzetes csempe széles és legalább 4 magas, például 256×256 vagy 256×384.",
  "error.skinBlank": "Ezzel a skinnel nem látszana a raktáros vagy a láda.",
  "error.skinBlank.remedy": "Az első három csempére a padlót, a raktárost és a ládát rajzold.",
  "error.skinTooLarge": "A kép {size} képpontos, egy skin pedig legfeljebb {most} lehet.",
  "error.skinTooLarge.remedy": "Kicsinyítsd le. 128 képpontos csempe bőven elég.",
  "error.skinSkipped": "Nem használható a bővítmény ({plugin}) skinje: {cause}",
  "error.skinSkipped.remedy": "Telepítsd újra a skint: kirako plugin add.",
} satisfies Catalog;
