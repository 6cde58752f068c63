import { describeError, LanguageContext, NoticeBoard } from "@tartaria/element-kit";
import type { ComponentType, JSX } from "preact";
import { useEffect, useErrorBoundary, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Home } from "../home/home.js";
import { DeadEnd } from "./dead-end.js";
import { DropZone } from "./drop-zone.js";
import { Header, PLACES } from "./header.js";
import { language, say } from "./language.js";
import { notices } from "./notices.js";
import { isFirstRoute, route } from "./router.js";
import { pageTitle } from "./title.js";

type Load = () => Promise<{ readonly default: ComponentType }>;

/** Each folder with a `page.tsx` is a place, whose routes start with the folder's name. */
const PAGES = import.meta.glob<Awaited<ReturnType<Load>>>(["../*/page.tsx", "!../shell/*"]);

/** The whole site: its header, the page of the route, and any notices. */
export function App(): JSX.Element {
  const [place = ""] = route.value;
  const main = useRef<HTMLElement>(null);
  const name = pageTitle.value ?? PLACES.find(({ path }) => path === place)?.name;
  const title = name ? `${say(name)} · Tartaria` : "Tartaria";
  const lang = language.value;
  useLayoutEffect(() => {
    document.title = title;
    document.documentElement.lang = lang;
  }, [title, lang]);
  useLayoutEffect(() => {
    if (isFirstRoute()) return;
    notices.clear();
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [place]);
  return (
    <LanguageContext.Provider value={lang}>
      <Header place={place} />
      <main ref={main} tabIndex={-1}>
        {place === "" ? <Home /> : <LazyPage key={place} load={PAGES[`../${place}/page.tsx`]} />}
      </main>
      <DropZone />
      <aside aria-label={say({ en: "Notices", es: "Avisos" })}>
        <NoticeBoard of={notices} room={document.documentElement} />
      </aside>
    </LanguageContext.Provider>
  );
}

function LazyPage({ load }: { readonly load: Load | undefined }): JSX.Element {
  const [loaded, setLoaded] = useState<Awaited<ReturnType<Load>> | "failed">();
  const [fault] = useErrorBoundary((error) => reportError(error));
  useEffect(() => void load?.().then(setLoaded, () => setLoaded("failed")), [load]);
  if (!load)
    return <DeadEnd text={{ en: "There is no such page.", es: "Esta página no existe." }} />;
  if (fault) return <DeadEnd text={describeError(fault)} />;
  if (loaded === "failed") {
    const text = {
      en: "This page could not be loaded. Check the connection, and reload.",
      es: "No se pudo cargar esta página. Comprueba la conexión y recarga.",
    };
    return <DeadEnd text={text} />;
  }
  if (loaded) return <loaded.default />;
  return <p class="loading">{say({ en: "Loading…", es: "Cargando…" })}</p>;
}
