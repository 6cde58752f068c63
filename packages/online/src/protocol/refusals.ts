import { type Localized, TartariaError } from "@tartaria/core";

const REASONS = {
  "unknown-table": {
    en: "There is no such table. Check the link. A table may have been removed, and expires after a week without play.",
    es: "Esa mesa no existe. Revisa el enlace. Una mesa puede haberse eliminado, y caduca tras una semana sin jugar.",
  },
  "tables-off": {
    en: "This server's tables are off. Whoever runs it was told why when it started.",
    es: "Las mesas de este servidor están apagadas. Al arrancar dijo el motivo a quien lo lleva.",
  },
  "table-removed": {
    en: "This table has been removed from the server.",
    es: "Esta mesa se ha eliminado del servidor.",
  },
  "not-identified": {
    en: "This server does not know who you are. Log in, and try again.",
    es: "Este servidor no sabe quién eres. Inicia sesión y prueba otra vez.",
  },
  "not-allowed": {
    en: "This server does not let you do that.",
    es: "Este servidor no te permite hacer eso.",
  },
  "check-failed": {
    en: "The server cannot check your account just now. Trying again…",
    es: "El servidor no puede comprobar tu cuenta ahora. Reintentando…",
  },
  "table-lost": {
    en: "The server's store has lost moves of this table. Open its link again to see what is left.",
    es: "El almacén del servidor ha perdido jugadas de esta mesa. Abre su enlace otra vez para ver lo que queda.",
  },
  "wrong-token": {
    en: "That token has no seat at this table.",
    es: "Esa clave no tiene asiento en esta mesa.",
  },
  "out-of-order": {
    en: "A socket says hello once, and before it asks anything of a table.",
    es: "Una conexión saluda una sola vez, y antes de pedir nada a una mesa.",
  },
  "not-seated": { en: "You have no seat at this table.", es: "No tienes asiento en esta mesa." },
  "already-seated": { en: "You have a seat already.", es: "Ya tienes asiento." },
  "seated-twice": {
    en: "A user can have only one seat at a table.",
    es: "Cada usuario solo puede tener un asiento en una mesa.",
  },
  "no-such-seat": { en: "The table has no such seat.", es: "La mesa no tiene ese asiento." },
  "seat-taken": { en: "Someone has taken that seat.", es: "Alguien ha ocupado ese asiento." },
  "no-free-seat": { en: "Every seat is taken.", es: "Todos los asientos están ocupados." },
  "name-taken": {
    en: "Someone at this table has that name. Choose another.",
    es: "Alguien de esta mesa se llama así. Elige otro nombre.",
  },
  "not-host": { en: "Only the host can do that.", es: "Solo puede hacerlo quien lleva la mesa." },
  "match-in-play": {
    en: "That cannot be done during a match.",
    es: "Eso no se puede hacer durante una partida.",
  },
  "no-match-in-play": {
    en: "That match is not being played.",
    es: "Esa partida no está en juego.",
  },
  "resigned-for-good": {
    en: "You have resigned, and that can no longer be taken back.",
    es: "Te has rendido, y eso ya no tiene vuelta atrás.",
  },
  "not-absent": {
    en: "A seat can be handed to a bot only while its player is not connected.",
    es: "Un asiento solo se puede ceder a un bot si su jugador no está conectado.",
  },
  "not-your-turn": { en: "It is not your turn.", es: "No te toca." },
  "stale-move": {
    en: "The game had moved on before that move arrived.",
    es: "La partida ya había avanzado cuando llegó esa jugada.",
  },
  "illegal-action": {
    en: "That move is not one of those that are legal now.",
    es: "Esa jugada no es de las que son legales ahora.",
  },
  "too-large": {
    en: "The message is larger than this server takes.",
    es: "El mensaje es más grande de lo que admite este servidor.",
  },
  "too-fast": {
    en: "Too many messages at once. Waiting a moment.",
    es: "Demasiados mensajes seguidos. Hay que esperar un momento.",
  },
  "too-chatty": {
    en: "Wait a few seconds before you say more.",
    es: "Espera unos segundos antes de decir más.",
  },
  "too-many-sockets": {
    en: "There are too many connections from here. Close some, and try again.",
    es: "Hay demasiadas conexiones desde aquí. Cierra alguna y prueba otra vez.",
  },
  "too-many-onlookers": {
    en: "This table has as many onlookers as it can take.",
    es: "Esta mesa ya no admite más espectadores.",
  },
  "too-many-tables": {
    en: "Too many tables have been opened from your address today. Use one of them, or try tomorrow.",
    es: "Hoy se han abierto demasiadas mesas desde tu dirección. Usa una de ellas o prueba mañana.",
  },
  "server-full": {
    en: "This server has as many tables as it can take. Try again later.",
    es: "Este servidor ya no admite más mesas. Prueba más tarde.",
  },
  "table-full": {
    en: "This table has had as much play as a table can hold. Open a new one.",
    es: "En esta mesa ya se ha jugado todo lo que cabe en una. Abre otra.",
  },
  "wrong-origin": {
    en: "This server takes players only from its own pages. Behind a proxy it needs --public-url.",
    es: "Este servidor solo admite jugadores desde sus páginas. Tras un proxy necesita --public-url.",
  },
  "server-error": {
    en: "The server failed in a way that nobody foresaw.",
    es: "El servidor ha fallado de un modo imprevisto.",
  },
} as const satisfies Record<string, Localized>;

/** The codes of refusals whose cause passes by itself. */
export const PASSING: readonly string[] = ["store-failed", "check-failed", "too-fast"];

/** Whether a refusal is for passing one of the server's limits. */
export function isByLimit(code: string): boolean {
  return code.startsWith("too-") || code.endsWith("-full");
}

/** The error for a refusal that needs no further words. */
export function refusal(code: keyof typeof REASONS): TartariaError {
  return new TartariaError(code, REASONS[code]);
}
