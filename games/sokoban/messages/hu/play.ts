import type { Catalog } from "../../../../core/mod.ts";

export default {
  "sokoban.title": "Sokoban",
  "sokoban.tagline": "Tolni szabad, húzni csak az időt",
  "sokoban.rules":
    "Told az összes ládát a célmezőkre. Egyszerre egy ládát tolhatsz, húzni nem lehet. Egérrel: kattints a padlóra, és odasétálsz, vagy kattints egy ládára, aztán oda, ahová szánod. A beillesztett LURD-szöveget a játék lelépi.",
  "sokoban.won": [
    "Minden a helyén! Ilyen leltárt még nem látott ez a raktár.",
    "Minden a helyén! Jár az oklevél. Prémium az nincs, de oklevél van.",
    "Minden a helyén! És még csak értesítőt sem kellett bedobni.",
    "Minden a helyén! Toldi Miklós elismerően leteszi a malomkövet.",
    "Minden a helyén! Most az egyszer jó hír, hogy eltoltad.",
    "Minden a helyén! Kiváló dolgozó lettél, a jelvényt postázzuk.",
    "Minden a helyén! Fájront, mester, jöhet a fröccs.",
  ],
  "sokoban.status.deliver": "HÁTRAVAN {left}/{boxes}",
  "sokoban.status.steps": "LÉPÉS {steps}",
  "sokoban.status.pushes": "TOLÁS {pushes}",
  "sokoban.metric.pushes": "{count, number} tolás",

  "sokoban.refusal.notAMove": "Ez nem lépés: {move}. Lépni az l, u, r, d betűkkel lehet.",
  "sokoban.refusal.wall": [
    "Ez fal. Fejjel sem megy, próbálták már.",
    "Ott fal van. Kőmíves Kelemen rakta, nem adja olcsón.",
    "Fal. Borsót hányhatsz rá, átmenni nem fogsz.",
    "Ez fal, méghozzá panel. Ütvefúróval is csak hétvégén.",
    "Falnak mentél. Füle van, ajtaja nincs.",
  ],
  "sokoban.refusal.boxAtWall": [
    "A láda mögött fal van. Ne erőltesd, nem lekvár.",
    "A láda a falnál áll, és köti az ebet a karóhoz.",
    "Falhoz állítottad a ládát, de így sem enged.",
    "Arra fal van. Eddig, és ne tovább, mondja a láda.",
  ],
  "sokoban.refusal.boxAtBox": [
    "Egyszerre csak egy ládát! Nem vagy te Kinizsi.",
    "Két láda egyszerre? Ennyi pénzért?",
    "Mögötte is láda van. Aki sokat markol, keveset tol.",
    "Két ládát nem bírsz el. A sérv nem üzemi baleset.",
  ],
  "sokoban.warning.deadSquare": [
    "Ez a láda már sosem ér célba. Ezt szó szerint eltoltad. Vond vissza!",
    "Innen nincs út a célig. Vond vissza, több is veszett Mohácsnál.",
    "Ez a láda majd sohanapján ér célba, kiskedden. Vond vissza!",
  ],
  "sokoban.warning.frozen": [
    "Ez a láda végleg beszorult, mint a hetes buszon. Vond vissza!",
    "Beragadt: ez a láda többé nem mozdul. Vond vissza, vagy műemlék lesz.",
    "Ez a láda örökre beállt, mint az M0-s pénteken. Vond vissza!",
  ],
  "sokoban.hint":
    "Told {direction, select, L {balra} U {fel} R {jobbra} other {le}} ezt a ládát: {row}. sor, {column}. oszlop.",

  "sokoban.pick.where": "Hová lesz a fuvar? A pluszjeles mezőkre tolható.",
  "sokoban.pick.none": "Innen egy láda sem tolható. Cigiszünet.",
  "sokoban.pick.stuck": [
    "Ez a láda most nem tolható. Ki van rá írva, hogy rögtön jövök.",
    "Ezt a ládát most nem tudod megmozdítani. Leltár miatt zárva.",
    "Ez a láda egyelőre se té, se tova.",
  ],
  "sokoban.pick.notThere": [
    "Oda nem tolható. Az már vidék, oda nem szállítunk.",
    "Oda nem jut el a láda. Válassz pluszjeles mezőt!",
    "Oda nem tolható: messze van, mint Makó Jeruzsálemtől.",
  ],
  "sokoban.walk.where": "Válassz mezőt, ahová sétálnál, vagy ládát, amit eltolnál.",
  "sokoban.walk.noWay": [
    "Oda nem vezet út. Pótlóbusz sincs.",
    "Oda nem jutsz el, még átszállással sem.",
    "Oda nem lehet eljutni. Az már az Üveghegyen túl van.",
  ],

  "sokoban.help.type": "balra, fel, jobbra, le; több is: 3rul",
  "sokoban.help.walk": "lépés és tolás",
  "sokoban.help.run": "futás vagy hosszú tolás",
  "sokoban.help.pick": "az elküldendő láda kiválasztása",
  "sokoban.help.cursor": "mutasd meg, hová sétálnál",
  "sokoban.label.walk": "lép",
  "sokoban.label.pick": "láda",
  "sokoban.status.pulls": "HÚZÁS {pulls}",
  "sokoban.label.pull": "húz",
  "sokoban.label.walkOnly": "csak lép",
  "sokoban.reverse.begin": "Lépj el egy ládától, és húzod magaddal. Addig át is mászhatsz rajtuk.",
  "sokoban.reverse.keys": "A jelölt mezőkről indultak a ládák.",
  "sokoban.refusal.noPushing": "Itt nem lehet tolni. Ki van írva az ajtóra: HÚZNI.",
  "sokoban.refusal.nothingToPull": "Nincs mögötted láda, amit húzhatnál.",
  "sokoban.pack.classic": "Két klasszikus",
  "sokoban.rules.typed":
    "Told az összes ládát a célmezőkre. Egyszerre egy ládát tolhatsz, húzni nem lehet. Lépni betűkkel tudsz, többel is egyszerre: l balra, u fel, r jobbra, d le.",
  "sokoban.pick.whereNot": "Hová lesz a fuvar? Pluszjelre mehet. Az ikszről már nincs visszaút.",
} satisfies Catalog;
