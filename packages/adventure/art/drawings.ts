// Our own drawings, for what the borrowed sprites lack.
import { draw, type Picture, paint } from "./picture.js";

/** Small pictures by name. Each stands at the bottom middle of a tile. */
export const DRAWINGS = {
  fence: draw(`
    ...cc......cc... ..cddc....cddc.. cccdeccccccdeccc 444de444444de444 eeedeeeeeeedeeee
    cccdeccccccdeccc 444de444444de444 eeedeeeeeeedeeee cccdeccccccdeccc ..cdec....cdec..
    ..6cc6....6cc6.. ................`),
  fencePost: draw(`
    .cc. cddc cdec cdec c4ec c4ec c4ec c4ec .cc. cddc cdec cdec c4ec c4ec c4ec c4ec`),
  sign: draw(`
    .cccccccccccc. cd44444444444c c4eee4ee4eee4c c444444444444c c4ee4eeee4e44c c444444444444c
    ceeeeeeeeeeeec .ccccceeccccc. .....ceec..... .....ceec..... ....6cccc6....`),
  target: draw(`
    ....cccccc.... ..cc222222cc.. .c2221111222c. .c2111111112c. c221122221122c c211225522112c
    c211225522112c c221122221122c .c2111111112c. .c2221111222c. ..cc222222cc.. ...eccccccce..
    ..ec..ec...ec. .ec...ec....ec`),
  bell: draw(`
    cccccccccccccccc ceeeeeeeeeeeeeec cecccccffcccccec cec...f55f...cec cec..f5154f..cec
    cec..f5154f..cec cec..f5554f..cec cec.f515544f.cec cec.f555544f.cec cecf55554444fcec
    cec.ffffffff.cec cec....ff....cec cec..........cec cec..........cec ccc..........ccc`),
  well: draw(`
    ...cccccccccc... ..c2222222222c.. .c222222222222c. cceeeeeeeeeeeecc ..ce...cc...ec..
    ..ce...ee...ec.. .cccccccccccccc. cddd88888888dddc cdd8898888888ddc cbddddddddddddbc
    cbbcbbbcbbbcbbbc cccccccccccccccc cbcbbbcbbbcbbbcc cbcbbbcbbbcbbbcc .cccccccccccccc.`),
  barrel: draw(`
    ..cccccccc.. .c44444444c. c4eeeeeeee4c cc44444444cc cecccccccccc c4e4ee4eeeec cbddbbbbbbbc
    c4e4ee4eeeec c4e4ee4eeeec cbddbbbbbbbc c4e4ee4eeeec .ceeeeeeeec. ..cccccccc..`),
  lamp: draw(`
    ..ff.. .ffff. f5115f f5115f f4554f .ffff. ..fc.. ..fc.. ..fc.. ..fc.. ..fc.. ..fc.. ..fc..
    .ffcc. ffcccc`),
  pillar: draw(`
    ..cc...ccc.. .cddc.cdddc. .cd1dcdddbc. .cd1dbddbbc. .cd1dbddbbc. .cd1db6dbbc. .cd1db66bbc.
    .cd1dbd6bbc. .cd1dbddbbc. .c61dbddbbc. .c66dbddbbc. cccccccccccc cd1dddddbbbc cbbbbbbbbbbc
    cccccccccccc`),
  stone: draw(`
    ...cccc... ..cd1dbc.. .cd1dddbc. .cddd9dbc. .cdd9d9bc. .cddd9dbc. .cddd9dbbc cddd9ddbbc
    cdddd9dbbc cdddddbbbc cddddbbbbc c6ddbbbb6c .66cccc66.`),
  book: draw(`
    .ccccc..ccccc. c11111cc11111c c1bbb1dd1bbb1c c11111dd11111c c1bb11dd1bbb1c c11111dd11111c
    c222222222222c .ccccceeccccc. .....ceec..... .....ceec..... ....ceeeec.... ...cccccccc...`),
  table: draw(`
    .cccccccccccccc. cd4444444444444c c4444114444eee4c c4441dd14444444c c44441144444444c
    c4eee4444444444c c44444444444444c ceeeeeeeeeeeeeec .cecccccccccccec .cec.........cec
    .ccc.........ccc`),
  anvil: draw(`
    ffffffffffff.. fd1dddddddbfff .ffbbbbbbbbbbf ...ffcbbcffff. ....fcbbcf.... ...fcbbbbcf...
    ..ffffffffff.. ..ceeeeeeeec.. ..ce4eeeeeec.. ..cccccccccc..`),
  boat: draw(`
    ..cccccccccc.... .c4444444444cc.. c4eecee4eeeec4c. c4eecee4eeeece4c c4eecee4eeeec4c.
    ce4444444444eec. .ceeeeeeeeeecc.. .1cccccccccc1... ..1191119111.... ................
    ................`),
  crops: paint((x, y) => {
    const stalk = (y + (x % 4 < 2 ? 0 : 4)) % 8;
    if (stalk < 3) return x % 2 === 0 || stalk === 1 ? 0x5 : 0x4;
    return x % 2 === 0 ? (stalk < 6 ? 0x15 : 0x14) : stalk < 5 ? 0x4 : 0xe;
  }),
  reeds: draw(
    `..e.....e. ..e..e..e. ..6..e..6. 7.6..6.76. .76.76.6.. .6676.66.7 ..6666667. ..........`,
  ),
  lily: draw(
    `..6666... .677776.. 677317766 67313..76 .67777.6. ..66666.. ......... ......... .........`,
  ),
  eyes: draw(`.ff..ff. f25ff52f .ff..ff. ........ ........ ........ ........ ........`),
  planks: paint((x, y) => (y % 4 === 3 ? 0x1e : (x + 5 * (y >> 2)) % 16 === 0 ? 0xe : 0x14)),
  boards: paint((x, y) => (y % 4 === 3 || (x + 7 * (y >> 2)) % 16 === 0 ? 0xe : 0x14)),
  rug: paint((x, y) => (Math.abs(x - 7.5) + Math.abs(y - 7.5) === 6 ? 0x5 : 0x2)),
  caveMouth: paint((x, y) => {
    const ring = Math.sqrt((x - 7.5) ** 2 + Math.min(0, y - 9) ** 2);
    return ring < 6.5 ? 0xf : ring < 8.2 ? ((x + y) % 4 ? 0xd : 0x1d) : 0;
  }),
  glint: draw(`
    ...f............ ..f5f........... .f515f.......... ..f5f........... ...f.......f....
    ..........f5f... .........f515f.. ..........f5f... ....f......f.... ...f5f..........
    ....f........... ................ ................`),
} satisfies Record<string, Picture>;
