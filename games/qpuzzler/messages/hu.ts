import type { Catalog } from "../../../core/api/mod.ts";

const piece = withArticle("piece");
const Piece = withArticle("piece", "A");
const LAYERS = "A szintek: a1-e5, f1-i4, j1-l3, m1-n2 és o1.";
const departs = `Ebben az állásban nincs segítség: a megoldas.txt máshová teszi ${
  withArticle("stray")
} alakzatot.`;
const theRest =
  "{others, plural, =0 {} one {Még egy lerakás ugyanígy jár. } other {Még # lerakás ugyanígy jár. }}";

export default {
  "qpuzzler.title": "Q-Puzzler",
  "qpuzzler.tagline": "Sok jó alakzat kis helyen is elfér",
  "qpuzzler.rules":
    "Töltsd ki a táblát a tálcán lévő, golyókból álló alakzatokkal! Egy lerakás az alakzat betűje, a forgatása és egy mező: az „I RR j1” kétszer elforgatja az I alakzatot, és a köré írt téglalap bal felső sarkát a j1 mezőre teszi. Az R jobbra forgat, az M tükröz, az O nem változtat. Egérrel: kattintással felveszed, görgővel vagy jobb gombbal forgatod, újabb kattintással leteszed.",
  "qpuzzler.won": [
    "Megtelt a tábla! Zseniális. Rubik Ernő elismerően csettint.",
    "Megtelt a tábla! Bravó: te egy Trabantba is bepakolnál két hét Balatont.",
    "Megtelt a tábla! Gyöngyélet, gyöngy munka, gyöngy ember vagy.",
    "Megtelt a tábla! Mesteri. Ilyen tömött csak a hetes busz szokott lenni.",
    "Megtelt a tábla! Gratulálok, a nagymama spájza sincs így kihasználva.",
    "Megtelt a tábla! Ez már döfi. Egy gombostűt sem lehet leejteni.",
    "Megtelt a tábla! Le a kalappal, rakott krumplit is csak te rakhatsz.",
    "Megtelt a tábla! Csillagos ötös, hozd ki az ellenőrződet!",
    "Megtelt a tábla! Remek! A méhek hozzád járnak továbbképzésre.",
    "Megtelt a tábla! Szép munka. A tálca üresen ásítozik.",
    "Megtelt a tábla! Ügyes! Te a térképet is vissza tudod hajtogatni.",
    "Megtelt a tábla! Pompás. Még a fedele is rámenne.",
    "Megtelt a tábla! Hibátlan. Itt ugyan nem jön be a huzat.",
    "Megtelt a tábla! Elsőrangú. A mélyhűtőd is ilyen lehet.",
    "Megtelt a tábla! Nagyszerű! Passzol, mint borsó a héjába.",
    "Megtelt a tábla! Kitűnő. A csemegeuborka sem áll szebben az üvegben.",
    "Megtelt a tábla! Gyönyörű. Szinte kár kiborítani.",
    "Megtelt a tábla! Bravó! Te a sátrat is visszagyűröd a zsákjába.",
    "Megtelt a tábla! Parádés. Az utolsó lyuk nem is sejtette.",
    "Megtelt a tábla! Tökéletes. Rázd meg: semmi sem zörög.",
    "Megtelt a tábla! Fényes siker! Telt ház, pótszék sincs.",
    "Megtelt a tábla! Okos! Bolyai János elégedetten bólogat.",
    "Megtelt a tábla! Csodás. A töltött káposzta is megirigyelné.",
    "Megtelt a tábla! Ez igen! Minden zsák megtalálta a foltját.",
  ],
  "qpuzzler.status.steps": "LÉPÉS {steps}",
  "qpuzzler.tray": "Tálca: {count}",

  "qpuzzler.placed": [
    `${Piece} beköltözött. Vasárnap reggel már fúrni fog.`,
    `Katt! ${Piece} úgy ül ott, mint aki helyjegyet váltott.`,
    `${Piece} leparkolt. Ráadásul ingyenes övezetben.`,
    `${Piece} befért, és erről pecsétes papírt is kér.`,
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
    "Tessék: „{move}”. Tudom, a nyelved hegyén volt.",
    "Tessék: „{move}”. Ezt megoldottuk okosba, számla nem lesz.",
    "Tessék: „{move}”. Ha kérdezik, magától gurult oda.",
    "Tessék: „{move}”. A telefonos segítséget ezzel elhasználtad. Na jó, nem.",
  ],
  "qpuzzler.hint": "Próbáld ezt: „{move}”.",
  "qpuzzler.advice.takeBack": `Vedd le ${piece} alakzatot, és még minden jóra fordulhat.`,
  "qpuzzler.advice.takeBackFirst": `Kezdetnek vedd le ${piece} alakzatot.`,
  "qpuzzler.advice.hopeless": "Ennek a feladványnak nincs megoldása. Nem benned van a hiba.",
  "qpuzzler.advice.stray": `Ebben az állásban nincs segítség: a megoldas.txt máshová teszi ${
    withArticle("stray")
  } alakzatot.`,

  "qpuzzler.note.held":
    `Kézben ${piece}: [[qpuzzler.turn]] forgat, [[qpuzzler.mirror]] tükröz, [[qpuzzler.slide]]: mozgat. Vagy írd be: „{example}”`,
  "qpuzzler.note.fits": `${Piece} ide befér. [[line.run]]: leteszi.`,
  "qpuzzler.note.sticksOut": `${Piece} itt kilógna.`,
  "qpuzzler.note.overlaps": `${Piece} itt ütközne ({others}).`,
  "qpuzzler.note.remove": `[[line.run]]: leveszi ${piece} alakzatot.`,
  "qpuzzler.note.placed": `${Piece} már a táblán van.`,
  "qpuzzler.note.fixed": `${Piece} a feladvány része.`,
  "qpuzzler.note.help": `[[line.run]]: a gép teszi le ${piece} alakzatot.`,

  "qpuzzler.help.place": "lerakás: betű, O vagy R/M, mező",
  "qpuzzler.help.remove": "az alakzat levétele a tábláról",
  "qpuzzler.help.ask": "a gép teszi le az alakzatot",
  "qpuzzler.help.next": "a következő vagy az előző alakzat felvétele",
  "qpuzzler.help.slide": "a kézben lévő alakzat mozgatása",
  "qpuzzler.help.turn": "a kézben lévő alakzat forgatása jobbra",
  "qpuzzler.help.mirror": "a kézben lévő alakzat tükrözése",
  "qpuzzler.help.drop": "az alakzat lerakása vagy a sor végrehajtása",
  "qpuzzler.help.askHeld": "a gép teszi le a kézben lévő alakzatot",
  "qpuzzler.label.next": "alakzat",
  "qpuzzler.label.slide": "visz",
  "qpuzzler.label.turn": "forgat",
  "qpuzzler.label.mirror": "tükröz",
  "qpuzzler.rules.typed":
    "Töltsd ki a táblát a tálcán lévő, golyókból álló alakzatokkal! Egy lerakás az alakzat betűje, a forgatása és egy mező: az „I RR j1” kétszer elforgatja az I alakzatot, és a köré írt téglalap bal felső sarkát a j1 mezőre teszi. Az R jobbra forgat, az M tükröz, az O nem változtat.",

  "qpuzzler.refusal.noSuchCell": [
    `Nincs „{word}” mező. ${LAYERS} A többi sivatag.`,
    `Nincs „{word}” mező. ${LAYERS} Tetőteret nem építünk be.`,
    `Nincs „{word}” mező. ${LAYERS} A földhivatal is így tudja.`,
  ],
  "qpuzzler.refusal.cellTwice": [
    "Kétszer szerepel: {word}. Egy mező, egy golyó. Ez nem társbérlet.",
    "Kétszer szerepel: {word}. Visszhang Tihanyban van, nem Gízában.",
    "Kétszer szerepel: {word}. Elsőre is hallottam, nem vagyok múmia.",
  ],
  "qpuzzler.refusal.notItsShape": [
    `${Piece} se fekve, se állva nem fedi le ezeket: {cells}. Nem gumiból van.`,
    `${Piece} se fekve, se állva nem fedi le ezeket: {cells}. Ki volt az a kontár tervező?`,
    `${Piece} se fekve, se állva nem fedi le ezeket: {cells}. Még Kőmíves Kelemennel sem.`,
  ],
  "qpuzzler.refusal.severalWays": [
    `${Piece} {count} módon is odafér ({cells}). Mondj még egy mezőt, nem vagyok jósda.`,
    `${Piece} {count} módon is odafér ({cells}). Mondj még egy mezőt, a talány a szfinx dolga.`,
    `${Piece} {count} módon is odafér ({cells}). Mondj még egy mezőt, hieroglifául nem tudok.`,
  ],
  "qpuzzler.rules.pile":
    "Építsd fel a piramist a tálcán lévő alakzatokból! Az öt szintet egymás mellett látod, és minden golyó az előző szint négy golyóján ül. Az alakzat vagy egy szinten fekszik, vagy áll valamelyik átló mentén. Pötty jelzi, melyik mélyedésbe ül a golyó, a metszeten pedig egyben látszik az álló alakzat. Egérrel: kattints egy alakzatra, mutass egy mezőre, görgővel válassz a lehetőségek közül, és kattints újra.",
  "qpuzzler.rules.pile.typed":
    "Építsd fel a piramist a tálcán lévő alakzatokból! A szintek: a1-e5, f1-i4, j1-l3, m1-n2 és o1. Minden golyó az előző szint négy golyóján ül: az f1 alatt például az a1, a b1, az a2 és a b2 van. Az alakzat vagy egy szinten fekszik, vagy áll valamelyik átló mentén.",
  "qpuzzler.help.place.pile": "lerakás: az alakzat betűje és a lefedett mezők",
  "qpuzzler.help.place.syntax.pile": "J i4 l3 n2 o1",
  "qpuzzler.help.slide.pile": "a lefedendő mező kiválasztása, bármelyik szinten",
  "qpuzzler.help.turn.pile": "a következő lehetőség ezen a mezőn, fekve vagy állva",
  "qpuzzler.help.mirror.pile": "az előző lehetőség ezen a mezőn",
  "qpuzzler.label.slide.pile": "mező",
  "qpuzzler.label.turn.pile": "másképp",
  "qpuzzler.label.mirror.pile": "előző",
  "qpuzzler.layerTitle": "{layer, plural, =1 {Alsó szint} other {#.}}",
  "qpuzzler.layerTitle.typed": "{layer}. szint",
  "qpuzzler.note.way":
    `${Piece} alakzat {pose, select, lying {fekve} other {állva}}, itt: {cell}. {count, plural, one {Csak így fér el.} other {{number}/#, a következő: [[qpuzzler.turn]].}} [[line.run]]: leteszi.`,
  "qpuzzler.note.noWay": "{piece} ezt a mezőt ütközés nélkül nem fedheti le: {cell}.",
  "qpuzzler.note.heldInPile":
    "Sorold fel a lefedendő mezőket, például: {example}. Vagy használd a nyilakat!",
  "qpuzzler.series.flat": "5 x 11",
  "qpuzzler.series.pyramid": "Piramis",
  "qpuzzler.series.iq-pyramid": "Piramis, IQ-készlet",
  "qpuzzler.series.triangle": "Háromszög",
  "qpuzzler.series.diagonal": "Átlós",
  "qpuzzler.series.classic": "5 x 11, klasszikus",
  "qpuzzler.blank.pyramid": "Q-Puzzler, piramis",
  "qpuzzler.blank.iq-pyramid": "IQ Puzzler Pro, piramis",
  "qpuzzler.blank.triangle": "Q-Puzzler, háromszög",
  "qpuzzler.blank.diagonal": "IQ Puzzler Pro, átlós",
  "qpuzzler.editor.floating": "Az igazi piramisban ez a levegőben lógna: {pieces}.",

  "qpuzzler.refusal.sticksOut": [
    `${Piece} kilóg a tábláról, mint a lóláb.`,
    `${Piece} kilóg. Addig nyújtózkodjon, ameddig a tábla ér!`,
    `${Piece} kilóg. Kihajolni veszélyes!`,
  ],
  "qpuzzler.refusal.overlaps": [
    `${Piece} ütközik ({others}). Két dudás nem fér meg egy csárdában.`,
    `${Piece} ütközik ({others}). Ez kirakó, nem rakott palacsinta.`,
    `${Piece} ütközik ({others}). Van nálad betétlap?`,
  ],
  "qpuzzler.refusal.sticksOutAndOverlaps": [
    `${Piece} kilóg, és ütközik is ({others}). Két legyet egy csapásra!`,
    `${Piece} kilóg, és ütközik is ({others}). A baj nem jár egyedül.`,
    `${Piece} kilóg, és ütközik is ({others}). A forgalmi vizsgát megismételjük.`,
  ],
  "qpuzzler.refusal.alreadyPlaced": [
    `${Piece} már a táblán van. Egy fenékkel két lovat ő sem ül meg.`,
    `${Piece} már a táblán van. Repeta nincs, ez nem a nagyi ebédje.`,
    `${Piece} már a táblán van, másodállást pedig nem vállal.`,
  ],
  "qpuzzler.refusal.fixed": [
    `${Piece} a feladvány része. Műemlékvédelem alatt áll.`,
    `${Piece} a feladvány része. Holtig tartó haszonélvezete van.`,
    `${Piece} a feladvány része, és köti az ebet a karóhoz.`,
  ],
  "qpuzzler.refusal.notPlaced": [
    `${Piece} nincs a táblán. Ahol nincs, ott ne keress!`,
    `${Piece} nincs a táblán. A tálcán lógatja a lábát.`,
    `${Piece} nincs a táblán. Ennél jobban levenni én sem tudom.`,
  ],
  "qpuzzler.refusal.helpAlreadyPlaced": [
    `${Piece} már a táblán van. Lovon ülsz, és a lovat keresed.`,
    `${Piece} már a táblán van. A kiszállási díjat azért felszámolom.`,
    `${Piece} már a táblán van. Eső után köpönyeg.`,
  ],
  "qpuzzler.refusal.noRoom": [
    `${Piece} sehová sem rakható le, még cipőkanállal sem.\n{advice}`,
    `${Piece} sehová sem rakható le, a flexet meg otthon hagytam.\n{advice}`,
    `${Piece} sehová sem rakható le, pedig behúzta a hasát.\n{advice}`,
  ],
  "qpuzzler.refusal.departs": [
    `${departs}\nÉn csak a puskából tudok súgni.`,
    `${departs}\nMagad uram, ha szolgád nincs.`,
    `${departs}\nEzt ki csinálta magának, kérem?`,
  ],
  "qpuzzler.refusal.deadEnd": [
    "Ez így nem fejezhető be. Ebből a kutyából nem lesz szalonna.\n{advice}",
    "Ez így nem fejezhető be, hiába készül, mint a Luca széke.\n{advice}",
    "Ez így nem fejezhető be. Több is veszett Mohácsnál!\n{advice}",
  ],
  "qpuzzler.refusal.tooHard":
    "Ezt kapásból nem tudom. Kérj tippet ([[hint]]), és nekiülök rendesen.",

  "qpuzzler.refusal.unknownCommand": [
    "„{word}”: se nem alakzat, se nem parancs. Minta: I RR j1. Súgó: [[help]].",
    "„{word}”: se nem alakzat, se nem parancs. Se füle, se farka. Súgó: [[help]].",
    "„{word}”: se nem alakzat, se nem parancs. Ez nekem magas. Súgó: [[help]].",
  ],
  "qpuzzler.refusal.unknownPiece": [
    "„{word}” jelű alakzat nincs, és nem is lesz, aranyoskám. Ezek vannak: {letters}.",
    "„{word}” jelű alakzat nincs, elvitte a cica. Ezek közül válassz: {letters}.",
    "„{word}” jelű alakzat nincs. Abból főzünk, ami van: {letters}.",
  ],
  "qpuzzler.refusal.noSpaces": [
    "A részek közé szóköz kell: {example}. A táblát tömd, ne a parancsot!",
    "A részek közé szóköz kell: {example}. Ez nem a megszentségteleníthetetlen.",
    "A részek közé szóköz kell: {example}. Ne spórolj vele, áfamentes.",
  ],
  "qpuzzler.refusal.noOrientation": [
    "Hiányzik a forgatás. Nálunk a semmittevést is le kell papírozni: {piece} O {position}.",
    "Hiányzik a forgatás. Ha úgy jó, ahogy az anyja szülte: {piece} O {position}.",
    "Hiányzik a forgatás. Hiánypótlásra szólítalak fel: {piece} O {position}.",
  ],
  "qpuzzler.refusal.badOrientation": [
    "„{word}”: ilyen forgatás nincs. O betű, vagy legfeljebb öt R és M. Nem jógaóra.",
    "„{word}”: ilyen forgatás nincs. O betű, vagy legfeljebb öt R és M. Ez fájna.",
    "„{word}”: ilyen forgatás protekcióval sincs. O betű, vagy legfeljebb öt R és M.",
  ],
  "qpuzzler.refusal.longOrientation": [
    "A forgatás legfeljebb öt betű, nem {count}. Ez nem ringlispíl.",
    "A forgatás legfeljebb öt betű, nem {count}. A csárdásban is csak kettőt lépünk.",
    "A forgatás legfeljebb öt betű, nem {count}. Szegény alakzat már egészen zöld.",
  ],
  "qpuzzler.refusal.noPosition": [
    "Hiányzik a mező. Hová lesz a fuvar, főnök? Például: {piece} {orientation} a1.",
    "Hiányzik a mező. Meddig tartsam még? Például: {piece} {orientation} a1.",
    "Hiányzik a mező, így ég és föld között lebeg. Például: {piece} {orientation} a1.",
  ],
  "qpuzzler.refusal.badPosition": [
    "„{word}”: ez nem mező. Oszlop, aztán sor (a1–{last}), mint a torpedóban.",
    "„{word}”: ez nem mező. Oszlop, aztán sor (a1–{last}). A címzett ismeretlen.",
    "„{word}”: ez nem mező. Oszlop, aztán sor (a1–{last}). Újratervezés.",
  ],
  "qpuzzler.refusal.offBoard": [
    "{word} nincs a táblán (a1–{last}). Az már az Óperenciás-tengeren is túl van.",
    "{word} nincs a táblán (a1–{last}). Ott a kurta farkú malac túr.",
    "{word} nincs a táblán (a1–{last}). Oda a bérlet sem érvényes.",
  ],
  "qpuzzler.refusal.surplus": [
    "„{word}”: ez a szó már fölösleges. Sok beszédnek sok az alja.",
    "„{word}”: ez a szó már fölösleges. Ha hallgattál volna, bölcs maradtál volna.",
    "„{word}”: ez a szó már fölösleges. Tíz dekával több lett, de nem maradhat.",
  ],

  "qpuzzler.where.corner": "Nézd meg ezt a sarkot: {cell}. Mi fedheti le?",
  "qpuzzler.where.deadEnd": "Nézd meg ezt a zsákutcát: {cell}. Mi nyúlhat be oda?",
  "qpuzzler.where.cell": "Nézd meg ezt a mezőt: {cell}. Mi fedheti le?",
  "qpuzzler.where.piece": `Vedd szemügyre ${piece} alakzatot. Hová fér még be?`,

  "qpuzzler.why.lastPiece": `Csak ${piece} maradt, és a lyuk ({cell}) pont olyan, mint ő.`,
  "qpuzzler.why.exactFit": `Ez a lyuk ({cell}) pont olyan, mint ${piece}. Mintha ráöntötték volna.`,
  "qpuzzler.why.forcedCell": `Ide ({cell}) csak ${piece} ér el, és az is csak egyféleképpen.`,
  "qpuzzler.why.forcedPiece": `${Piece} egyetlen helyre fér be, és ott ezt is lefedi: {cell}.`,
  "qpuzzler.why.pocket.cell": `Ha ide kerülne ${
    withArticle("wrong")
  } („{move}”), maradna {pocket}. ${theRest}Ide ({cell}) csak ${piece} jó.`,
  "qpuzzler.why.pocket.piece": `Ha ide kerülne ${
    withArticle("wrong")
  } („{move}”), maradna {pocket}. ${theRest}${Piece} csak úgy jó, ha ezt a mezőt fedi: {cell}.`,
  "qpuzzler.why.whatIf.cell": "Ezt a mezőt ({cell}) {fitting} módon lehet lefedni. {pockets}",
  "qpuzzler.why.whatIf.piece": `${Piece} alakzat {fitting} módon fér be. {pockets}`,
  "qpuzzler.whatIf.pockets":
    "{pockets, plural, =0 {Próbáljuk ki őket!} other {Ebből # kitölthetetlen zugot hagy. Marad {left}, ezeket próbáljuk ki!}}",
  "qpuzzler.whatIf.try":
    `{number, plural, one {Mi lenne} other {Elölről: mi lenne}}, ha ide kerülne ${piece} („{move}”)?`,
  "qpuzzler.whatIf.forced.cell": `Akkor erre a mezőre ({cell}) csak ${piece} jöhet, így: „{move}”.`,
  "qpuzzler.whatIf.forced.piece": `Akkor ${piece} csak ide mehet: „{move}”.`,
  "qpuzzler.whatIf.either.cell":
    `{number, plural, one {Akkor erre a mezőre ({cell}) {count} lehetőség marad. Az egyik} other {A másik lehetőség}} ${piece}, így: „{move}”.`,
  "qpuzzler.whatIf.either.piece":
    `{number, plural, one {Akkor ${piece} {count} helyre mehet. Az egyik} other {A másik hely}} ez: „{move}”.`,
  "qpuzzler.whatIf.stuck": "Elakadtunk: {failure}.",
  "qpuzzler.whatIf.so.cell": `Az eredeti mezőre ({cell}) tehát ${piece} kell.`,
  "qpuzzler.whatIf.so.piece": `${Piece} tehát csak úgy jó, ha ezt a mezőt fedi: {cell}.`,
  "qpuzzler.quotedMove": "„{move}”",
  "qpuzzler.cellInLayer": "{cell}, {layer}. szint",
  "qpuzzler.liesIn": "Fekve kerül be ({layer}. szint).",
  "qpuzzler.standsIn": "Állva kerül be ({low}–{high}. szint).",
  "qpuzzler.why.guess.cell":
    "Itt nincs rövid levezetés, próbálkozni kell. Ide ({cell}) ez jöhet: {moves} vagy {last}.",
  "qpuzzler.why.guess.piece":
    `Itt nincs rövid levezetés, próbálkozni kell. ${Piece} helye: {moves} vagy {last}.`,
  "qpuzzler.why.wideGuess.cell":
    "Ez tiszta totó: ide ({cell}) sok minden befér. Legalább egy jó ezek közül: {moves} vagy {last}.",
  "qpuzzler.why.wideGuess.piece":
    `Ez tiszta totó: ${piece} sok helyre befér. Legalább egy jó ezek közül: {moves} vagy {last}.`,

  "qpuzzler.pocket.size":
    "{size, plural, one {egy magányos lyuk ({cell})} other {egy # mezős zug ({cell}), amelyet a maradék alakzatok nem adnak ki}}",
  "qpuzzler.pocket.shape": "egy {size} mezős zug ({cell}), amelybe egyik alakzat sem illik",
  "qpuzzler.failure.forced": `${piece} csak ide mehet („{move}”), utána viszont {then}`,
  "qpuzzler.failure.noFit.cell": "ide ({cell}) egyik alakzat sem ér el",
  "qpuzzler.failure.noFit.piece": `${piece} sehová sem fér be`,
  "qpuzzler.failure.allPockets.cell": "akármi kerül ide ({cell}), kitölthetetlen zugot hagy",
  "qpuzzler.failure.allPockets.piece": `${piece} mindenhol kitölthetetlen zugot hagy`,
  "qpuzzler.failure.allFail.cell": "akármi kerül ide ({cell}), hamar elakadsz",
  "qpuzzler.failure.allFail.piece": `${piece} után hamar elakadsz, akárhová teszed`,

  "qpuzzler.lost.pocket": "Maradt {pocket}.",
  "qpuzzler.lost.failure": "Most {failure}.",
  "qpuzzler.lost.move": `${piece} lerakása („{move}”)`,

  "qpuzzler.editor.about":
    "Rakd le az alakzatokat, mint játék közben: ami a táblán van, az lesz a feladvány. A füzetből úgy a leggyorsabb átmásolni, ha mezőkre váltasz, és begépeled a sorait. Ott a # kivesz egy mezőt a táblából.",
  "qpuzzler.blank.standard": "Q-Puzzler, 5 x 11",
  "qpuzzler.blank.iq": "IQ Puzzler Pro, 5 x 11",
  "qpuzzler.blank.pentominoes": "Pentominók, 6 x 10",
  "qpuzzler.editor.solutions": "{count, number} megoldás",
  "qpuzzler.editor.depth": "mélység: {depth}",
  "qpuzzler.editor.guess": "találgatni kell",
  "qpuzzler.editor.notUnique":
    "A jó feladványnak egy megoldása van. Tegyél még fel, vagy bízd egy szerszámra.",
  "qpuzzler.editor.full": "Tele a tábla. Vegyél le pár alakzatot, és kész a feladvány.",
  "qpuzzler.editor.noTiling": "Ezekkel az alakzatokkal ezt a táblát sehogy sem lehet kirakni.",
  "qpuzzler.editor.noSolution": "Nincs megoldása, amit le lehetne írni.",
  "qpuzzler.editor.madeUnique": "Egy megoldása van. Levett alakzat: {removed}, feltett: {added}.",
  "qpuzzler.editor.askSize": "Oszlop x sor:",
  "qpuzzler.editor.badSize": "Adj meg két számot, a határ {limit}, például: 11x5.",
  "qpuzzler.editor.askPieces": "Készlet vagy rajzok (AA/A. BBB):",
  "qpuzzler.tool.unique": "Legyen egy megoldása",
  "qpuzzler.tool.pair": "feladvany.txt és megoldas.txt mentése",
  "qpuzzler.tool.clear": "Minden alakzat levétele",
  "qpuzzler.tool.size": "A tábla mérete…",
  "qpuzzler.tool.pieces": "Másik készlet…",
  "word.unique": "egyértelmű",
  "word.pair": "pár",
  "word.clear": "ürít",
  "word.size": "méret",
  "word.pieces": "készlet",

  "qpuzzler.error.noBoard": "Ebben a fájlban nincs Q-Puzzler-tábla.",
  "qpuzzler.error.noBoard.remedy":
    "Írj 5 sorba 11-11 karaktert: betűket A-tól L-ig, az üres mezőkre pontot.",
  "qpuzzler.error.width": "Ebben a sorban {wanted} helyett {found} mező van.",
  "qpuzzler.error.width.remedy":
    "Legyen minden sor egyforma hosszú, az üres mezőkön ponttal.\nCsak Pieces: sor alatt lehet a szélesség más, mint 11.",
  "qpuzzler.error.height": "A táblának {wanted} helyett {found} sora van.",
  "qpuzzler.error.height.remedy":
    "Pótold vagy töröld a sorokat, a táblák közé pedig tegyél üres sort.\nCsak Pieces: sor alatt lehet a magasság más, mint 5.",
  "qpuzzler.error.layer": "Itt hiányos vagy hiányzik a piramis egyik szintje ({side}×{side} mező).",
  "qpuzzler.error.layer.remedy":
    "Rajzolj öt négyzetes szintet az 5×5-östől a csúcsig, az üres mezőket ponttal jelölve.",
  "qpuzzler.error.flatOrPyramid": "Ez lehet egy sík tábla bal széle is, egy piramis alja is.",
  "qpuzzler.error.flatOrPyramid.remedy": "Írd fölé, hogy Board: flat vagy Board: pyramid.",
  "qpuzzler.error.blankLine":
    "Az üres sor itt lehet a tábla egyik sora is, de kezdődhet utána új feladvány is.",
  "qpuzzler.error.blankLine.remedy":
    "Tegyél pontot a tábla üres sorába, vagy írj címet minden feladvány fölé.",
  "qpuzzler.error.blankAbove":
    "Nem derül ki, hogy a rajz fölötti üres sorok a táblához tartoznak-e.",
  "qpuzzler.error.blankAbove.remedy":
    "Tegyél pontot a tábla üres soraiba, vagy töröld a fölösleges sorokat.",
  "qpuzzler.error.indented":
    "Minden sor szóközzel kezdődik, és nem derül ki, hogy az üres mező-e, vagy csak margó.",
  "qpuzzler.error.indented.remedy": "Az alakzatoktól balra minden üres mezőt jelölj ponttal.",
  "qpuzzler.error.unknownLetter": "„{glyph}” jelű alakzat nincs, mégis ez áll itt: {position}.",
  "qpuzzler.error.unknownLetter.remedy":
    "Az alakzatok betűit használd (alapból A-tól L-ig), az üres mezőkön pontot.",
  "qpuzzler.error.beadCount": `${Piece} alakzat {wanted} helyett {found} golyóból áll.`,
  "qpuzzler.error.beadCount.remedy":
    "Minden alakzatot egészben és csak egyszer rajzolj le, vagy hagyd ki.",
  "qpuzzler.error.misshapen":
    `${Piece} alakzat alakja hibás: se forgatva, se tükrözve nem lesz belőle {shape}.`,
  "qpuzzler.error.misshapen.remedy":
    "Rajzold újra az alakzatot. Forgatni és tükrözni szabad, hajlítani nem.",
  "qpuzzler.error.full": "A tábla már tele van, neked csak a taps maradt.",
  "qpuzzler.error.full.remedy":
    "A megoldás helyett a feladványt nyisd meg, vagy cserélj pár alakzatot pontokra.",
  "qpuzzler.error.area": "A táblán {cells} mező van, az alakzatokban viszont {beads} golyó.",
  "qpuzzler.error.area.remedy":
    "Igazítsd egymáshoz a táblát és a Pieces: sort. A # nem része a táblának.",
  "qpuzzler.error.tooLarge":
    "A táblának több mint {limit} sora vagy oszlopa van, és elfogyott az ábécé.",
  "qpuzzler.error.tooLarge.remedy": "Rajzolj kisebb táblát, a táblák közé pedig tegyél üres sort.",
  "qpuzzler.error.tooManyPuzzles": "A fájlban több mint {limit, number} feladvány van.",
  "qpuzzler.error.tooManyPuzzles.remedy": "Bontsd kisebb fájlokra.",
  "qpuzzler.error.longLine": "Ez a sor több mint {limit, number} karakterből áll.",
  "qpuzzler.error.longLine.remedy":
    "Törd több sorba, vagy tegyél elé ; jelet, úgy megjegyzés lesz belőle.",
  "qpuzzler.error.longPuzzle":
    "Több mint {limit, number} sor telt el, és a feladványnak még nincs vége.",
  "qpuzzler.error.longPuzzle.remedy":
    "A táblák közé tegyél üres sort, a hosszú mesék sorai elé pedig ; jelet.",
  "qpuzzler.error.format": "A fájl formátumszáma nem {known}, ez a változat pedig csak azt ismeri.",
  "qpuzzler.error.format.remedy": "Frissítsd a Kirakót, vagy javítsd a Format: sort.",
  "qpuzzler.error.unknownPieces":
    "„{word}”: ez se nem készlet ({names}), se nem egy alakzat rajza.",
  "qpuzzler.error.unknownPieces.remedy":
    "Nevezz meg egy készletet, vagy rajzold le az alakzatokat: Pieces: AA/A. BBB",
  "qpuzzler.error.pieceTwice": "Két alakzat is ugyanarra a betűre hallgat: {piece}.",
  "qpuzzler.error.pieceTwice.remedy": "Adj minden alakzatnak saját betűt.",
  "qpuzzler.error.badPiece":
    `${Piece} alakzat nem összefüggő, vagy a kerete nem szoros, esetleg nagyobb, mint {limit}×{limit}.`,
  "qpuzzler.error.badPiece.remedy":
    "Egészítsd ki a sorait pontokkal egyforma hosszúra, ne hagyj üres szegélyt,\nés a golyók oldalukkal érintkezzenek.",
  "qpuzzler.error.solutionGap":
    "A megoldásban üresen maradt egy mező ({position}), így pedig nem megoldás.",
  "qpuzzler.error.solutionGap.remedy":
    "Töltsd ki végig a megoldas.txt-t, vagy töröld: a gép nélküle is segít.",
  "qpuzzler.error.solutionDiffers":
    "A megoldásban {found} áll ott ({position}), ahol a feladványban {given}.",
  "qpuzzler.error.solutionDiffers.remedy":
    "Keresd elő az ideillő megoldas.txt-t, vagy töröld: a gép nélküle is segít.",
  "qpuzzler.loss.levels": "{count} feladvány hibás, ezért kimaradt.",
} satisfies Catalog;

/** Gives ICU text for a piece's letter after its article: `az F` (eff), but `a B` (bé). */
export function withArticle(parameter: string, article: "a" | "A" = "a"): string {
  const cases = [..."AEFILMNORSUXY"].map((letter) => `${letter} {${article}z}`).join(" ");
  return `{${parameter}, select, ${cases} other {${article}}} {${parameter}}`;
}
