/** Each side's colour, on a dark ground and on a light one. */
const COLOURS = [
  ["#8ec5ff", "#1f5a9c"],
  ["#ffb0a6", "#a02f34"],
  ["#f2d479", "#755200"],
  ["#d5b6ff", "#6537a8"],
  ["#9fe8c0", "#14663c"],
  ["#ffc58a", "#8a4500"],
  ["#ffb3e2", "#9a2370"],
  ["#9be8f0", "#0b626c"],
];

/** The style that gives an element a side's colours, as `--team` and `--team-ink`. */
export function teamStyle(team: number): Record<string, string | undefined> {
  const [light, dark] = COLOURS[team % COLOURS.length] ?? [];
  return { "--team": light, "--team-ink": dark };
}

/** The team that a seat plays for. */
export function teamOf(state: { teams: readonly (readonly number[])[] }, seat: number): number {
  return state.teams.findIndex((seats) => seats.includes(seat));
}
