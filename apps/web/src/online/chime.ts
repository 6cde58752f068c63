import { useEffect } from "preact/hooks";
import { remembered } from "../shell/storage.js";

const NOTES_HZ = { turn: [660, 880], hurry: [990, 990, 990] };
const NOTE_SECONDS = 0.14;

/** Whether a player's turn, and the end of their time, are announced by a sound. */
export const chimes = remembered("online.sound", (stored) => stored !== false);

let audio: AudioContext | undefined;

/** Turns the sound on or off, and remembers that. */
export function toggleChime(): void {
  chimes.set(!chimes.value);
  chime("turn");
}

/** Readies the sound at each press while a component is on the page. Safari starts audio at no other time. */
export function useChime(): void {
  useEffect(() => {
    const ready = (): void => {
      audio ??= new AudioContext();
      void audio.resume();
    };
    const left = new AbortController();
    for (const type of ["click", "touchend", "keydown"]) {
      addEventListener(type, ready, { capture: true, signal: left.signal });
    }
    return () => left.abort();
  }, []);
}

/** Plays a few notes, if the page has been pressed. */
export function chime(tune: keyof typeof NOTES_HZ): void {
  if (!chimes.peek() || !audio) return;
  for (const [index, frequency] of NOTES_HZ[tune].entries()) {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const end = start + 2 * NOTE_SECONDS;
    const [tone, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
    volume.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, end);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  }
}
