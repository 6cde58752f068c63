import { signal } from "@preact/signals";
import { readStored, store } from "../shell/storage.js";

const KEY = "online.sound";
const NOTES_HZ = [660, 880];
const NOTE_SECONDS = 0.14;

/** Whether a player's turn is announced by a sound. */
export const chimes = signal(readStored(KEY) !== false);

let audio: AudioContext | undefined;

/** Turns the sound on or off, and remembers that. */
export function toggleChime(): void {
  chimes.value = !chimes.value;
  store(KEY, chimes.value);
  chime();
}

/** Two rising notes. A browser allows them only once the page has been pressed. */
export function chime(): void {
  if (!chimes.peek() || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  void audio.resume();
  for (const [index, frequency] of NOTES_HZ.entries()) {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const end = start + 2 * NOTE_SECONDS;
    const [tone, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
    volume.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, end);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  }
}
