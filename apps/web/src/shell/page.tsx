import type { Localized } from "@tartaria/core";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { PLACES } from "./header.js";
import { say } from "./language.js";
import { route } from "./router.js";

interface PageProps {
  /** The page's parts, each with the rest of its route. */
  readonly tabs?: readonly (readonly [path: string, name: Localized])[];
  readonly children: ComponentChildren;
}

/** The frame of a page: its title, and the tabs of its parts. */
export function Page({ tabs, children }: PageProps): JSX.Element {
  const [place, part = ""] = route.value;
  const name = PLACES.find(({ path }) => path === place)?.name;
  useLayoutEffect(() => void scrollTo(0, 0), [part]);
  return (
    <div class="page">
      <div class="page-head">
        <h1 class={tabs && "wide-only"}>{name && say(name)}</h1>
        {tabs && (
          <nav class="tabs" data-keep-clear aria-label={name && say(name)}>
            {tabs.map(([path, label]) => (
              <a
                key={label.en}
                href={`#/${place}${path && `/${path}`}`}
                aria-current={path.split("/")[0] === part ? "page" : undefined}
              >
                {say(label)}
              </a>
            ))}
          </nav>
        )}
      </div>
      {children}
    </div>
  );
}
