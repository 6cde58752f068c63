// Small pictures for the bag, the skills and the signs over doors. Items and skills go by their ids.
import { draw, flipped, inked, mirrored, type Picture, recolor } from "./picture.js";

const bow = inked(`
  .....4444e1 ...44eee.1. ..4ee...1.. .4e....1... .2e...1.... 42...1..... 4e..1...... 4e.1.......
  4.1........ e1......... 1..........`);
const arrows = inked(`
  .......1bb ........1b .......e.b ......e... .....e.... ....e..... .22e...... 222....... .2.2......
  ..22......`);
const boots = inked(`
  ..1111.... ..4eee.... ..4eee.... ..4e5e.... ..4eee.... ..4eeee... ..4eeee44. ..eeeeeeee ..uuu.uuuu`);
const eye = inked(mirrored("...ee .ee55 e555f e551f e555f .ee55 ...ee"));
const shield = inked(mirrored("55555 58888 58885 58855 58585 58885 .5888 ..588 ...55"));
const fish = inked(`
  ....22..... ..77677...2 .7767767.22 7f776776722 17777777722 .1111111..2 ....2......`);
const half = inked("..bbb .b11. b1bbb b1b9. bbb99 bbb9. rbbbb .rrb. ..rrr");
const key = inked(".bbb....... b1.bb...... b...bbbbbbb bb.br...r.r .rrr....r.r");
const letter = inked(mirrored("t1111 1t111 11t11 111t2 11112 11111 hhhhh"));
const feather = inked(`
  .......e44 .....ee441 ....e44144 ...e44144. ..e14414e. ..11144e.. ..1d11e... ..d11..... .d........
  d.........`);
const string = inked(`
  ...4444.... .44eeee44.. 4ee....ee4. 4e......e4. 44e....e44. e444224444. .ee4224ee.. ....ee.4...
  .......4..4 ........44.`);
const heart = inked(".22.22. 2122222 2222222 222222i .2222i. ..22i.. ...i...");

