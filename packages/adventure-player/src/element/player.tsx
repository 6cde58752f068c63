import type { Extensions } from "@tartaria/adventure";
import type { SavedGame } from "@tartaria/adventure/front-end";
import { TartariaError } from "@tartaria/core";
import { describeError } from "@tartaria/element-kit";
import { render } from "preact";
import { Director } from "../director.js";
import { loadSheets } from "../draw/sheets.js";
import { Saves } from "../storage/saves.js";
import { shelfFor } from "../storage/shelves.js";
import { Screen, type Showing } from "../ui/screen.js";
import { locate, type Source, type WorldInput } from "../worlds/source.js";
import { Host } from "./host.js";
import { takeSeat } from "./seats.js";

/** What an element has been told to play. */
interface Request {
  readonly input: WorldInput | null;
  readonly extensions: Extensions | undefined;
  readonly saves: string | null;
}

/** Where a world comes from, and where its saves go. */
interface Opened {
  readonly source: Source;
  readonly extensions: Extensions | undefined;
  readonly name: string;
  readonly seat: number;
}

const BAD_IMAGES = {
  en: "Some of the world's pictures cannot be used.",
  es: "No se pueden usar algunas imágenes del mundo.",
};

/** Loads worlds into an element, for as long as that is in a page. */
export class Player {
  readonly host: Host;
  private readonly root: ShadowRoot;
  private showing: Showing = {};
  private readonly life = new AbortController();
  /** Aborts when another world is asked for. */
  private opening = new AbortController();
  /** Aborts when a later load overtakes the one in progress. */
  private loading = new AbortController();
  private opened: Promise<Opened> | undefined;
  /** Resolves when the latest load has ended, well or badly. */
  private loaded: Promise<void> | undefined;
  /** The game that was on the screen before a mistake in its world took its place. */
  private interrupted: SavedGame | undefined;

  constructor(element: HTMLElement, root: ShadowRoot) {
    this.root = root;
    this.host = new Host(element, this.life.signal, (error) => this.fail(error));
    this.draw();
  }

  /** Leaves the world on the screen, and opens another. */
  open({ input, extensions, saves }: Request): Promise<void> {
    this.show({});
    this.interrupted = undefined;
    this.opening.abort();
    this.opening = new AbortController();
    const { signal: until } = this.opening;
    this.opened = locate(input, until).then((source) => {
      const name = saves ?? source.name;
      return { source, extensions, name, seat: takeSeat(`saves ${name}`, until) };
    });
    return this.reload();
  }

  /** Reads the world that is open again. The game goes on meanwhile. */
  async reload(): Promise<void> {
    this.loading.abort();
    this.loading = new AbortController();
    const { signal: until } = this.loading;
    this.loaded = this.opened
      ?.then((opened) => this.load(opened, until))
      .catch((error) => {
        if (!until.aborted) this.fail(error);
      });
    await this.loaded;
  }

  /** Plays a save file, if the world can be played. */
  async openSave(file: File): Promise<void> {
    await this.loaded;
    await this.showing.director?.openSave(file);
  }

  /** Saves, and lets go of everything. */
  close(): void {
    this.show({});
    render(null, this.root);
    for (const work of [this.loading, this.opening, this.life]) work.abort();
  }

  private async load(
    { source, extensions, name, seat }: Opened,
    until: AbortSignal,
  ): Promise<void> {
    const { host } = this;
    const { world, read } = await source.load(extensions, until);
    const sheets = await loadSheets(world, read);
    const { findings } = sheets;
    if (until.aborted) return sheets.close();
    this.interrupt({});
    const shelf = shelfFor(name, world.content.id, seat, () => host.notices.warnOfStorage());
    const director = new Director(host, new Saves(world, shelf), sheets);
    director.start(this.interrupted);
    this.interrupted = undefined;
    this.show({ director });
    const fault = new TartariaError("invalid-world", BAD_IMAGES, findings);
    if (findings.length > 0) host.notices.warn(describeError(fault), findings);
    host.tell("adventure-load", { world, findings });
  }

  private fail(error: unknown): void {
    this.interrupt({ problem: describeError(error) });
    this.host.tell("adventure-error", { error });
  }

  private interrupt(showing: Showing): void {
    this.interrupted = this.showing.director?.playing ?? this.interrupted;
    this.show(showing);
  }

  // It draws at once, so that a game has stopped and saved before the next one reads its saves.
  private show(showing: Showing): void {
    const { director } = this.showing;
    this.showing = showing;
    if (!this.life.signal.aborted) this.draw();
    director?.sheets.close();
    if (director) this.host.notices.clear();
  }

  private draw(): void {
    render(<Screen host={this.host} showing={this.showing} />, this.root);
  }
}
