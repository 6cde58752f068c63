import type { ReadonlySignal } from "@preact/signals";
import type { Event, TuneName, World } from "@tartaria/adventure";
import type { ZZFX } from "zzfx";
import type { Settings } from "../storage/settings.js";
import { Band } from "./band.js";
import { SOUNDS, type Sound, type SoundName, soundOf } from "./sounds.js";
import { TUNES } from "./tunes.js";

interface Channels {
  readonly context: AudioContext;
  readonly music: GainNode;
  readonly sounds: GainNode;
}

const SOUNDS_OVER_MUSIC = 2;
const ATTACK_SECONDS = 0.003;
const NOTE_SECONDS = 0.085;
/** One sound is not played again sooner than this, in seconds. */
const LEAST_GAP = 0.07;

let loadingSynth: Promise<typeof ZZFX> | undefined;

/** All that one element sounds. It is silent until it is woken by a gesture. */
export class Mixer {
  private channels: Channels | undefined;
  private synth: typeof ZZFX | undefined;
  private isAwake = false;
  private readonly settings: ReadonlySignal<Settings>;
  private playing: { readonly name: TuneName; readonly band: Band } | undefined;
  private readonly buffers = new Map<SoundName, AudioBuffer>();
  private readonly lastPlayed = new Map<SoundName, number>();

  /** It gives up its audio when a signal aborts. */
  constructor(settings: ReadonlySignal<Settings>, until: AbortSignal) {
    this.settings = settings;
    until.addEventListener("abort", () => void this.channels?.context.close());
  }

  wake(): void {
    // A browser with no audio still has a game.
    if (typeof AudioContext === "undefined") return;
    const { music, sounds } = this.settings.value;
    setAudioSession(music + sounds > 0 ? "playback" : "ambient");
    this.isAwake = true;
    if (!this.channels) void this.fetchSynth();
    this.channels ??= connectChannels(new AudioContext());
    this.channels.context.resume().catch(() => undefined);
  }

  sleep(): void {
    if (this.isAwake) setAudioSession("auto");
    this.isAwake = false;
    this.playing?.band.stop();
    this.playing = undefined;
  }

  /** Keeps a tune going, or changes to it. Call it on every frame. */
  playTune(name: TuneName): void {
    const { channels } = this;
    if (!channels || !this.isAwake) return;
    const { music, sounds } = this.settings.value;
    channels.music.gain.value = (music / 10) ** 2;
    channels.sounds.gain.value = SOUNDS_OVER_MUSIC * (sounds / 10) ** 2;
    if (this.playing?.name !== name) {
      this.playing?.band.stop();
      this.playing = { name, band: new Band(TUNES[name], channels.music) };
    }
    if (music > 0) this.playing.band.keepGoing();
  }

  playEvent(event: Event, world: World): void {
    const sound = soundOf(event, world);
    if (sound) this.play(...sound);
  }

  /** The sound of a line being typed. Each speaker has a pitch of their own. */
  murmur(speaker: string | null): void {
    const pitch = [...(speaker ?? "")].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % 14;
    if (speaker) this.play("voice", pitch - 5 + 2 * Math.random());
  }

  play(name: SoundName, semitones = 0): void {
    const { channels, synth } = this;
    if (!channels || !synth || !this.isAwake || this.settings.value.sounds === 0) return;
    const { context, sounds } = channels;
    const now = context.currentTime;
    if (now - (this.lastPlayed.get(name) ?? -1) < LEAST_GAP) return;
    this.lastPlayed.set(name, now);
    const sound: Sound = SOUNDS[name];
    const buffer = this.buffers.get(name) ?? synthesize(synth, sound);
    this.buffers.set(name, buffer);
    for (const [index, note] of (sound.notes ?? [0]).entries()) {
      const source = new AudioBufferSourceNode(context, {
        buffer,
        playbackRate: 2 ** ((note + semitones) / 12),
      });
      source.connect(sounds);
      source.start(now + index * NOTE_SECONDS);
    }
  }

  // Importing ZzFX makes an audio context, which is closed: each mixer has one of its own.
  private async fetchSynth(): Promise<void> {
    loadingSynth ??= import("zzfx").then(({ ZZFX: synth }) => {
      void synth.audioContext.close();
      return synth;
    });
    this.synth = await loadingSynth.catch(() => undefined);
  }
}

// On iOS the silent switch mutes Web Audio unless the session is `playback`. That also stops the
// phone's own music, so a game with its volumes at 0 is `ambient`, which mixes with it.
function setAudioSession(type: "playback" | "ambient" | "auto"): void {
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession && audioSession.type !== type) audioSession.type = type;
}

function connectChannels(context: AudioContext): Channels {
  const limiter = new DynamicsCompressorNode(context, { threshold: -8 });
  const [music, sounds] = [new GainNode(context), new GainNode(context)];
  const mellow = new BiquadFilterNode(context, { type: "lowpass", frequency: 3200 });
  const echo = new DelayNode(context, { delayTime: 0.27 });
  music.connect(mellow).connect(limiter);
  mellow
    .connect(echo)
    .connect(new GainNode(context, { gain: 0.22 }))
    .connect(mellow);
  sounds.connect(limiter).connect(context.destination);
  return { context, music, sounds };
}

function synthesize(synth: typeof ZZFX, sound: Sound): AudioBuffer {
  const { volume, hertz, sustain = 0, release, shape, slide = 0, noise = 0 } = sound;
  // ZzFX takes its parameters by position. Those that we do not use have no effect at these values.
  const tone = [volume, 0, hertz, ATTACK_SECONDS, sustain, release, shape, 1, slide];
  const samples = synth.buildSamples(...tone, 0, 0, 0, 0, noise);
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: synth.sampleRate });
  buffer.getChannelData(0).set(samples);
  return buffer;
}
