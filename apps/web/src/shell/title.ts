import { signal } from "@preact/signals";
import type { Localized } from "@tartaria/core";
import { useEffect } from "preact/hooks";

/** What the tab's title says in place of the page's usual name, if anything. */
export const pageTitle = signal<Localized | undefined>(undefined);

/** Sets the tab's title for as long as a component is on the page. */
export function usePageTitle({ en, es }: Localized): void {
  useEffect(() => {
    pageTitle.value = { en, es };
    return () => {
      pageTitle.value = undefined;
    };
  }, [en, es]);
}
