import type { Extensions } from "@tartaria/adventure";
import {
  adoptStyles,
  BaseElement,
  reflectAttributes,
  shadowOf,
  takeEarlyProperties,
  writeAttribute,
} from "@tartaria/element-kit";
import css from "../ui/styles.css?inline";
import type { WorldInput } from "../worlds/source.js";
import { Player } from "./player.js";

const PROPERTIES = ["world", "extensions", "saves", "demo", "exit", "fullpage"];
// The kit is not published, so the package's types must not name it.
const Base: typeof HTMLElement = BaseElement;

/**
 * `<tartaria-adventure>`. It plays while it is in a page, in the language of the nearest `lang`.
 * When it is removed, it saves the game and lets go of all that it held.
 */
export class AdventureElement extends Base {
  /** @internal */
  static readonly observedAttributes = ["world", "saves", "demo", "exit"];

  #world: WorldInput | null = null;
  #extensions: Extensions | undefined;
  #player: Player | undefined;
  /** The world that is about to be opened. */
  #opening: Promise<void> | undefined;

  /**
   * The world to play: the URL of its `world.json`, of its folder (ending in `/`) or of its zip, or
   * else the zip itself. Without one, it is Tartaria. The attribute reflects a URL.
   */
  get world(): WorldInput | null {
    return this.#world;
  }

  set world(world: WorldInput | null | undefined) {
    if ((world || null) === this.#world) return;
    const isAddress = typeof world === "string" || world instanceof URL;
    writeAttribute(this, "world", isAddress ? String(world) : null);
    this.#world = world || null;
    this.#open();
  }

  /** The kinds of attack that the world needs beside the built-in ones. */
  get extensions(): Extensions | undefined {
    return this.#extensions;
  }

  set extensions(extensions: Extensions | undefined) {
    if ((extensions || undefined) === this.#extensions) return;
    this.#extensions = extensions || undefined;
    this.#open();
  }

  /**
   * The name that saves are kept under. Without one, it is the world's URL, or the hash of its zip.
   * Give a new version of a world its old name, and its players keep their games.
   */
  declare saves: string | null;

  /** The seed of a game for the bot to play. */
  declare demo: string | null;

  /** The label of one more button on the title, which sends `adventure-exit`. */
  declare exit: string | null;

  /** Whether the game is what the page is for. It is then as tall as the window, and has the keys without a click. */
  declare fullpage: boolean;

  static {
    reflectAttributes(AdventureElement.prototype, {
      texts: ["saves", "demo", "exit"],
      flags: ["fullpage"],
    });
  }

  /**
   * Reads the world again, and goes on with the hero where he stood. It never rejects: a mistake is
   * shown in the element, and the next good reload goes on from the same spot.
   */
  async reload(): Promise<void> {
    await (this.#opening ?? this.#player?.reload());
  }

  /**
   * Plays a save file, once the world is ready. The player is asked first if that would replace the only
   * copy of the autosave. It never rejects: the element tells what is wrong with the file.
   */
  async openSave(file: File): Promise<void> {
    await this.#opening;
    await this.#player?.openSave(file);
  }

  /** @internal */
  connectedCallback(): void {
    takeEarlyProperties(this, PROPERTIES);
    if (!this.isConnected || this.#player) return;
    const root = shadowOf(this);
    adoptStyles(root, css);
    this.#player = new Player(this, root);
    this.#open();
  }

  /** @internal */
  disconnectedCallback(): void {
    const player = this.#player;
    this.#player = undefined;
    player?.close();
  }

  /** @internal */
  attributeChangedCallback(name: string, before: string | null, now: string | null): void {
    if (now === before) return;
    if (name === "world") this.#world = now || null;
    if (name === "world" || name === "saves") this.#open();
    else this.#player?.host.readAttributes();
  }

  // It waits for the script that is running, so that several changes open one world.
  #open(): void {
    this.#opening ??= Promise.resolve().then(() => {
      this.#opening = undefined;
      const [input, extensions] = [this.#world, this.#extensions];
      return this.#player?.open({ input, extensions, saves: this.saves || null });
    });
  }
}
