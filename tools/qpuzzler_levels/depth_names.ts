import type { Words } from "./collection_text.ts";

/** By depth, from 0. */
export const DEPTH_PACKS: readonly { id: string; name: Words; about: Words; titles: Words[] }[] = [
  {
    id: "pantry",
    name: ["Pantry", "Spájz"],
    about: [
      "Depth 0: a place for everything, and you can always see which.",
      "0. mélység: mindennek megvan a helye, és mindig látszik is, hogy hol.",
    ],
    titles: pairs(`
      Three Beans / Három szem bab; Egg Cup / Tojástartó; Sugar Lumps / Kockacukor
      Tea for Two / Csipkebogyó; Jam Today / Baracklekvár; Sardines / Heringek
      Biscuit Tin / Varrós doboz; In a Pickle / Kovászos uborka; Spice Rack / Csípős vagy édes?
      Humble Pie / Rakott krumpli; Hard Cheese / Trappista; Use by Tuesday / Tavalyi befőtt
      Crumbs / Zsemlemorzsa; Best Before / Szaloncukor júliusban; Small Potatoes / Újkrumpli
      The Big Cheese / Téliszalámi; Can of Worms / Zacskós zacskó; Top Shelf / A felső polc
      Bread and Butter / Zsíros kenyér; Full of Beans / Jókai-bableves; Leftovers / Maradék
      Baker's Dozen / Tepsiszám; Midnight Snack / Éjjeli portya; The Whole Hog / Disznótor
      Kitchen Sink / Nagyi jön vasárnap`),
  },
  {
    id: "garden-shed",
    name: ["Garden shed", "Sufni"],
    about: [
      "Depth 1: try one piece, see it fail, and you know better.",
      "1. mélység: egyet kipróbálsz, nem jó, és máris okosabb vagy.",
    ],
    titles: pairs(`
      Rake in the Grass / Gereblye a fűben; One Glove / Félpár kesztyű; Flowerpots / Muskátli
      Ball of Twine / Spárga; Gnome Alone / Kerti törpe; Watering Can / Locsolkodás
      Loose Screw / Kimaradt egy csavar; Deckchair / Nyugágy; Wheelbarrow / Talicska
      Tangled Hose / Slag; Half a Tin of Paint / Jó lesz még valamire; Stepladder / Hokedli
      Last Year's Seeds / Vetőmag; Call a Spade / Ásó, kapa; Mousetrap / Egérfogó
      Flat Tyre / Kempingbicikli; Spanner in the Works / Franciakulcs; Cobwebs / Pókháló
      The Lawnmower / A szomszéd fűnyírója; Sledge in June / Szánkó nyáron; Compost / Komposzt
      Borrowed Drill / Kölcsönfúró; Wasps / Darázsfészek; Duct Tape / Drót és szigszalag
      The Door Won't Shut / Sufnituning`),
  },
  {
    id: "loft",
    name: ["Loft", "Padlás"],
    about: [
      "Depth 2: a wrong piece looks fine until you add the next.",
      "2. mélység: a rossz lerakás csak a következő után bukik le.",
    ],
    titles: pairs(`
      Mind Your Head / Vigyázz, gerenda!; Hatbox / Kalapdoboz; Rocking Horse / Hintaló
      Mothballs / Naftalin; Fairy Lights / Égősor; School Reports / Ellenőrző
      Love Letters / Szerelmes levelek; Dust Sheet / Porfogó; Gramophone / Diavetítő
      Train Set / Kisvasút; Odd Skis / Fakutya; The Good China / Herendi
      Great-Aunt's Trunk / Tulipános láda; Stuffed Owl / Kitömött bagoly; Cassettes / Műsoros kazetta
      Wedding Dress / Kelengye; Bats / Nyest; Grandfather Clock / Kakukkos óra
      A Box of Boxes / Dobozok doboza; Loose Floorboard / Nyikorgó deszka; Old Maps / Megyetérkép
      Family Silver / Családi ezüst; The Portrait / Dédapa bajusza; Skeleton / Csontváz a szekrényben
      Lost Masterpiece / Egy eredeti Munkácsy`),
  },
  {
    id: "vault",
    name: ["Vault", "Páncélterem"],
    about: [
      "Depth 3: three pieces ahead, and still no need to guess.",
      "3. mélység: három lerakással előre kell látnod, de találgatni itt sem kell.",
    ],
    titles: pairs(`
      Piggy Bank / Malacpersely; Spare Key / Kulcs a lábtörlő alatt; Small Print / Apró betű
      Night Watchman / Éjjeliőr; Casing the Joint / Terepszemle; False Moustache / Álbajusz
      Stethoscope / Sztetoszkóp; Tumblers / Kilenc lakat; Laser Beams / Riasztó
      Inside Job / Tégla a cégnél; Deposit Box / Betétkönyv; Rainy Day / Dugipénz
      Compound Interest / Kamatos kamat; Gold Bars / Aranytartalék; The Tunnel / Alagút a pékségből
      Time Lock / Időzár; Red Herring / Hamis nyom; Getaway Car / Menekülés Trabanttal
      Fingerprints / Ujjlenyomat; Alibi / Alibi; Double Cross / Kétkulacsos
      Bearer Bonds / Kárpótlási jegy; Crown Jewels / Koronaékszerek; One Last Job / Az utolsó meló
      The Perfect Crime / Dárius kincse`),
  },
];

function pairs(list: string): Words[] {
  return list.trim().split(/\s*[;\n]\s*/).map((pair) => {
    const [en, hu] = pair.split(" / ");
    return [en, hu];
  });
}
