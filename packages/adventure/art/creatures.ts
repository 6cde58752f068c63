// The enemies and animals that the borrowed art lacks.
import { collage, draw, flipped, inked, mirrored, type Picture, paint, times } from "./picture.js";

const MONSTER_HEAD = `1........ 1d....q.q 1d..qaaaa .ddaaa3aa ..daaaaaa`;
const MONSTER_FACES = {
  calm: `..aaffaaa .aaa55faa .aaa5ffaa aaaaaaaaa aqa1fffff aqa1f1f1f`,
  angry: `..afffaaa .aaa22ffa aaaa212fa aqa1aaaaa aqa1f1f1f .qafff222`,
  dazed: `..aaf1faa .aaa1f1aa .aaaf1faa aaaaaaaaa aqaaaafff aqaaaaa33`,
};

function monster(face: keyof typeof MONSTER_FACES, lifted = -1): Picture {
  const body = mirrored(`${MONSTER_HEAD} ${MONSTER_FACES[face]} 1.qaaaaaa ..qqaqaqa ...qqqqqq`);
  const foot = draw("qqqq qqqq 1q1q");
  return inked(
    collage(
      18,
      16,
      [foot, 3, lifted === 0 ? 12 : 13],
      [flipped(foot), 11, lifted === 1 ? 12 : 13],
      [body, 0, lifted < 0 ? 1 : 0],
    ),
  );
}

/** The horned monster of the woods. */
export const MONSTER = {
  walk: [monster("calm", 0), monster("calm"), monster("calm", 1), monster("calm")],
  windup: [monster("angry", 0), monster("angry")],
  strike: [monster("angry", 0), monster("angry", 1)],
  recover: [monster("dazed")],
};

const crab = (claws: string, legs: string): Picture =>
  inked(mirrored(`${claws} ..i224422 ...222222 ..ii222ii ${legs}`));
const CLAWS_DOWN = `.....11.. .2...1f.. 22.2..2.. 2222.2222 .22i22442`;
const CLAWS_UP = `2..2..... 2..2..... 4222.11.. .22..f1.. .i....2.. .i...2222 .ii222442`;
const LEGS = [".i.iidddd i..i.....", ".iiiidddd .i..i...."] as const;

/** The crab. */
export const CRAB = {
  walk: LEGS.map((legs) => crab(CLAWS_DOWN, legs)),
  windup: LEGS.map((legs) => crab(CLAWS_UP, legs)),
  recover: [crab(CLAWS_UP, LEGS[0])],
};

const ARMOUR = mirrored(`
  .............9 ............91 ...........991 ............99 ..........bb55 .........b1bb5
  ........b1bbb5 ........b1bbb5 ........bbbbb5 ........rfffff ........rf99ff ........rbffff
  ........rbbbff ..5.....rbrbff ..55bbb..rbrbf .5b11bbr.srrrr 5b1bbbbrbb1bb5 5bbbbbrsb1bb55
  5rbbrrsbb1b559 .5555s.rbbbb55 .......rbbbbb5 ........rrbbbb ........5555l5 .......rbrbbrb
  .......rbrbbrb`);
const GAUNTLET = inked(".99. b11b bbbb rbbr r.rr");

function watcher(moment: number, hands: number): Picture {
  // Below the armour she is only mist, which trails and sways.
  const mist = paint(
    (x, y) => {
      const across = Math.abs(x - 13.5 - Math.sin(y / 4 + (moment * Math.PI) / 2) * (y / 9));
      const edge = y < 8 ? 10 + y / 4 : 12 - (y - 8) * 0.85;
      return across > edge ? 0 : across > edge - 2 ? 0x9 : Math.round(across) % 4 ? 0x19 : 0x8;
    },
    28,
    22,
  );
  const body = inked(collage(28, 39, [mist, 0, 17], [ARMOUR, 0, 0]));
  const lift = hands + (moment % 2);
  return collage(38, 41, [body, 4, 0], [GAUNTLET, 0, lift], [flipped(GAUNTLET), 32, lift]);
}

/** The Watcher: a knight's armour, with a ghost in it. */
export const WATCHER = {
  walk: times(4, (moment) => watcher(moment, 22)),
  windup: times(4, (moment) => watcher(moment, 5)),
  recover: times(4, (moment) => watcher(moment, 28)),
};

/** A fish, as a shape under the water. */
export const FISH = [
  draw("...oooo...o .oooooooooo oo9oooooo.. .oooooooooo ...oo.....o"),
  draw("...oooo.... .ooooooo.oo oo9oooooooo .ooooooo.oo ...oo......"),
];

const SHEEP = [
  "..11111111.. c111111h111. cc11h111111h c1c11111h11h ccc1h11111h. .c.hhhhhhh..",
  "..11111111.. .111111h111. .111h111111h cc111111h11h c1c1h11111h. ccchhhhhhh..",
];

/** A sheep that grazes. */
export const GRAZING = [0, 0, 1, 1].map((pose) => inked(`${SHEEP[pose]} ...c.c..c.c.`));

/** A hen that pecks. */
export const PECKING = [0, 0, 0, 1].map((pose) =>
  inked(
    pose
      ? "......1 ..11111 2111h11 1f11hh. 4.111.. ...4..."
      : ".2..... 1f1...1 411.111 .111h11 .11hh1. ..111.. ...4...",
  ),
);
