import type { Frozen, State } from "../state.js";
import type { Thing } from "../world/area.js";
import type { Content } from "../world/content.js";
import { type Answer, type Branch, branchesAfter, type Line } from "../world/script.js";
import { type Context, entry } from "./context.js";
import { applyEffects } from "./effects.js";
import { firstOpen, holds } from "./facts.js";

/** The dialogue that talking to a thing opens. */
export function dialogueOf({ people }: Content, thing: Thing): string | undefined {
  return thing.talk ?? (thing.person ? people[thing.person]?.talk : undefined);
}

/** The line being said, if one is. */
export function currentLine({ dialogues }: Content, { talk }: Frozen<State>): Line | undefined {
  return talk ? dialogues[talk.dialogue]?.lines[talk.line] : undefined;
}

/** Who says a line, or null for the narrator. */
export function speakerOf({ dialogues }: Content, dialogue: string, line: Line): string | null {
  return line.speaker === undefined ? (dialogues[dialogue]?.speaker ?? null) : line.speaker;
}

/** The answers that can be given now. */
export function openAnswers(content: Content, state: Frozen<State>): Answer[] {
  return currentLine(content, state)?.answers?.filter((answer) => holds(state, answer.if)) ?? [];
}

/** Opens a dialogue. One that says nothing leaves any other as it was. */
export function startDialogue(context: Context, id: string): void {
  follow(context, id, firstOpen(context.state, entry(context.world.content.dialogues, id).start));
}

/** Goes on from the line being said, by an answer or by what follows it. */
export function continueDialogue(context: Context, answer?: Answer): void {
  const { state, world, events } = context;
  const { talk } = state;
  const line = currentLine(world.content, state);
  if (!talk || !line) return;
  state.talk = null;
  if (answer) {
    events.push({
      type: "answered",
      speaker: null,
      text: `say.${talk.dialogue}.${talk.line}.${answer.id}`,
    });
  }
  follow(context, talk.dialogue, answer ?? firstOpen(state, branchesAfter(line)));
}

function follow(context: Context, dialogue: string, branch: Branch | undefined): void {
  const { state, world, events } = context;
  applyEffects(context, branch?.effects);
  if (!branch?.goto) return;
  const line = entry(entry(world.content.dialogues, dialogue).lines, branch.goto);
  const speaker = speakerOf(world.content, dialogue, line);
  state.talk = { dialogue, line: branch.goto };
  state.hero.draw = 0;
  state.fishing = null;
  events.push({ type: "said", speaker, text: `say.${dialogue}.${branch.goto}` });
  applyEffects(context, line.effects);
}
