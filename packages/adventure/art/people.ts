// Everyone is drawn as a left half, which is mirrored and inked.
import { collage, inked, mirrored, type Picture, paint } from "./picture.js";

const HALVES = {
  robert: `
    ......a .....aa .....a5 ....aaa ....aaa ...q555 aaaaaaa .qqqqqq ..111dd ..1dfdd ..1dd11 ..a1114
    .aa1111 aaaa111 daaaa11 ..aa5a1 .qqq5qq`,
  sabela: `
    ....888 ...8888 ..88555 ..ooooo ..ssddd .ssdddd .ssdfdd .ss3fdd .ssdddd ..s8855 ..88885 ..d8888
    ...oooo ....cc.`,
  ferran: `
    ....444 ...4414 ..44444 ..22222 ..44444 .444f44 ..u4f44 ..uuuuk .44uuuu 444beuu 44.eeee kk.eeee
    ...ueee ...ccc.`,
  anselmo: `
    ..11.11 .111111 .11h111 ..hhhhh ..eeddd ..edddd ..ddfdd ..d3fdd ...dddd ...1122 ..11112 ..d1111
    ...hhhh ....ee.`,
  pia: `
    ....555 .2.5555 5525555 55555dd 5.5dddd ..ddfdd ..d3fdd ...dddd ...3331 ..d3333 ..33333 ....2..`,
  brigida: `
    .....hh ....hbh ...hhhh ..hhhhh ..hhddd ..hdbdd ..ddfdd ..5dfdd ...dddd ...i5ii ..iii5i ..diii5
    ..iiiii ..ii1i1`,
  roldan: `
    ......2 .....22 ...bb12 ..bb1bb .rrrrrr ..r4444 ..44f44 ..e4f44 ..eeee4 .bb2222 .br2255 .442225
    ...eeee ...rrr.`,
  tobias: `
    ....555 ...5555 ...eeee 5555555 .llllll ..h4444 ..4ff44 ..h4444 ...hhh4 ...6hhh ..666hh ..46666
    ...8888 ....ee.`,
  leonor: `
    ....eee ...e4ee ..eeeee ..eeeed .eedddd .eecccd .eec9cc .eecccd ..edddd ...aa11 ..aaaa1 ..daaaa
    ..qqqqq ....cc.`,
  marela: `
    ...1111 ..11111 ..14444 .444444 .44dddd .4ddfdd .43dfdd ..dddd2 ..6ddd2 .666111 dd66111 .661111
    .mm1111 ...ee..`,
  osvaldo: `
    ..11111 .111111 ..ooo55 ..sssss ..hdddd ..hdfdd ..hdddd ..hhhh3 ..hhhhh .55ohhh .ooooo5 .dooooo
    ..oooo5 ...sss.`,
  nuno: `
    ......2 ....222 ...2222 ..iiiii ..s4444 ..44444 ..44f44 ..44f44 ...k444 ...1111 ..88888 ..41111
    ...eeee ....44.`,
  yedra: `
    .....66 ...6666 ..66676 .666mmm .66meee .6meeee .6mefee .6mefee ..6meee ..66653 .666666 .e66mee
    ..66m66 ..mmmmm`,
  bruna: `
    ....kkk ...k4kk ..kkkkk ..kkkkd ..kdddd .kkdfdd .k.dfdd .k.dddd .k2s2s2 .2s2s2s .dd2s2s ...eee5
    ...6666 ...uuu.`,
  casiano: `
    ....ddd ...dd1d ..hdddd ..hdhhd ..ddfdd ..hdddd ..hhhhd ..ehhhh .eeehhh .eeehhh .deeehh ..e55eh
    ..ueueu ....dd.`,
};

/** The people of Tartaria, by their ids. */
export const PEOPLE = Object.fromEntries(
  Object.entries(HALVES).map(([id, half]) => [id, inked(mirrored(half))]),
) as Record<keyof typeof HALVES, Picture>;

/** Whoever a world has no picture of. */
export const STRANGER: Picture = inked(
  mirrored(`
    ....eee ...eeee ..eeeee ..eeddd ..edddd ..ddfdd ..ddfdd ...dddd ...8881 ..88888 ..d8888 ...uuu5
    ...cccc ....ee.`),
);

/** A figure that has breathed out: all but its lowest rows are a pixel lower. */
export function exhaled(figure: Picture, still = 4): Picture {
  const { width, height, at } = figure;
  const upper = paint(at, width, height - still - 1);
  const lower = paint((x, y) => at(x, y + height - still), width, still);
  return collage(width, height, [upper, 0, 1], [lower, 0, height - still]);
}
