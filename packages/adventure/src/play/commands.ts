import { DIFFICULTIES, type Difficulty } from "../difficulty.js";
import type { Command } from "../inputs.js";
import type { Frozen, State } from "../state.js";
import type { Content, Stats } from "../world/content.js";
import { type Context, entry } from "./context.js";
import { continueDialogue, openAnswers } from "./dialogue.js";
import { applyEffects } from "./effects.js";
import { learnable } from "./growth.js";

// Standing and haggling together stay short of half, so nothing can be bought and sold at a gain.
const PERCENT_PER_STANDING = 5;
const MOST_STANDING = 4;
const MOST_DISCOUNT = 45;

/** What a shop asks for an item. */
export function priceOf(
  content: Content,
  state: Frozen<State>,
  stats: Stats,
  shop: string,
  item: string,
): number {
  const standing = state.standing[entry(content.shops, shop).keeper] ?? 0;
  const favour = PERCENT_PER_STANDING * Math.max(-MOST_STANDING, Math.min(MOST_STANDING, standing));
  const percent = 100 - Math.min(MOST_DISCOUNT, favour + stats.haggle);
  return Math.ceil(((entry(content.items, item).price ?? 0) * percent) / 100);
}

/** What any shop pays for an item. */
export function resaleOf(content: Content, item: string): number {
  return Math.floor((entry(content.items, item).price ?? 0) / 2);
}

/** The items that the open shop would give back, each once, in the order that they were sold. */
export function soldItems({ items }: Content, { sold = [] }: Frozen<State>): string[] {
  return [...new Set(sold)].filter((id) => items[id]);
}

/** Closes the shop, which makes its sales final. */
export function leaveShop(state: State): void {
  state.shop = null;
  delete state.sold;
}

/** Every command that can be given now. */
export function legalCommands(content: Content, state: Frozen<State>, stats: Stats): Command[] {
  const as = (type: Command["type"], ids: readonly string[]): Command[] =>
    ids.map((id) => ({ type, id }));
  const difficulties = as(
    "difficulty",
    DIFFICULTIES.filter((id) => id !== (state.difficulty ?? "normal")),
  );
  if (state.talk) {
    const answers = openAnswers(content, state).map(({ id }) => id);
    return [...as("answer", answers), ...difficulties];
  }
  const { items } = content;
  const { shop } = state;
  const held = Object.keys(state.items).filter((id) => state.items[id] && items[id]);
  const spare = held.filter((id) => state.worn[items[id]?.slot ?? ""] !== id);
  const buyable = (shop ? entry(content.shops, shop).stock : []).filter(
    (id) =>
      !(items[id]?.stats && state.items[id]) &&
      priceOf(content, state, stats, shop ?? "", id) <= state.coins,
  );
  return [
    ...as("buy", buyable),
    ...as("sell", shop ? spare.filter((id) => items[id]?.price) : []),
    ...as(
      "buy-back",
      soldItems(content, state).filter((id) => resaleOf(content, id) <= state.coins),
    ),
    ...as(
      "equip",
      spare.filter((id) => items[id]?.slot),
    ),
    ...as(
      "use",
      held.filter((id) => items[id]?.use),
    ),
    ...as("learn", learnable(content, state)),
    ...difficulties,
  ];
}

/** Does a legal command. */
export function obey(context: Context, { type, id }: Command): void {
  const { state, stats, events } = context;
  const { content } = context.world;
  context.changed = true;
  switch (type) {
    case "answer":
      return continueDialogue(
        context,
        openAnswers(content, state).find((answer) => answer.id === id),
      );
    case "buy": {
      const amount = priceOf(content, state, stats, state.shop ?? "", id);
      events.push({ type: "bought", id, amount });
      return applyEffects(context, [{ coins: -amount }, { give: id }]);
    }
    case "sell": {
      const amount = resaleOf(content, id);
      events.push({ type: "sold", id, amount });
      state.sold = [...(state.sold ?? []), id];
      return applyEffects(context, [{ take: id }, { coins: amount }]);
    }
    case "buy-back": {
      const amount = resaleOf(content, id);
      events.push({ type: "bought", id, amount });
      state.sold?.splice(state.sold.lastIndexOf(id), 1);
      return applyEffects(context, [{ coins: -amount }, { give: id }]);
    }
    case "use":
      return applyEffects(context, [{ take: id }, ...(entry(content.items, id).use ?? [])]);
    case "equip":
      state.worn[entry(content.items, id).slot ?? ""] = id;
      return void events.push({ type: "equipped", id, amount: 1 });
    case "difficulty":
      state.difficulty = id as Difficulty;
      return void events.push({ type, id: state.difficulty });
    case "learn":
      state.skills.push(id);
      return void events.push({ type: "learnt", id, amount: 1 });
  }
}
