// Everything that moves, as named runs of frames. Those that face a side face left.
import { borrow } from "./borrowed.js";
import { CRAB, FISH, MONSTER, WATCHER } from "./creatures.js";
import { CHESTS } from "./furnishings.js";
import { ICONS } from "./icons.js";
import { exhaled, PEOPLE, STRANGER } from "./people.js";
import {
  draw,
  inked,
  mirrored,
  oval,
  type Picture,
  paint,
  recolor,
  SHADE,
  times,
  turned,
} from "./picture.js";
import { shields, TRAPS } from "./signs.js";
import { TILES } from "./tiles.js";

type Runs = Record<string, readonly Picture[]>;

const run = (name: string, ...numbers: number[]): Picture[] =>
  numbers.map((number) => borrow(`${name}${number}`));

// In yellow, to stand out against the thickets.
const snake = (...numbers: number[]): Picture[] =>
  run("forestSnake", ...numbers).map((picture) => recolor(picture, "75 6k cf"));

const prefixed = (prefix: string, runs: Runs): Runs =>
  Object.fromEntries(Object.entries(runs).map(([name, frames]) => [`${prefix}-${name}`, frames]));

const each = (pictures: Record<string, Picture>, make: (one: Picture) => Picture[]): Runs =>
  Object.fromEntries(Object.entries(pictures).map(([name, picture]) => [name, make(picture)]));

/** One picture for each of 16 directions, clockwise from the right. */
const compass = (side: number, at: (ahead: number, aside: number) => number): Picture[] =>
  times(16, (index) => turned(side, (index * Math.PI) / 8, at));

const arrow =
  (head: number, vanes: number) =>
  (ahead: number, aside: number): number => {
    const off = Math.abs(aside);
    if (ahead > 2.5 && off < (6.6 - ahead) * 0.55) return head;
    if (ahead < -3 && ahead > -6.2 && off < 1.5) return vanes;
    return Math.abs(ahead) < 4 && off < 0.55 ? 0xd : 0;
  };

/** A bow with its string pulled back so many pixels. */
function bow(pull: number): Picture[] {
  const stave = (ahead: number, aside: number): boolean =>
    Math.abs(aside) < 6.6 && Math.abs(ahead - 3.5 + aside ** 2 / (11 - pull)) < 0.85;
  return times(16, (index) => {
    const angle = (index * Math.PI) / 8;
    const wood = inked(turned(19, angle, (ahead, aside) => (stave(ahead, aside) ? 0x4 : 0)));
    const rest = turned(21, angle, (ahead, aside) => {
      const string = Math.abs(ahead + 1 + pull * (1 - Math.abs(aside) / 7)) < 0.55;
      const nocked = pull > 0 ? arrow(pull > 3 ? 0x5 : 0x1, 0x2)(ahead - 4 + pull, aside) : 0;
      return nocked || (string && Math.abs(aside) < 6 ? 0x1 : 0);
    });
    return paint((x, y) => rest.at(x, y) || wood.at(x, y), 21, 21);
  });
}

const puff = times(6, (age) =>
  turned(25, age / 5, (x, y) => {
    const clouds = times(6, (index) => {
      const [reach, angle] = [2 + age * 1.6, (index * Math.PI) / 3];
      return Math.hypot(x - reach * Math.cos(angle), y - reach * Math.sin(angle));
    });
    const inside = 4.6 - age * 0.7 - Math.min(...clouds);
    return inside < 0 ? 0 : inside < 1 ? 0xb : 0x1;
  }),
);

const spark = times(4, (age) =>
  turned(17, Math.PI / 4, (x, y) => {
    const [far, near] = [Math.max(Math.abs(x), Math.abs(y)), Math.min(Math.abs(x), Math.abs(y))];
    const lit = far >= age * 2.2 && far < 6 + age * 1.5 && near < 2.2 - age * 0.4 - far / 8;
    return lit ? (age < 2 ? 0x1 : 0x5) : 0;
  }),
);

const orb = (rim: number, core: number): Picture[] =>
  [1.4, 2.2].map((glow) =>
    inked(
      turned(7, 0, (x, y) => (Math.hypot(x, y) < glow ? core : Math.hypot(x, y) < 3.6 ? rim : 0)),
    ),
  );