/** Every icon. */
export const ICONS = {
  "short-bow": bow,
  "yew-bow": recolor(bow, "47 e6 25"),
  "knight-bow": recolor(bow, "45 el 28 19"),
  "war-bow": recolor(bow, "42 ei 25"),
  "sinew-string": string,
  "silk-string": recolor(string, "41 e9"),
  "ring-mail": inked(mirrored(".bb1.. b1brb1 rbrbrb br.rbr ...brb ...rbr ...ee5 ...brb ...r.r")),
  "hunters-cloak": inked(mirrored("....7 ...77 ..77f ..7ff ..675 .776m .776m 7776m 7676m 6.66.")),
  "lamp-oil": inked(
    "....ee... ....dd... ...4444.. ..4kkkk44 .4k9919k4 .4k9999k4 .4kk11k4. .4kk11k.. ..kkkkk..",
  ),
  pattern: inked(mirrored("888888 881188 818811 811888 888188 888188 888111 oooooo")),
  page: inked("11111111 1bbbbb11 11111111 1bbb1bb1 11111111 1bbbb1de 11111def 1bb1de.. 1111ef.."),
  "barbed-arrows": arrows,
  "fire-arrows": recolor(arrows, "15 b2 24"),
  "silver-arrows": recolor(arrows, "b9 eb 28"),
  "jhonia-boots": recolor(boots, "47 e6 um"),
  "ragnar-boots": recolor(boots, "43 e2 ui"),
  "hawk-feather": feather,
  "owl-eye": eye,
  "smuggler-ring": inked(mirrored("...a ..a3 ..5a .555 55.. 5... l... ll.. .lll")),
  "oak-amulet": inked(mirrored("d.... d.... .d... ..ddu ..eee .eeee ..444 ..444 ...44 ....k")),
  "knight-crest": shield,
  lantern: inked(mirrored("..bb .b.. ..bb .bbb r555 r551 r511 r451 r445 bbbb")),
  rod: inked(`
    ........41 .......4.1 ......4..1 .....4...1 ....4....2 ...4.....1 ..eb.....b .ebb...b.b ee......b.`),
  salve: inked(mirrored("...e ..11 ...9 ..99 .922 9212 9222 9i22 .999")),
  perch: fish,
  pike: recolor(fish, "7p 68 2b"),
  pearl: inked(mirrored("...33 .3333 33j11 3j111 .j11h aaahh .aaaa ..qqq")),
  "west-half": half,
  "east-half": flipped(half),
  seal: inked(mirrored("..bbb .b111 b1bbb b1b99 bbb91 bbb99 rbbbb .rrbb ..rrr")),
  "iron-key": key,
  "brass-key": recolor(key, "b5 rl"),
  loaf: inked("...44444... .44d44d444. 44d44d44d44 4444444444k k44444444kk .kkkkkkkkk."),
  "net-knot": inked("...ddd.... ..d...d... ..t...d... ...d.dt... dd..dd..dd .tddtdddt. ....d....."),
  letter,
  reply: recolor(letter, "28"),
  cat: inked(mirrored("4.... 44... 43444 4444k 44f44 44f44 14413 .1111 ..225")),
  "moon-cap": inked(mirrored("...99 .9919 99999 91999 ppppp ....1 ...11 ...1h")),
  shard: inked("5555555.. 5llllll5. 5l1l11l.. 5l1l1ll5. 5l1l1l5.. 5lllll... 55555...."),

  "strong-arm": inked(
    "..444..... .4444..... .44k...... .44....... .44..444.. 444.44144. 4444444442 k444444442 .kkkkkkk22",
  ),
  "through-shot": inked(
    ".....aa.... ....aaaa... 2...aaaa.b. 22eeeffeeb1 2...aaaa.b. ....qaaq... .....qq....",
  ),
  "heart-seeker": inked(mirrored("....5 ....5 ..22. .2122 52222 .2222 ..222 ...22 ....5 ....5")),
  "quick-draw": inked("....555 ...515. ..515.. .515555 555515. ...55.. ..55... .55.... 5......"),
  "light-feet": recolor(feather, "49 ep"),
  fan: inked(mirrored(".....1 1b..bb bb...e ..e..e ..e..e ...e.e ...e.e ....ee ....22 ....22")),
  "thick-skin": inked(mirrored(".ee.. e4ee. e4eee u.e45 ..e4e ..e45 ..eee ..uu5 ..eee")),
  ward: recolor(shield, "59 8a"),
  "night-eyes": recolor(eye, "ea 59"),

  // What brings each kind of shield down, and the ground that strikes.
  crash: inked(
    "..5...bbrb 5..5..rrrr .5.15.brbb ..1115rrrr 551111bbrb ..1115rrrr .5.15.brbb 5..5..rrrr",
  ),
  light: inked("...4... ..44... ..454.4 .45544. 4551544 4511154 .45154."),
  switches: inked("..99999 ..91119 ..9...9 ..9...9 .99..99 919.919 99..99."),
  alone: inked(mirrored("3..3 33.3 3333 3131 jjjj")),
  trapped: inked("....d.... d...4...d 4..44e..4 4e.44e.4e 4e.4ee.4e 222222222"),

  heart,
  "lost-heart": recolor(heart, "2c 1c is"),
  coin: inked(".5555. 51155l 515l5l 555l5l 55555l .llll."),
  journal: inked(
    "i2222222. i2555522h i2222222h i2255222h i2222222h i2222222h i2222222h ihhhhhhhh iiii5iii.",
  ),
  map: inked("dddtttddd d66tttd2d d6dtet222 dddettd2d ddet88ddd dedt88d6d dddttt66d dddtttddd"),
  bag: inked(mirrored("..4.4 ...44 ...55 ..eee .e4ee e4eee e4eee eeeee .uuuu")),
  skills: inked(mirrored("....5 ....5 ...51 55551 .5555 ..555 ..555 .55l. .ll..")),
  saves: inked(mirrored(".4444 44444 eeeee uuuu5 eeee5 eeeee uuuuu")),
  settings: inked(mirrored("....b .b.bb ..bbb .bbr. bbb.. bbb.. .bbr. ..rbb .r.rb ....r")),
  pause: inked(mirrored("111. 111. 111. 111. 111. 111. 111. hhh.")),
  hand: inked(
    "...1.1... .1.1.1... .1.1.1.1. .1.1.1.1. .1111111. .1111111. 11111111. 1111111h. .11111h.. ..hhhh...",
  ),
  mug: inked(".11111... 1111111.. .45454ee. .45454..e .45454..e .45454ee. .kkkkk..."),
  anchor: inked(mirrored("....8 ...8. ....8 ..888 ....8 8...8 88..8 .8888 ...88")),
  hammer: inked("bbbbbbb b11bbbr rrrrrrr ...e... ...e... ...e... ...e... ...u..."),
} satisfies Record<string, Picture>;

/** What the three bells bear. */
export const EMBLEMS = {
  star: draw("..1.. ..1.. 11111 .111. .1.1."),
  moon: draw(".999. 99... 99... 99... .999."),
  sun: draw("5.5.5 .555. 55155 .555. 5.5.5"),
};
