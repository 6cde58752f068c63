// What makes a place lived in, or long abandoned.
import {
  collage,
  draw,
  grounded,
  inked,
  mirrored,
  type Picture,
  paint,
  recolor,
  times,
} from "./picture.js";

const solid = (drawing: string | Picture): Picture => {
  const picture = inked(drawing);
  return grounded(picture, Math.min(16, picture.width + 2), 4);
};

const FLAMES = [
  "..2... ..22.. .2422. 224542 245542 .4511.",
  "...2.. .2.2.. .2442. 245422 245542 .4154.",
  "....2. ..22.. .2242. 224542 245542 .4514.",
  ".2.... ..2.2. .2422. 245442 245542 .5114.",
].map(draw);

const alight = (base: Picture, top: number): Picture[] =>
  FLAMES.map((flame) =>
    collage(16, 16, [base, (16 - base.width) >> 1, 16 - base.height], [flame, 5, top]),
  );

/** Things that burn, at four moments. */
export const FIRES = {
  brazier: alight(solid(mirrored("bdbbb .rbbb ..rrr ....r ...rb")), 4),
  campfire: alight(solid(mirrored("..e4uu b.uuee rb.rb.")), 6),
  torch: alight(draw("fbbf .fef .fef ..f. .... ...."), 4),
  hearth: alight(
    inked(
      mirrored(`
        ..rbbrb ..bbrbb ..rbbrb eeeeeee uuuuuuu bbrbbrb rbbssss bbsffff rbsffff bbsffff rbsffff
        bbsffff rbsfeue ttttttt`),
    ),
    8,
  ),
};

/** Things that stand in the way. */
export const OBSTACLES = {
  haystack: solid(
    mirrored("....555 ..55515 .555555 .545545 5555555 eeeeeee 4554554 4545454 k44k44k"),
  ),
  scarecrow: solid(
    mirrored("....ee ...eee .eeeee ...4f4 ...444 5.2222 522282 5..222 ...5.5 .....e .....e .....e"),
  ),
  crate: solid(
    mirrored("444444 4kkkkk 444444 eeeeee e4uuuu eu4uuu euu4uu euuu44 euu4uu eu4uuu eeeeee"),
  ),
  sacks: solid(`
    ..d.d........ ...e.....d.d. ..ddd.....e.. .d1ddd...ddd. d1ddddt.d1ddt dd44ddtd1dddt dd44ddtdd44dt
    dddddttdddddt .ttttt..tttt.`),
  bench: solid(mirrored("4444444 eeeeeee .u..... 4444444 4444444 eeeeeee .u..... .u.....")),
  plant: solid(mirrored("..7.7 7.767 67676 .6767 ..666 .4444 ..kkk ..4kk ...kk")),
  counter: paint((x, y) => {
    if (y < 3) return 0;
    return y === 3 || y === 15
      ? 0xf
      : y < 9
        ? y === 4
          ? 0xd
          : 0x4
        : y === 9 || x % 8 === 0
          ? 0x1e
          : 0xe;
  }),
  cauldron: solid(
    mirrored("...7.. .ccccc c77717 c67777 .ccccc cbcccc cbcccc sccccc .sssss .s...."),
  ),
  orb: solid(mirrored("..999 .9119 99199 99999 p9999 .pppp ..555 ...ll ...e4 ...e4 ..eee .eeee")),
  stalagmite: solid(`
    ....d....... ....be...... ...dbe...... ...dbe...d.. ...dbee..be. ..dbbee.dbe. ..dbeeu.dbe.
    ..dbeeudbeeu .dbbeeudbeeu .dbeeuubeeuu dbbeeuubeeuu`),
  log: solid(`
    ....7.6....... .ddeee6eee4ee. d4kdee4eeeeeee dk4deeeeuuueee dkkdueueeeeueu .dduuuuuuuuuu.`),
  armour: solid(
    mirrored("....2 ..bb2 ..b1b ..fff ..bbf bb.rr b1bbb r.b1b r.bbb ..555 ..bb. ..br. ..br. .eeee"),
  ),
};

/** Crystals that glimmer. */
export const CRYSTAL = times(4, (moment) =>
  collage(
    16,
    16,
    [
      solid(`
        .....1...... ....199..... ....19p..... ....19p...1. .1..19p..19p .19.19p..19p .19p19p.19p.
        ..9p19p19pp. ..9p99p99p.. ..ppp8ppp8..`),
      0,
      4,
    ],
    [draw(moment % 2 ? "." : ".1. 111 .1."), moment ? 11 : 3, moment ? 4 : 2],
  ),
);

/** Three pipes on a frame, whose lower ends have swung aside by some pixels. */
function chime(swing: number, colors: string): Picture {
  const pipes = draw(
    "b...b...b 1b..1b..1b 9p..9p..9p 9p..9p..9p 9p..9p..9p 9p..9p..pp 9p..9p pp..9p ....9p ....pp",
  );
  const swung = paint((x, y) => pipes.at(x - 2 - (y > 4 ? swing : 0), y), 14, 10);
  const beam = mirrored("4444444 eeeeeee");
  return solid(collage(14, 13, [recolor(swung, colors), 0, 2], [beam, 0, 0]));
}

const beacon = solid(mirrored("...e.4 d.4eue b.eu4u dddddd .bbbbb ..rrrr ....br ....br ..bbbb"));

