/** The team that a seat plays for. */
export function teamOf(
  { teams }: { readonly teams: readonly (readonly number[])[] },
  seat: number,
): number {
  return teams.findIndex((seats) => seats.includes(seat));
}
