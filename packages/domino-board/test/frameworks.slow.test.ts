// The three elements, as frameworks set them.
import { fileURLToPath } from "node:url";
import type { TableState } from "@tartaria/domino";
import { build } from "esbuild";
import ts from "typescript";
import { expect, test } from "vitest";
import { button, eventually } from "../../../apps/web/test/actions.js";
import { browserTest } from "../../../apps/web/test/browser.js";
import { openHost } from "./hosts.js";
import { LIT, makeMove } from "./pages.js";

const HERE = fileURLToPath(new URL(".", import.meta.url));
const RULES = { extends: "block", set: { hand: 4 } };

// React 18 turns every value into an attribute's text, so it is given the rules as JSON.
const react = (rules: string) => `
  import { createRoot } from "react-dom/client";
  const root = createRoot(document.querySelector("main"));
  window.show = (watch) => root.render(<>
    <tartaria-domino watch={watch} fullpage={false} aids={false} rules={${rules}}
      players={["Ana", "Beto"]} seed={0} pace={watch ? 10000 : 0} />
    <tartaria-adventure fullpage={false} exit="Leave" />
  </>);`;
const VUE = `
  import { createApp, ref } from "vue/dist/vue.esm-browser.js";
  const watch = ref(false);
  const app = createApp({
    setup: () => ({ watch, rules: ${JSON.stringify(RULES)} }),
    template: \`<tartaria-domino :watch="watch" :fullpage="false" :aids="false" :rules="rules"
      :players="['Ana', 'Beto']" :seed="0" :pace="watch ? 10000 : 0" />
      <tartaria-adventure :fullpage="false" exit="Leave" />\`,
  });
  app.config.compilerOptions.isCustomElement = (tag) => tag.startsWith("tartaria-");
  app.mount("main");
  window.show = (value) => (watch.value = value);`;

browserTest.for([
  ["React 19", react(JSON.stringify(RULES)), {}],
  [
    "React 18",
    react(`'${JSON.stringify(RULES)}'`),
    { react: "react-18", "react-dom": "react-dom-18" },
  ],
  ["Vue", VUE, {}],
] as const)(
  "in %s, false is off, and rules and names arrive whole",
  async ([, contents, alias]) => {
    const { outputFiles } = await build({
      stdin: { contents, loader: "jsx", resolveDir: HERE },
      absWorkingDir: HERE,
      tsconfigRaw: {},
      jsx: "automatic",
      bundle: true,
      write: false,
      alias,
    });
    const page = await openHost("<main></main>", { script: outputFiles[0]!.text });
    const game = page.locator("tartaria-domino");
    const snapshot = () =>
      game.evaluate((element: HTMLElementTagNameMap["tartaria-domino"]) => element.snapshot);
    await page.evaluate("show(false)");
    await page.locator(LIT).first().waitFor();
    const begun = await snapshot();
    expect(begun?.setup).toMatchObject({
      seed: "0",
      players: ["Ana", "Beto"],
      rules: { set: { hand: 4 } },
    });
    expect(await page.locator(".plaque .tiles.open").count()).toBe(0);
    expect(await button(page, "Hint").count()).toBe(0);
    await button(page, "Leave").waitFor();
    for (const element of [game, page.locator("tartaria-adventure")])
      expect((await element.boundingBox())?.height).toBe(600);

    await page.evaluate("show(false)");
    await makeMove(game);
    await page.evaluate("show(true)");
    await page.locator(".plaque .tiles.open").waitFor();
  },
);

browserTest("in Preact, which clears a property with an empty text, no hand is shown", async () => {
  const contents = `
    import { h, render } from "preact";
    window.show = (watch) => render(h("tartaria-domino", { watch, pace: 10000 }), document.body);`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: HERE },
    bundle: true,
    write: false,
  });
  const page = await openHost("", { script: outputFiles[0]!.text });
  await page.evaluate("show(true)");
  await page.locator(".plaque .tiles.open").first().waitFor();
  await page.evaluate("show(undefined)");
  expect(await page.locator("tartaria-domino").getAttribute("watch")).toBeNull();
  await eventually(() => page.locator(".plaque .tiles.open").count()).toBe(0);
});

