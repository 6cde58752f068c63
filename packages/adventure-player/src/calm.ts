let reducedMotion: MediaQueryList | undefined;

/** Whether the player has asked for reduced motion. */
export function prefersCalm(): boolean {
  reducedMotion ??= matchMedia("(prefers-reduced-motion: reduce)");
  return reducedMotion.matches;
}
