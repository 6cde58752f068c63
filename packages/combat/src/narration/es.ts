import type { Phrases } from "./phrases.js";

/** The narration in Spanish. Characters have no gender, so no adjective describes one. */
export const es: Phrases = {
  title: "EL TRONO DE HIERRO",
  opening: (date, seed) =>
    `Dos casas reclaman un solo trono. Día ${date}${seed === undefined ? "" : `, semilla ${seed}`}.`,
  player: (number, name) => `Jugador ${number} (${name})`,
  life: (birthDate, age) => `nació el ${birthDate}, edad ${age}`,
  pool: "Los personajes por reclutar",
  drafter: (player) => `Elige primero el ${player}, por sorteo.`,
  drafted: (player, card) => `El ${player} recluta a ${card}.`,
  dealt: (player, count) => `El ${player} recibe ${count} ${count === 1 ? "tirada" : "tiradas"}.`,
  drew: (player, count) => `El ${player} tiene ahora ${count} tiradas.`,
  picked: (player) => `El ${player} ha elegido carta en secreto.`,
  strike: (card, roll, damage) => `${card} ataca con un ${roll} y amenaza con ${damage} de daño.`,
  scratch: [
    (one, other) => `${one} apenas roza a ${other}`,
    (one, other) => `${one} solo araña a ${other}`,
  ],
  parry: (card, roll, blocked) => `${card} para con un ${roll} y detiene ${blocked}.`,
  ability: (card, name, effect) => `${card} usa ${name} y ${effect}.`,
  round: (number) => `Ronda ${number}`,
  pairing: [
    (one, other) => `${one} se enfrenta a ${other}.`,
    (one, other) => `${one} pisa la arena, donde espera ${other}.`,
    (one, other) => `El cuerno llama a ${one} contra ${other}.`,
    (one, other) => `${one} cruza su acero con ${other}.`,
  ],
  starter: {
    lot: (player) => `Empieza el ${player}, por sorteo.`,
    lost: (player) => `Empieza el ${player}, que perdió la ronda anterior.`,
    alternate: (player) => `Empieza el ${player}, que no abrió la ronda empatada.`,
    draft: (player) => `Empieza el ${player}, que reclutó en segundo lugar.`,
  },
  blow: {
    graze: [
      (one, other) => `${one} apenas roza a ${other}`,
      (one, other) => `El golpe de ${one} resbala en ${other}`,
      (one, other) => `${other} desvía el tajo de ${one}`,
      (one, other) => `${one} tropieza y solo araña a ${other}`,
      (one, other) => `${other} casi esquiva a ${one}`,
    ],
    hit: [
      (one, other) => `${one} golpea a ${other}`,
      (one, other) => `${one} burla la guardia de ${other}`,
      (one, other) => `${one} amaga y hiere a ${other}`,
      (one, other) => `${one} alcanza a ${other} en el brazo`,
    ],
    heavy: [
      (one, other) => `${one} hace tambalearse a ${other}`,
      (one, other) => `${one} parte el escudo de ${other}`,
      (one, other) => `${one} pone de rodillas a ${other}`,
      (one, other) => `${one} arremete contra ${other}`,
    ],
    crushing: [
      (one, other) => `${one} cae sobre ${other} como un rayo`,
      (one, other) => `${one} lanza a ${other} por los aires`,
      (one, other) => `${one} destroza la armadura de ${other}`,
    ],
  },
  wound: (damage, defender, health) =>
    `${damage} de daño; ${defender} queda con ${health} de salud.`,
  critical: "golpe crítico",
  dodge: [
    (one, other) => `${other} esquiva el golpe de ${one}.`,
    (one, other) => `${one} solo corta el aire: ${other} lo ha esquivado.`,
    (one, other) => `${other} se agacha y esquiva a ${one}.`,
  ],
  counter: [
    (one, other) => `${one} le devuelve el golpe a ${other}`,
    (one, other) => `${one} castiga el descuido de ${other}`,
  ],
  heal: (card, amount, health, trait) =>
    `${card} recupera ${amount} de salud y queda con ${health} (${trait}).`,
  death: [
    (card) => `${card} cae y ya no se levanta.`,
    (card) => `${card} muere con el arma en la mano.`,
    (card) => `La sala enmudece: ${card} ha muerto.`,
    (card) => `${card} muere a un paso del trono.`,
  ],
  reward: {
    health: (card, amount, value) =>
      `${card} gana la ronda y ${amount} de salud: ahora tiene ${value}.`,
    level: (card, amount, value) => `${card} gana la ronda y sube ${amount}, al nivel ${value}.`,
  },
  drawn: [
    (one, other) => `Empate: ni ${one} ni ${other} han caído.`,
    (one, other) => `Empate: ${one} baja el arma, sin aliento, y ${other} también.`,
    (one, other) => `Empate: el cuerno separa a ${one} de ${other}.`,
  ],
  throne: (player) => `¡El ${player} conquista el Trono de Hierro!`,
  honours: (rounds) =>
    `Honor a quienes lo ganaron, en ${rounds} ${rounds === 1 ? "ronda" : "rondas"}:`,
  alive: "con vida",
  dead: "sin vida",
};