browserTest("every attribute has a property, and each follows the other", async () => {
  const page = await openHost("");
  const flags = { fullpage: [true, "", true] };
  const elements = {
    "tartaria-domino": {
      ...flags,
      watch: [true, "", true],
      rules: [RULES, JSON.stringify(RULES)],
      players: [["Ana, Jr.", "Beto"], '["Ana, Jr.","Beto"]'],
      seed: [0, "0"],
      hands: [2, "2"],
      target: [50, "50"],
      bots: ["Greedy", "Greedy"],
      pace: [0, "0"],
      aids: ["off", "off"],
    },
    "tartaria-board": { ...flags, seat: [1, "1", 1], open: ["all", "all"] },
    "tartaria-adventure": {
      ...flags,
      world: ["a.zip", "a.zip"],
      saves: ["mine", "mine"],
      demo: [0, "0"],
      exit: ["Leave", "Leave"],
    },
  };
  for (const [tag, cases] of Object.entries(elements)) {
    const observed = await page.evaluate(`customElements.get("${tag}").observedAttributes`);
    expect(Object.keys(cases)).toEqual(expect.arrayContaining(observed as string[]));
    for (const [name, [value, text, read = text]] of Object.entries(cases)) {
      const seen = await page.evaluate(`{
        const [one, other] = [0, 1].map(() => document.createElement("${tag}"));
        one.${name} = ${JSON.stringify(value)};
        other.setAttribute("${name}", ${JSON.stringify(text)});
        const written = one.getAttribute("${name}");
        one.${name} = null;
        [written, other.${name}, one.hasAttribute("${name}")];
      }`);
      expect(seen, `${tag} ${name}`).toEqual([text, read, false]);
    }
  }
  // In a template an element is not yet defined, as on a page whose script comes late.
  await page.evaluate(`{
    const template = document.createElement("template");
    template.innerHTML = '<tartaria-domino id="late"></tartaria-domino><tartaria-domino rules="[object Object]">';
    Object.assign(template.content.firstChild, { rules: "block", players: ["Ana, Jr.", "Beto"], bots: "Greedy" });
    document.body.append(template.content);
  }`);
  await eventually(() => page.evaluate("late.snapshot?.setup.players")).toEqual([
    "Ana, Jr.",
    "Beto",
  ]);
  await page.locator(`#late ${LIT}`).first().waitFor();
  expect(await page.getByRole("alert").innerText()).toMatch(/rules: .*JSON\.stringify/);
});

browserTest(
  "through redeals and exchanges, the board holds the person's tiles and no other's",
  async () => {
    const page = await openHost("", {
      script: `window.shown = [];
      document.body.innerHTML = '<tartaria-domino rules="shuffle" watch="false" seed="3" hands="1" pace="0">';
      addEventListener("domino-event", ({ target, detail }) =>
        setTimeout(() => shown.push([detail.event.type, target.shadowRoot.querySelector("tartaria-board")?.state])));`,
    });
    while (await makeMove(page.locator("tartaria-domino")));
    const shown = await page.evaluate<[string, TableState | undefined][]>("shown");
    expect(shown.map(([type]) => type)).toContain("exchange");
    const inPlay = shown.flatMap(([, state]) => (state && !state.handOver ? [state.hands] : []));
    expect(inPlay.flatMap((hands) => hands[0]).filter(Boolean)).not.toEqual([]);
    expect(inPlay.flatMap((hands) => hands.slice(1).flat()).filter(Boolean)).toEqual([]);
  },
);

test("the built types let React's JSX have the elements, and refuse a wrong value", () => {
  const path = `${HERE}page.tsx`.replaceAll("\\", "/");
  const source = `
    import type {} from "@tartaria/domino-board/react";
    import type {} from "../../adventure-player/dist/react.js";
    declare const snapshot: import("@tartaria/domino").Snapshot;
    export const page = <>
      <tartaria-domino rules={{ extends: "block" }} watch={false} pace={0} className="game"
        ref={(game) => game?.restart()} ondomino-end={({ detail }) => detail.outcome.winner} />
      <tartaria-board seat={1} open="all" ondomino-move={({ detail }) => detail.actions}>Wait</tartaria-board>
      <tartaria-adventure world={new Blob()} fullpage onadventure-save={({ detail }) => detail.slot} />
      <tartaria-domino-review snapshot={snapshot} moves={[]} people={[0]} />
      <tartaria-domino-rules ref={(form) => void form?.finish()} ondomino-draft={({ detail }) => detail.draft.name} />
      <tartaria-domino-hand rules="block" ondomino-review={({ detail }) => detail.snapshot} />
      <tartaria-domino-scores caption={3} />
      <tartaria-domino watch={3} />
      <tartaria-board open="some" />
      <tartaria-adventure fullpage={3} />
    </>;`;
  const options = {
    strict: true,
    types: [],
    skipLibCheck: true,
    jsx: ts.JsxEmit.ReactJSX,
    module: ts.ModuleKind.Preserve,
  };
  const host = ts.createCompilerHost(options);
  host.readFile = (file) => (file === path ? source : ts.sys.readFile(file));
  const faults = ts.getPreEmitDiagnostics(ts.createProgram([path], options, host));
  const words = faults.map(({ start = 0, length = 0, file, messageText }) =>
    file?.fileName === path
      ? source.slice(start, start + length)
      : `${file?.fileName}: ${ts.flattenDiagnosticMessageText(messageText, " ")}`,
  );
  expect(words).toEqual(["caption", "watch", "open", "fullpage"]);
});
