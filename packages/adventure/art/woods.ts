// What grows, and what has stopped growing.
import { borrow } from "./borrowed.js";
import { collage, grounded, inked, mirrored, type Picture, paint, recolor } from "./picture.js";

const shaded = (name: string, swaps: string): Picture => {
  const picture = recolor(borrow(name), swaps);
  return grounded(picture, picture.width - 4, 9);
};

const CROWN = borrow("treeOak");
const NEEDLES = "7n 57 8m cs";
const SNAG = mirrored(`
  .........b..b.. ..b......b..b.. ..b...b..rb.r.. ..rb..b...rbr.. b..r..rb...br.. .b.rb..r...br..
  .rbbr..rb..br.b ...rbb..rb.br.r .....rb..rbbr.r ..b...rb..rbbbr ...bbbbrb..rbbb ......rrbb.bbrb
  ........rbbbbrb .........rbbrbb ..........bbrbb ..........bfrbb ..........bffbb ..........rbbbb
  ..........rbbbf ..........rbbff ..........rbfff ..........rbfff .........rbbfff .........rbrfff
  ........rbrrfff ......rrbr.rrss .....rr...rr...`);

/** The trees. */
export const TREES = {
  oak: shaded("treeOak", "8m cm"),
  autumn: shaded("treeOak", "74 6k 8e ce"),
  pine: shaded("treePine", NEEDLES),
  spruce: shaded("treeSmallPine", NEEDLES),
  // The mass of twigs behind it is what makes a wood of these read as a wall.
  hollow: collage(
    32,
    32,
    [paint((x, y) => (CROWN.at(x, y) ? 0x1c : 0), 32, 27), 0, 0],
    [grounded(inked(SNAG), 28, 8), 0, 3],
  ),
  withered: shaded("treeSmallPine", "7r 6c 5b cf 8s"),
};

/** A stump, with room inside for something to hide. */
export const STUMP = grounded(
  inked(
    mirrored(
      "..d.ddd .ddd444 .d4ffff .dfffff .e4ffff .eed444 .eueeue .eueeue .eueeue eeueuee eu.euuu",
    ),
  ),
);

/** A bush that can be cut. */
export const SHRUB = grounded(
  inked(
    `....77.777.... ..777577757n.. .77577777777n. .777777n7757n. 77n7757777n7nn 7777777n777nn6
    n77n777777nn66 nn777nn7nnn6n6 6nnnnn6nn6n666 .66n66666666m. ..mm66mm66mm..`,
    0x1c,
  ),
);

/** A thorn bush that cannot. */
export const BRAMBLE = grounded(
  inked(`
    ...e..e...e... .e.6e66m.e6.e. ..666m6e66m6.. e6m6e66266e66e .66266m66m66m. e6e66m6e66m26e
    .m66m6e66m66m. em6e6m66m2m6me .mm6mm2m6mmem. ..mmemmmmemm.. ...smmssmms...`),
);
