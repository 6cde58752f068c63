declare module "zzfx" {
  /** The synthesizer. Importing it makes its context. */
  export const ZZFX: {
    readonly audioContext: AudioContext;
    readonly sampleRate: number;
    buildSamples(...parameters: (number | undefined)[]): number[];
  };
}
