import type { Localized } from "@tartaria/core";
import type { Theme } from "../coach/themes.js";
import type { Tile } from "../tiles/tile.js";

/** How many puzzles follow each lesson's words. */
export const PUZZLES_A_LESSON = 3;

/** What a lesson says: paragraphs, of which some have tiles to show under them, from left to right. */
export type ThemeLesson = readonly (Localized & { readonly tiles?: readonly Tile[] })[];

/** The lesson on each theme. The first, in the order of `THEMES`, is for someone who has never played. */
export const lessons: Readonly<Record<Theme, ThemeLesson>> = {
  "way-out": [
    {
      en: "A tile has two numbers, from 0 to 6. Four people get seven tiles each, and take turns to add one to either end of a line, so that equal numbers touch. This line takes a 2 or a 5.",
      es: "Una ficha tiene dos números, del 0 al 6. Cuatro personas reciben siete fichas y, por turnos, ponen una en un extremo de la fila, juntando números iguales. A esta fila le va un 2 o un 5.",
      tiles: [
        [2, 6],
        [6, 3],
        [3, 5],
      ],
    },
    {
      en: "If none of your tiles fits, you pass. The player opposite you is your partner. To lay your last tile is to go out. When one of you goes out, you both win the dots, or pips, that your rivals still hold.",
      es: "Si ninguna ficha te encaja, pasas. Quien se sienta enfrente es tu pareja. Poner la última ficha se llama dominar. Cuando uno de los dos domina, su bando gana los puntos que les queden a los rivales.",
    },
    {
      en: "So each pass puts you a tile behind. Keep a way out: hold on to as many different numbers as you can, and leave ends that your other tiles fit.",
      es: "Así que cada pase te retrasa una ficha. Guárdate una salida: conserva todos los números distintos que puedas, y deja extremos en los que encajen tus otras fichas.",
    },
  ],
  double: [
    {
      en: "A double has the same number twice. Any other tile has two chances to fit, and a double has only one.",
      es: "Un doble tiene dos veces el mismo número. Cualquier otra ficha tiene dos formas de encajar, y un doble, solo una.",
      tiles: [[5, 5]],
    },
    {
      en: "Each tile of its number that is played makes it harder to lay, and after the last it is dead in your hand. When its number is open and you hold few others of it, lay the double while you can.",
      es: "Cada ficha de su número que se juega lo hace más difícil de poner, y tras la última se queda ahorcado en tu mano. Si su número está abierto y tienes pocas más de ese palo, suelta el doble mientras puedas.",
    },
  ],
  passes: [
    {
      en: "A player who can play must play. So someone who passes on these ends has no 4 and no 1, for the rest of the hand.",
      es: "Quien puede jugar, tiene que jugar. Así que quien pasa con estos extremos no tiene ni 4 ni 1, para el resto de la mano.",
      tiles: [
        [4, 6],
        [6, 1],
      ],
    },
    {
      en: "The table shows what each player has passed on. Leave those numbers to a rival, at both ends if you can, and they will have to pass again.",
      es: "La mesa muestra a qué números ha pasado cada uno. Déjaselos a un rival, en los dos extremos si puedes, y tendrá que pasar otra vez.",
    },
  ],
  partner: [
    {
      en: "It does not matter which of you goes out. If your partner has fewer tiles than you, or as many and plays first, play for their hand.",
      es: "Da igual cuál de los dos domine. Si a tu pareja le quedan menos fichas que a ti, o las mismas y juega antes, juega para su mano.",
    },
    {
      en: "People open the numbers that they have more of. So leave open the end that your partner laid, and cover a number that they have passed on.",
      es: "Cada cual abre los números de los que tiene más. Así que deja abierto el extremo que puso tu pareja, y tapa el número al que haya pasado.",
    },
  ],
  counting: [
    {
      en: "The tiles with one number are a suit, and each suit has seven. Count those on the table and those in your hand. The rest are unseen, and are all that the others can play there.",
      es: "Las fichas con un mismo número forman un palo, y cada palo tiene siete. Cuenta las de la mesa y las de tu mano. Las demás están sin ver, y son todo lo que los otros pueden jugar ahí.",
      tiles: [
        [3, 0],
        [3, 1],
        [3, 2],
        [3, 3],
        [3, 4],
        [3, 5],
        [3, 6],
      ],
    },
    {
      en: "Leave ends that few unseen tiles fit, and your rivals will often pass. If the last tiles of a suit are all yours, that end waits for you alone.",
      es: "Deja extremos en los que encajen pocas fichas sin ver, y tus rivales pasarán a menudo. Si las últimas fichas de un palo son tuyas, ese extremo te espera solo a ti.",
    },
  ],
  block: [
    {
      en: "When nobody can play, the hand is blocked, and the side that holds fewer pips wins. It happens when both ends show a number of which no tile is left to play.",
      es: "Cuando nadie puede jugar hay tranca, y gana el bando al que le quedan menos puntos. Ocurre cuando los dos extremos muestran un número del que ya no quedan fichas por jugar.",
      tiles: [
        [6, 2],
        [2, 4],
        [4, 6],
      ],
    },
    {
      en: "Before you close the line, think of who holds the heavy tiles. Block when your hand is light and your rivals have many tiles. When it is the other way round, keep the line open.",
      es: "Antes de cerrar, piensa quién tiene las fichas pesadas. Tranca si tu mano es ligera y a los rivales les quedan muchas fichas. Si es al revés, deja el juego abierto.",
    },
  ],
};
