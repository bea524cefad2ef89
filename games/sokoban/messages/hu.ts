import type { Catalog } from "../../../core/api/mod.ts";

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
    "Minden a helyén! A ládák öt csillagra értékeltek.",
    "Minden a helyén! A művezető meghatottan zsebre vágja a stoppert.",
    "Minden a helyén! Holnap tiéd lehet a jó molnárkocsi.",
    "Minden a helyén! A központban azt hiszik, hatan vagytok.",
    "Minden a helyén! Ezt hívják úgy, hogy tolod a szekeret.",
    "Minden a helyén! Megérdemled a parizeres zsemlét.",
    "Minden a helyén! Semmi sem csörömpölt. Na jó, majdnem semmi.",
    "Minden a helyén! Raklapot fognak elnevezni rólad.",
    "Minden a helyén! A raktári macska fél szemmel felnézett. Nagy szó!",
    "Minden a helyén! A szállítólevél is stimmel. Ilyen még nem volt.",
    "Minden a helyén! Kinizsi Pál érdeklődik, hová jársz edzeni.",
    "Minden a helyén! Az éjszakás műszak nem talál majd kifogást.",
    "Minden a helyén! Csak meg ne tudja a sógor, mert költözik.",
    "Minden a helyén! A tervet százhúsz százalékra teljesítetted.",
    "Minden a helyén! A portás bácsi felállva köszön.",
    "Minden a helyén! Ész is volt benne, nem csak erő.",
    "Minden a helyén! Bekerülsz a brigádnaplóba, fényképpel.",
  ],
  "sokoban.status.deliver": "HÁTRAVAN {left}/{boxes}",
  "sokoban.status.steps": "LÉPÉS {steps}",
  "sokoban.status.pushes": "TOLÁS {pushes}",
  "sokoban.metric.pushes": "{count, number} tolás",
  "sokoban.metric.pushes.name": "tolás",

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

  "sokoban.pick.where": "Hová lesz a fuvar? A pluszjeles mezőkre mehet.",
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
  "sokoban.reverse.rules":
    "Visszafelé a célokról húzod el a ládákat. Ezen a táblán a célok azt mutatják, hol állnak a ládák az előrefelé játszott játékodban. Ha eléred annak bármelyik állását, és oda is tudsz sétálni, ahol akkor álltál, a két játék összeér, és megvan a pálya. Egérrel: kattints a padlóra, és odasétálsz, vagy kattints egy ládára, aztán oda, ahová szánod.",
  "sokoban.reverse.rules.typed":
    "Visszafelé a célokról húzod el a ládákat. Ezen a táblán a célok azt mutatják, hol állnak a ládák az előrefelé játszott játékodban. Ha eléred annak bármelyik állását, és oda is tudsz sétálni, ahol akkor álltál, a két játék összeér, és megvan a pálya. Az l, u, r és d betűkkel lépsz, nagybetűvel a mögötted álló ládát is húzod.",
  "sokoban.reverse.begin": "Lépj el egy ládától, és húzod magaddal. Addig át is mászhatsz rajtuk.",
  "sokoban.reverse.begin.typed":
    "A nagy L, U, R és D betűvel lépsz és húzol. Az első húzásig át is mászhatsz a ládákon.",
  "sokoban.reverse.goals":
    "A célok azt mutatják, hol állnak a ládák az előrefelé játszott játékban.",
  "sokoban.reverse.wrongSide":
    "A ládák stimmelnek, de nem jutsz oda, ahol álltál: {row}. sor, {column}. oszlop.",
  "sokoban.reverse.apart": "ELTÉR {left}/{boxes}",
  "sokoban.reverse.help.walk": "lépés, a mögötted álló ládával együtt",
  "sokoban.reverse.help.run": "lépés húzás nélkül",
  "sokoban.reverse.help.type": "a kisbetű lép, a nagybetű húz: 2lU",
  "sokoban.reverse.none": "Innen egy láda sem húzható. Cigiszünet.",
  "sokoban.reverse.stuck":
    "Ezt a ládát nincs merre húznod. Két szabad mező kell hozzá egy vonalban.",
  "sokoban.reverse.notThere": "Oda nem húzható. Válassz a megjelölt mezők közül!",
  "sokoban.reverse.walk": "Válassz mezőt, ahová sétálnál, vagy ládát, amit elhúznál.",
  "sokoban.refusal.noPushing": "Itt nem lehet tolni. Ki van írva az ajtóra: HÚZNI.",
  "sokoban.refusal.nothingToPull": "Nincs mögötted láda, amit húzhatnál.",
  "sokoban.pack.classic": "Két klasszikus",
  "sokoban.series.rooms": "Szobák, folyosók",
  "sokoban.series.classic": "Klasszikus, zsúfolt",
  "sokoban.rules.typed":
    "Told az összes ládát a célmezőkre. Egyszerre egy ládát tolhatsz, húzni nem lehet. Lépni betűkkel tudsz, többel is egyszerre: l balra, u fel, r jobbra, d le.",
  "sokoban.pick.whereNot": "Hová lesz a fuvar? Pluszjelre mehet. Az ikszről már nincs visszaút.",

  "sokoban.warning.tooFewGoals": [
    "{boxes} ládára csak {goals} elérhető cél jut. Sok az eszkimó, kevés a fóka. Vond vissza!",
    "{boxes} láda csak {goals} célt érhet el, és társbérlet nincs. Vond vissza!",
    "Itt {boxes} láda csak {goals} célhoz fér oda. Pótágy nincs. Vond vissza!",
  ],
  "sokoban.warning.blockedGoal": [
    "Ez a láda beragadt a célba, és elállja a többi útját. Vond vissza!",
    "Ez a láda célba ért, de tőle a többi nem fog. Dugó a palackban. Vond vissza!",
    "Ez a láda már nem mozdul, pedig egy másiknak erre vinne az útja. Vond vissza!",
  ],
  "sokoban.warning.corral": [
    "Ezek mögé nem jutsz be úgy, hogy egy be ne szoruljon. Vond vissza!",
    "Kizártad magad: bárhol bontod meg a sort, beszorul egy láda. Vond vissza!",
    "Kívül tágasabb, de be kéne jutnod, és bármelyiket tolod, beragad. Vond vissza!",
  ],

  "sokoban.where.box": "Nézd meg jól az A ládát!",
  "sokoban.where.boxOnGoal": "Az A láda célban van, de muszáj ott maradnia?",
  "sokoban.where.goal": "Nézd meg az X célt: az következik.",

  "sokoban.why.goalOrder":
    "Előbb az X célt töltsd be, csak aztán az Y-t: az Y-on álló láda{count, plural, =0 {} one { a megjelölttel együtt} other { a megjelöltekkel együtt}} elzárná az X-et.",
  "sokoban.why.goalsInOrder":
    "A céloknak sorrendjük van: előbb az X, aztán {last, plural, =3 {a 2-es és a 3-as} other {a számozottak}}. Amelyiket túl korán töltöd be, elzárja az előzőt.",
  "sokoban.why.farGoal":
    "Ne hagyd az X-et a végére: ha minden megjelölt célon láda áll, már egy sem jut el oda.",
  "sokoban.why.leaveGoal":
    "{count, plural, =0 {Az A-nak ki kell jönnie a célból: amíg ott áll,} one {Az A-nak vagy a megjelölt ládának ki kell jönnie a célból: addig} other {Az A-nak vagy egy megjelölt ládának ki kell jönnie a célból: addig}} {harm}.",
  "sokoban.why.notYet":
    "Az Y cél csapda: ha ott áll az A, {count, plural, =0 {} one {és marad a megjelölt láda, } other {és maradnak a megjelöltek, }}{harm}. {stay, select, home {Az A helye az X.} other {Várjon az X-en!}}",
  "sokoban.why.wayOut":
    "Ha a rövid úton tolod az A-t az X-re, {spot, select, A {a mostani helyén} other {az Y-on}} maradsz, és {harm}. Told be másfelől!",
  "sokoban.why.goesFirst":
    "Az A induljon, mielőtt betelik az Y cél: az ott álló ládától{count, plural, =0 {} one { és a megjelölttől} other { és a megjelöltektől}} már nem jutna célba.",
  "sokoban.why.turnRound":
    "Nem jutsz az A mögé, hogy egyenesen az X-re told. Vidd előbb az Y-ra: ott van hely megfordulni vele.",
  "sokoban.why.detour":
    "Az A-t előbb távolabb kell tolnod az X-től, az Y-ra: az egyenes úton nem férnél mögé.",
  "sokoban.why.wrongWay":
    "Az A-t előbb rossz irányba kell tolnod. Itt nem jutsz mögé, hogy egyenesen célba told, az X-en viszont igen.",
  "sokoban.why.onlyBox": "A B közel van az X célhoz, de sosem juthat oda. Csak az A.",
  "sokoban.why.onlyGoal":
    "Az A láda csakis az X célba juthat el, {spot, select, Y {hiába van közel az Y.} other {ezért ne add oda a B-nek!}}",
  "sokoban.why.door":
    "Az A elállja a megjelölt rész egyetlen bejáratát. Ha az X-re tolod, bejutsz.",
  "sokoban.why.otherSide":
    "Az A túloldalára, a megjelölt részre kell jutnod. Told el az Y-ig, kerüld meg, és told vissza!",
  "sokoban.why.getBehind":
    "A B-t innen nem tudod baj nélkül megtolni, {spot, select, A {az A helyéről} other {az Y-ról}} viszont igen. Ha az A az X-en áll, odajutsz.",
  "sokoban.why.clearWay":
    "A B {spot, select, A {az A alatti} other {az Y}} célba megy majd. {count, plural, =0 {Ehhez kell az a mező, ahol az A áll.} other {Ehhez kell a megjelölt sáv, de az A benne áll.}} Az X-en nincs útban.",
  "sokoban.why.onlyPlace":
    "Az A csak az X-en várhat: ha megjelölt mezőre tolod, a B nem jut el {spot, select, A {az A mostani helyére} other {az Y-ra}}.",
  "sokoban.why.onlyPush":
    "Ha most {count, plural, one {a megjelölt ládát} other {bármelyik megjelölt ládát}} tolod meg, vesztesz. Az A-nak kell tehát mozdulnia.",
  "sokoban.harm.shutOff": "nem jutsz oda a B-hez",
  "sokoban.harm.stuck": "a B nem juthat célba",
  "sokoban.harm.unfilled":
    "{name, select, A {az A alatti} Z {a Z} other {az {name}}} célba nem juthat láda",
  "sokoban.routine":
    "{count, plural, one {Már csak az A láda van hátra, és csak az X cél szabad.} other {Itt nem tudok trükköt: az A mehet az X célba, és már egy ládának sem kell várnia.}}",

  "sokoban.again": "Megint ugyanaz az ötlet: {idea}.",
  "sokoban.again.goalOrder": "a célok sorában az X következik",
  "sokoban.again.leaveGoal": "az A célban áll, de útban van",
  "sokoban.again.notYet": "az Y cél csapda, ezért az A az X-re megy",
  "sokoban.again.wayOut": "nem mindegy, az X melyik oldalán maradsz",
  "sokoban.again.goesFirst": "az A induljon, mielőtt betelik az Y cél",
  "sokoban.again.turnRound": "az Y-nál tudsz megfordulni az A-val",
  "sokoban.again.detour": "az A az Y-on át jut az X-re",
  "sokoban.again.wrongWay": "az A előbb rossz irányba megy",
  "sokoban.again.onlyBox": "az X-re csak az A juthat el",
  "sokoban.again.onlyGoal": "az A csak az X célba juthat el",
  "sokoban.again.door": "az A elállja a bejáratot",
  "sokoban.again.otherSide": "told el az A-t, majd vissza, és túljutsz rajta",
  "sokoban.again.getBehind": "ha az A az X-en áll, a B mögé jutsz",
  "sokoban.again.clearWay": "az A utat enged a B-nek",
  "sokoban.again.onlyPlace": "az A csak az X-en nincs a B útjában",
  "sokoban.again.onlyPush": "csak az A-t tolhatod meg baj nélkül",

  "sokoban.what.to": "Told az A-t az X-re: {route}.",
  "sokoban.what.back": "Told el az A-t, majd vissza: {route}.",
  "sokoban.what.leg": "{count} {way, select, left {balra} right {jobbra} up {fel} other {le}}",
  "sokoban.what.legs": "{first}, {second}",
  "sokoban.what.more": "{route}, és tovább a nyilak mentén",

  "sokoban.lost.corner":
    "A megjelölt {count, plural, one {láda sarokba szorult} other {ládák sarokba szorultak}}, húzni pedig nem tudsz.",
  "sokoban.lost.deadSquare":
    "A megjelölt {count, plural, one {ládát} other {ládákat}} üres raktárban sem tudnád célba tolni.",
  "sokoban.lost.frozen":
    "A megjelölt {count, plural, one {láda beszorult} other {ládák beszorultak}}: nincs olyan tolás, amely célba vinne.",
  "sokoban.lost.noBox":
    "A megjelölt {count, plural, one {célba} other {célokba}} egyetlen láda sem juthat el.",
  "sokoban.lost.tooFewGoals": "A megjelölt {count} ládára összesen {goals} elérhető cél jut.",
  "sokoban.lost.blockedGoal":
    "A megjelölt {count, plural, one {láda beragadt} other {ládák beragadtak}} a célba, így egy másiknak nem marad elérhető cél.",
  "sokoban.lost.corral":
    "A megjelölt {count, plural, one {láda elzár} other {ládák elzárnak}} egy részt, és akárhogy mész be, beszorul egy láda.",
  "sokoban.lost.jam":
    "{count, plural, one {Nem tudsz úgy a megjelölt láda mögé kerülni, hogy célba told.} other {A megjelölt # láda egymás útjában van: egymagukban sem érnének mind célba.}}",
  "sokoban.lost.push":
    "a láda {way, select, left {balra} right {jobbra} up {felfelé} other {lefelé}} tolása a Z mezőről",
  "sokoban.aim.home": "Az A most a helyére megy, az X-re.",
  "sokoban.aim.park": "Az A várjon az X-en!",
  "sokoban.aim.back": "Told el az A-t az X-ig, aztán vissza a helyére!",

  "sokoban.editor.about":
    "A jelek: # fal, $ láda, . cél, @ játékos, * célban álló láda, + célon álló játékos, a szóköz a padló. Az Enter új sort kezd. Egérrel is festhetsz: válassz ecsetet, és húzd; a jobb gomb radíroz.",
  "sokoban.editor.atMost": "legfeljebb {count} tolás",
  "sokoban.editor.rating": "{rating} pont, nehézség: {grade}/5",
  "sokoban.editor.open": "A fal nincs körbezárva, huzat van. A szerszámok közt van rá megoldás.",
  "sokoban.editor.unused": "A legrövidebb megoldás {count} megjelölt mezőt nem használ.",
  "sokoban.editor.noInside":
    "Előbb tegyél le egy játékost, ládát vagy célt, hogy tudjam, hol van bent.",
  "sokoban.editor.notSolvable": "Nincs megoldása, úgyhogy az egész padló fölösleges.",
  "sokoban.editor.trimmed":
    "{count, plural, =0 {Minden mezőre szükség van.} other {# mezőt befalaztam.}}",
  "sokoban.editor.noGoals": "Előbb rajzolj egy helyiséget, benne célokkal.",
  "sokoban.editor.tooRoomy":
    "Ebben a raktárban túl sok az állás ahhoz, hogy mindet végignézzem. Legyen kisebb, vagy kevesebb a cél.",
  "sokoban.editor.hardest":
    "Ebben a helyiségben nem találtam nehezebb kezdést. Le a kalappal, te szadista.",
  "sokoban.editor.start": "{rating} pont, {pushes} tolás",
  "sokoban.tool.close": "Falak körbezárása",
  "sokoban.tool.trim": "Fölös padló befalazása",
  "sokoban.tool.turn": "Forgatás",
  "sokoban.tool.mirror": "Tükrözés",
  "sokoban.tool.harder": "Legyen nehezebb",
  "word.close": "körbezár",
  "word.trim": "befalaz",
  "word.harder": "nehezít",

  "sokoban.error.noPlayer":
    "A pályán nincs játékos, a láda pedig nem megy magától, mint a mesében.",
  "sokoban.error.noPlayer.remedy": "Tegyél a pályára egy @ jelet, vagy + jelet, ha célmezőn áll.",
  "sokoban.error.manyPlayers": "A pályán {players} játékos van, de csak egy van bejelentve.",
  "sokoban.error.manyPlayers.remedy":
    "Egyetlen @ vagy + maradjon. Ha ez két pálya, válaszd el őket üres sorral.",
  "sokoban.error.boxesAndGoals":
    "A pályán {boxes} láda és {goals} célmező van: nem stimmel a leltár.",
  "sokoban.error.boxesAndGoals.remedy":
    "Legyen ugyanannyi láda ($ és *), mint célmező (. és * és +).",
  "sokoban.error.noBoxes": "A pályán nincs láda, így ez nem raktár, csak albérlet.",
  "sokoban.error.noBoxes.remedy": "Tegyél bele legalább egy ládát ($) és egy célmezőt (.).",
  "sokoban.error.unknownCell":
    "A pályán ismeretlen jel van: „{character}”. Nálunk # a fal, @ a játékos, $ a láda, . a cél, * a célban álló láda, + a célon álló játékos.",
  "sokoban.error.unknownCell.remedy": "Cseréld ezekre a többi jelet, a padló pedig legyen szóköz.",
  "sokoban.error.splitBoard": "Egy üres sor kettévágja ezt a pályát, és csak úgy dől be a huzat.",
  "sokoban.error.splitBoard.remedy": "Töröld az üres sort. A pálya üres sorát egy - jellel írd.",
  "sokoban.error.boardTooLarge": "A pálya túl nagy: a határ {limit}x{limit} mező.",
  "sokoban.error.boardTooLarge.remedy":
    "Vedd kisebbre, vagy keresd meg a túl hosszúra sikerült ismétlésszámot.",
  "sokoban.error.zeroCount": "Nullaszor nem lehet semmit megismételni.",
  "sokoban.error.zeroCount.remedy": "Töröld a nullát, vagy írj helyette legalább 1-et.",
  "sokoban.error.danglingCount": "Egy szám után nem áll semmi, amit ismételni lehetne.",
  "sokoban.error.danglingCount.remedy": "A szám kerüljön előre, például: 3r vagy 5#.",
  "sokoban.error.brackets": "Egy zárójelnek nincs párja.",
  "sokoban.error.brackets.remedy": "Minden nyitó zárójelhez kell egy csukó, például: 2(dr).",
  "sokoban.error.groupsTooDeep": "Túl mély a zárójelezés: a határ {limit} szint.",
  "sokoban.error.groupsTooDeep.remedy": "Írj ki néhány csoportot zárójel nélkül.",
  "sokoban.error.notMoves": "„{character}”: ilyen lépés nincs, csak l, u, r és d.",
  "sokoban.error.notMoves.remedy": "Balra l, fel u, jobbra r, le d. Ismételni is lehet: 3r2(ul).",
  "sokoban.error.variantMoves":
    "Ugrás vagy játékoscsere van a lépések között, az pedig másfajta Sokoban.",
  "sokoban.error.variantMoves.remedy":
    "Olyan megoldást adj meg, amelyet egy játékos játszott, előrefelé.",
  "sokoban.error.unmatchedSolutions":
    "Ezt kihagytam, mert nem pályánként egy megoldás van benne (a mellette lévő fájlban {count} pálya van).",
  "sokoban.error.unmatchedSolutions.remedy": "Írd mindegyik megoldást a saját pályája alá.",
  "sokoban.error.manyMarks": "A lépések között többször szerepel a pillanatnyi állás jele (*).",
  "sokoban.error.manyMarks.remedy": "Legfeljebb egy * maradjon.",
  "sokoban.error.tooManyMoves": "Túl sok a lépés: a határ {limit, number}, ez már Kéktúra.",
  "sokoban.error.tooManyMoves.remedy": "Keresd meg a túl hosszúra sikerült ismétlésszámot.",
  "sokoban.error.datFields": "A sorban négy helyett {found} mező van.",
  "sokoban.error.datFields.remedy":
    "A sor alakja név;leírás;jelszó;térkép. Az üres mező pontosvesszője is kell.",
  "sokoban.error.strayMap": "Ebben a sorban van egy térkép, de nem a negyedik, utolsó mezőben.",
  "sokoban.error.strayMap.remedy":
    "A sor alakja név;leírás;jelszó;térkép. Vagy írd a térképet külön sorba.",
  "sokoban.error.xmlEntities":
    "Az XML saját entitásokat vezet be, ezeket pedig soha nem fejtjük ki.",
  "sokoban.error.xmlEntities.remedy":
    "Töröld a DOCTYPE részt, és írd ki az entitások helyére a szövegüket.",
  "sokoban.error.xmlTooDeep":
    "Túl mélyen ágyazódnak egymásba az XML-elemek: a határ {limit} szint.",
  "sokoban.error.xmlTooDeep.remedy": "Zárj le minden elemet, mielőtt a következő kezdődik.",
  "sokoban.error.xmlCutOff": "Az XML a gyűjtemény közepén véget ér.",
  "sokoban.error.xmlCutOff.remedy": "Töltsd le újra a fájlt.",
  "sokoban.loss.levels": "{count} pálya olvashatatlan, ezért kimaradt.",
  "sokoban.loss.authors": "Ebben a formátumban nincs helye a szerzőnek: {count} pályánál kimaradt.",
  "sokoban.loss.descriptions":
    "Ebben a formátumban nincs helye a leírásnak: {count} pályánál kimaradt.",
  "sokoban.loss.notes":
    "Ebben a formátumban nincs helye a megjegyzéseknek: {count} pályánál kimaradt.",
  "sokoban.loss.translations":
    "Ebben a formátumban nincs helye a fordításoknak: {count} pályánál kimaradt.",
  "sokoban.loss.passwords":
    "Ebben a formátumban nincs helye a jelszónak: {count} pályánál kimaradt.",
  "sokoban.loss.pars": "Ebben a formátumban nincs helye a normának: {count} pályánál kimaradt.",
  "sokoban.loss.solutions":
    "Ebben a formátumban nincs helye a megoldásoknak: {count} pályánál kimaradt.",
  "sokoban.loss.header": "A gyűjtemény címe, szerzője és leírása kimaradt: itt nincs helyük.",
  "sokoban.loss.headerTranslations":
    "A gyűjtemény lefordított címe és leírása kimaradt: itt nincs helyük.",
  "sokoban.loss.lineBreaks":
    "Ebben a formátumban a leírás egysoros: {count} pályánál összevontuk a sorait.",
  "sokoban.loss.quoted":
    "Itt a mezőben nem lehet pontosvessző, az elején pedig idézőjel vagy < jel.\n{count} pályánál idézőjelbe tettük, de ezt nem minden program érti.",
} satisfies Catalog;
