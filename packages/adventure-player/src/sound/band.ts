import type { Tune } from "./tunes.js";

/** Notes are handed to the browser this many seconds early, so that a slow frame is not heard. */
const LEAD = 0.2;
const LOUDNESS: Partial<Record<OscillatorType, number>> = { square: 0.09, sawtooth: 0.11 };

const quavers = (part: string): string[] => part.split(/[\s|]+/).filter(Boolean);

/** Plays one tune, round and round, for as long as it is kept going. */
export class Band {
  private readonly context: BaseAudioContext;
  private readonly tune: Tune;
  private readonly output: GainNode;
  private readonly parts: Readonly<Record<"melody" | "harp" | "bass" | "drums", string[]>>;
  private step = 0;
  private time: number;

  constructor(tune: Tune, destination: AudioNode) {
    const { melody, harp, bass, drums = "." } = tune;
    this.context = destination.context;
    this.tune = tune;
    this.parts = {
      melody: quavers(melody),
      harp: quavers(harp),
      bass: quavers(bass),
      drums: quavers(drums),
    };
    this.output = new GainNode(this.context);
    this.output.connect(destination);
    this.time = this.context.currentTime + 0.4;
  }

  /** Plays on a little further. */
  keepGoing(): void {
    const { context, tune, parts } = this;
    this.time = Math.max(this.time, context.currentTime);
    for (; this.time < context.currentTime + LEAD; this.time += 60 / tune.pace) {
      const bar = Math.floor(this.step / parts.bass.length) % tune.chords.length;
      // A high chord is played an octave down, so that the bass keeps to its range.
      const root = ((Number(tune.chords[bar]) + 2) % 7) - 3;
      this.sing(parts.melody, 0, tune.voice, LOUDNESS[tune.voice] ?? 0.24);
      this.sing(parts.harp, root - 7, "triangle", 0.09);
      this.sing(parts.bass, root - 14, "triangle", 0.22);
      const drum = parts.drums[this.step % parts.drums.length];
      if (drum === "o")
        this.sound("sine", 130, 0.12, 0.3).frequency.setTargetAtTime(40, this.time, 0.03);
      if (drum === "x") this.sound("square", 3100, 0.02, 0.02);
      this.step++;
    }
  }

  /** Fades away. */
  stop(): void {
    this.output.gain.setTargetAtTime(0, this.context.currentTime, 0.15);
    setTimeout(() => this.output.disconnect(), 1500);
  }

  private sing(
    part: readonly string[],
    above: number,
    voice: OscillatorType,
    loudness: number,
  ): void {
    const { key, scale, pace } = this.tune;
    const index = this.step % part.length;
    const [digit, octave] = part[index] ?? "";
    const degree = Number(digit) - 1 + above + (octave === "'" ? 7 : octave === "," ? -7 : 0);
    if (Number.isNaN(degree)) return;
    let length = 1;
    while (part[index + length] === "-") length++;
    const note = key + 12 * Math.floor(degree / 7) + (scale.at(degree % 7) ?? 0);
    this.sound(voice, 440 * 2 ** ((note - 69) / 12), (length * 60) / pace, loudness);
  }

  private sound(
    type: OscillatorType,
    frequency: number,
    seconds: number,
    loudness: number,
  ): OscillatorNode {
    const { context, time } = this;
    const oscillator = new OscillatorNode(context, { type, frequency });
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, time).linearRampToValueAtTime(loudness, time + 0.008);
    envelope.gain.exponentialRampToValueAtTime(loudness / 3, time + seconds);
    envelope.gain.linearRampToValueAtTime(0, time + seconds + 0.05);
    oscillator.connect(envelope).connect(this.output);
    oscillator.onended = () => envelope.disconnect();
    oscillator.start(time);
    oscillator.stop(time + seconds + 0.05);
    return oscillator;
  }
}