const DIGITS = `
  111,1.1,1.1,1.1,111 .1.,11.,.1.,.1.,111 111,..1,111,1..,111 111,..1,.11,..1,111 1.1,1.1,111,..1,..1
  111,1..,111,..1,111 111,1..,111,1.1,111 111,..1,..1,.1.,.1. 111,1.1,111,1.1,111 111,1.1,111,..1,111`;

/** The first of our tiles that has a class. */
const firstTile = (look: string): readonly Picture[] =>
  TILES.find((tile) => tile.look === look)?.frames.slice(0, 1) ?? [];

/** Every run of frames. Those called `plain-` stand in for whatever a world has no picture of. */
export const SPRITES: Runs = {
  "hero-down": run("heroWalkFront", 1, 2, 3, 4),
  "hero-up": run("heroWalkBack", 1, 2, 3, 4),
  "hero-side": run("heroWalkSideLeft", 1, 2, 3, 4),
  ...prefixed("bow", { slack: bow(0), half: bow(2), full: bow(4) }),
  "arrow-quick": compass(15, arrow(0x1, 0x2)).map((picture) => inked(picture)),
  "arrow-held": compass(15, arrow(0x5, 0x5)).map((picture) => inked(picture)),
  pointer: compass(11, (ahead, aside) =>
    Math.abs(aside) < (4.8 - ahead) * 0.55 && ahead > -1.5 - Math.abs(aside) * 0.5 ? 0x5 : 0,
  ).map((picture) => inked(picture)),

  ...prefixed("monster", MONSTER),
  ...prefixed("crab", CRAB),
  ...prefixed("snake", {
    walk: snake(0, 1),
    windup: snake(2, 3, 4, 3),
    recover: snake(5, 6, 7, 6),
  }),
  ...prefixed("ghost", {
    walk: run("skellyWalkFront", 1, 2, 3, 2),
    windup: run("skellyAttackFront", 1),
    strike: run("skellyAttackLeft", 1, 2),
  }),
  ...prefixed("ghost-boss", WATCHER),
  ...prefixed(
    "person",
    each(PEOPLE, (figure) => [figure, exhaled(figure)]),
  ),
  "person-watcher": WATCHER.walk,
  fish: FISH,
  "open-chest": CHESTS.open,

  ...prefixed("shield", shields(11)),
  ...prefixed("great-shield", shields(22)),
  ...prefixed("trap", TRAPS),
  star: [inked("..5.. .515. 51115 .515. ..5..")],
  unlit: [inked("..111.. .12221. 1211121 1212121 1211121 .12221. ..111..")],
  done: [inked(".....77 ....77. 77.77.. .777... ..7....")],
  waystone: firstTile("waystone"),
  venom: orb(0x7, 0x5),
  wisp: orb(0x9, 0x1),
  puff,
  spark,
  coin: run("coin", 0, 1, 2, 3, 4, 5),
  shadow: [oval(12, 5, SHADE), oval(18, 6, SHADE), oval(28, 9, SHADE)],
  ripple: ["...... ..pp..", "..pp.. .p..p.", ".p99p. p....p", "...... pp..pp"].map(draw),
  float: ["..1.. .222. .111. 9ppp9", "..... ..1.. 92229 .999."].map(draw),
  alert: [inked("22 22 22 22 .. 22", 0x1)],
  offer: [inked("515 555 555 .5. ... 555")],
  goal: [inked(mirrored("..51 ..51 ..55 5555 .555 ..55 ...l"))],
  reticle: [inked(mirrored(`1111...... 1......... 1......... ${". ".repeat(14)} 1 1 1111`))],
  digits: DIGITS.trim()
    .split(/\s+/)
    .map((digit) => inked(digit.replaceAll(",", " "))),

  ...prefixed(
    "icon",
    each(ICONS, (icon) => [icon]),
  ),
  ...prefixed("plain", {
    person: [STRANGER, exhaled(STRANGER)],
    item: [ICONS.bag],
    bow: [ICONS["short-bow"]],
    skill: [ICONS.skills],
    chest: firstTile("chest"),
    bush: firstTile("bush"),
    prop: firstTile("sign"),
    ground: firstTile("grass"),
    wall: firstTile("floor").map((picture) => recolor(picture, "cf rc")),
    water: [paint(() => 0x8)],
  }),
};
