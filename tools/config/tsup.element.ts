import { readFileSync, writeFileSync } from "node:fs";
import { relative, resolve } from "node:path";
import { type BuildOptions, build, type Plugin } from "esbuild";
import type { Options } from "tsup";
import { makeNotices } from "../scripts/notices.mjs";
import { ICONS_NOTICE, iconModule } from "./icons.js";
import { library } from "./tsup.library.js";

/** What a package of custom elements builds. */
interface ElementPackage {
  /** The entry points of its library. */
  readonly entry: string[];
  /** Its self-contained scripts: each one's name in `dist`, without `.js`, and its source. */
  readonly script: Record<string, string>;
  /** Files with the licences of its art and fonts, which no import leads to. */
  readonly licences?: string[];
}

const INLINE = /\?inline$/;
const ICON = /^icon:/;
const LOADERS = { ".png": "dataurl", ".woff2": "dataurl" } as const;

/**
 * How a package of custom elements is built: as a library, and as scripts that need no bundler,
 * with the licences of all that they hold.
 *
 * An import that ends in `?inline` is text: a style sheet, as in Vite, or a worker's whole script.
 */
export function element({ entry, script, licences = [] }: ElementPackage): Options {
  const bundled = new Set<string>();
  const texts = new Map<string, Promise<string>>();
  const bundle = async (options: BuildOptions): Promise<string> => {
    const { metafile, outputFiles } = await build({
      loader: LOADERS,
      bundle: true,
      minify: true,
      format: "iife",
      target: "es2023",
      conditions: ["@tartaria/source"],
      plugins: [inline],
      ...options,
      metafile: true,
    });
    for (const { inputs } of Object.values(metafile.outputs)) {
      for (const [path, { bytesInOutput }] of Object.entries(inputs)) {
        if (bytesInOutput > 0) bundled.add(path);
      }
    }
    return outputFiles?.[0]?.text ?? "";
  };
  const inline: Plugin = {
    name: "inline",
    setup({ onResolve, onLoad }) {
      onResolve({ filter: ICON }, ({ path }) => ({ path, namespace: "icon" }));
      onLoad({ filter: ICON, namespace: "icon" }, ({ path }) => ({ contents: iconModule(path) }));
      onResolve({ filter: INLINE }, ({ path, resolveDir }) => ({
        // A relative name keeps the builder's folders out of the output.
        path: relative(".", resolve(resolveDir, path)),
        namespace: "inline",
      }));
      onLoad({ filter: INLINE, namespace: "inline" }, async ({ path }) => {
        const entryPoints = [`./${path.replace(INLINE, "")}`];
        if (!texts.has(path)) texts.set(path, bundle({ entryPoints, write: false }));
        return { contents: await texts.get(path), loader: "text" };
      });
    },
  };
  const asLibrary = library(entry);
  return {
    ...asLibrary,
    // The libraries that it bundles are read as sources, so it waits for no other build.
    esbuildOptions(options, context) {
      asLibrary.esbuildOptions?.(options, context);
      options.conditions = ["@tartaria/source"];
    },
    loader: LOADERS,
    esbuildPlugins: [inline],
    async onSuccess() {
      const banner = { js: "/*! Tartaria, MIT licensed. See THIRD-PARTY-NOTICES.txt. */" };
      await bundle({ entryPoints: script, outdir: "dist", banner });
      const others = licences.map((path) => readFileSync(path, "utf8"));
      if ([...bundled].some((path) => ICON.test(path))) others.push(ICONS_NOTICE);
      const preface = "The files of this package include the following.";
      writeFileSync("dist/THIRD-PARTY-NOTICES.txt", makeNotices(preface, bundled, others));
    },
  };
}