/** What an arrow turns on. Each is off, and then on. */
export const SWITCHES = {
  chime: [chime(0, "9h pb"), [-1, 0, 1, 0].map((swing) => chime(swing, "95 p4"))],
  beacon: [beacon, alight(recolor(beacon, "e2 u4 45"), 1)],
} as const;

/** A standing stone whose rune pulses. */
export const WAYSTONE = ["99", "91", "99", "9p"].map((glow) =>
  recolor(
    solid(
      mirrored(`
        ....bb ...bdd ..bdcc ..bcc9 ..bc9c ..c9cc ..c9c1 ..cc9c ..ccc9 ..ccc9 ..scc9 .6ssss bbbbbb
        rrrrrr`),
    ),
    glow,
  ),
);

/** Thorns that bar a way. They fill their tile, so that a row of them is one hedge. */
export const THORNS = inked(`
  ..1....1....1. .aa..1.aa..aa. 1aqa.aaqa.aq1. .aqqaaq.qaaqa. ..aqaq1..qaqaa .1.aqaa.aaq.q1
  .aaaq.qaaq1... 1aq.qa.aqqaaa. .aq.1qaaq.qqa1 .qaaaaqqaa.aq. 1.qqqaa.1qaaq. .aaa.qqaaaqqa.
  aqqqaaaqqqq.q1 ss.ssssss.ssss`);

/** What lies on the ground, or on a table. */
export const LITTER = {
  cabbages: collage(
    16,
    16,
    [paint((_, y) => (y % 8 > 5 ? 0x1e : 0xe)), 0, 0],
    ...times(
      4,
      (index) =>
        [draw(".6776. 677176 677776 .6666."), 1 + 8 * (index % 2), 2 + 8 * (index >> 1)] as const,
    ),
  ),
  tulips: draw(`
    .2.2......... .222.....5.5. ..6......555. .66..3.3..6.. ..6..333..66. ......6...6.. .....66......
    ......6...... .............`),
  daisies: draw(`
    ..1......... .151......1. ..1......151 ..n.......1. ......9...n. .....959.... ......9..... ......n.....
    ............`),
  tuft: draw("..n....n. n.n..n.n. .nn...nn. ......... ......... ........."),
  fern: draw("....n.... n..n7n..n .n7.n.7n. ..n7n7n.. .mmnnnmm. ......... ........."),
  toadstools: draw(".222...... 21221..... 22222..22. ..d...2122 ..d....d.. .ggg...d.. .........."),
  bones: draw(
    ".hhh........ hhhhh....h.. hfhfh...hhh. .hhh...h.... .h.h.hh..... ......h..... ............",
  ),
  shells: draw(
    ".33....... 3113...... .jj....... .......4.. .....44444 ......444. ......4.4. ..........",
  ),
  loaves: collage(16, 16, [inked(".444..444. 4d4d44d4d4 kkkkkkkkkk"), 2, 3]),
  bottles: collage(16, 16, [inked(".e...e...e. .1...1...1. 212.717.919 222.777.999"), 1, 2]),
  papers: collage(16, 16, [inked("11111...1 1bbb1..1. 11111.88. 1bb11.88."), 2, 2]),
};

/** What hangs on a wall. */
export const HANGINGS = {
  banner: collage(16, 16, [
    inked(mirrored("eeeee .8888 .8885 .8855 .8585 .8885 .8888 .o8oo .oo.. .o...")),
    2,
    3,
  ]),
  window: collage(16, 16, [inked(mirrored("..99e .199e 1999e eeeee 9999e 99p9e ddddd")), 2, 4]),
  painting: collage(16, 16, [
    inked("5555555555 5999991995 5996999995 5666697775 5788888775 5555555555"),
    2,
    4,
  ]),
  ivy: draw(`
    .67.6..76.6. 6776.6776676 .66..676.67. .76...6..6.. ..67..76.76. ..6...6...6. .76......... ..6.........
    ............ ............ ............ ............ ............ ............`),
};

/** A knight in stone, two tiles high. */
export const KNIGHT = solid(
  mirrored(`
    ......d ....ddd ...d1dd ...dddd ...trrr ...tddr ....tdd .ddd.tt d1dddd1 tddtdd1 .dt.ddt .dt.ttt
    .tdddd1 ...tddr ...dtd1 ...dtd1 ...ddr1 ...ddr1 ...dtr1 ...dtr1 ..ddtr1 bbbbbbb rrrrrrr .bbbb55
    .bbbbbb rrrrrrr`),
);

const plainAndMagic = (plain: Picture): [Picture, Picture] => [
  plain,
  recolor(plain, "4a eq u8 b5 rl 59 lp"),
];

/** A plain chest and a magic one. */
export const CHESTS = {
  shut: plainAndMagic(
    inked(`
  .b4444444444b. b444444444444b beeeeeeeeeeeeb beeeeeeeeeeeeb rbbbbb55bbbbbr buuuuu5luuuuub beeeeelleeeeeb
  beeeeeeeeeeeeb beeeeeeeeeeeeb ruuuuuuuuuuuur`),
  ),
  open: plainAndMagic(
    inked(`
    .eeeeeeeeeeee. euuuuuuuuuuuue euuuuuuuuuuuue bbbbbbbbbbbbbb bffffffffffffb bffffffffffffb bssssssssssssb
    bbbbbb55bbbbbb beeeeelleeeeeb beeeeeeeeeeeeb ruuuuuuuuuuuur`),
  ),
};
