// Reads a stranger's XML within bounds of time, memory and stack.
import { parseXml, type XmlElement } from "@rgrove/parse-xml";
import { because, type Cause, fieldsOf, quote, type TartariaError } from "@tartaria/core";
import { ErrorKind, earlyEnd, placeInText } from "@tartaria/core/engine";

const MEGABYTES = 32;
const DEEPEST = 100;
const MOST_NODES = 1_000_000;

const INVALID_XML = new ErrorKind("invalid-xml", {
  en: "This XML cannot be read.",
  es: "No se puede leer este XML.",
});
const TOO_LARGE = new ErrorKind("too-large", {
  en: "The XML is too large.",
  es: "El XML es demasiado grande.",
});

/** The marks that give XML its structure. What may hide other marks within it is matched whole. */
const MARKS = new RegExp(
  [
    /<!--.*?(?:-->|$)/,
    /<!\[CDATA\[.*?(?:\]\]>|$)/,
    /<\?.*?(?:\?>|$)/,
    // An old Tiled names its DTD, which is never fetched. Any other DOCTYPE matches as the bare word.
    /<!DOCTYPE(?:[^<>["']*(?:"[^<>"]*"\s*){0,2}>)?/,
    /=\s*(?:"[^<"]*|'[^<']*)/,
    /<\/?|\/?>|&/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "gs",
);

/** The root element of a text. Throws `invalid-xml` or `too-large`, with the line and column. */
export function readXml(saved: string): XmlElement {
  const leftOpen = checkLimits(saved);
  // The parser would copy a whole layer for each line of it that ends as on Windows.
  // It also refuses a declaration that comes after a blank line.
  const text = saved.replace(/\r\n?/g, "\n").replace(/^(\s+)<\?xml .*?\?>/, "$1");
  try {
    // The parser refuses a document with no root.
    return parseXml(text).root as XmlElement;
  } catch (error) {
    const { pos } = fieldsOf(error);
    if (typeof pos !== "number") throw error;
    // The parser counts a character such as an emoji once, and a string counts it twice.
    let index = pos;
    for (const wide of text.matchAll(/[^\0-\uffff]/gu)) if (wide.index < index) index++;
    const isCutShort = leftOpen > 0 && !text.includes(">", index);
    if (isCutShort) throw faultAt(INVALID_XML, text, text.length, earlyEnd());
    throw faultAt(INVALID_XML, text, index, malformed(text.slice(index)));
  }
}

// It goes before the parser, which would fill the heap or the stack. It gives the number of elements left open.
function checkLimits(text: string): number {
  if (text.length > MEGABYTES * 2 ** 20) {
    throw TOO_LARGE.because("", "xml-too-long", {
      en: "XML may have {limit} MB. In Tiled's Map Properties, set Tile Layer Format to Base64 (zlib compressed)",
      es: "el XML puede tener {limit} MB. En las propiedades del mapa de Tiled, pon el formato de capa (Tile Layer Format) en Base64 (zlib)",
      values: { limit: MEGABYTES },
    });
  }
  let [depth, nodes, isInTag] = [0, 0, false];
  for (const { 0: mark, index } of text.matchAll(MARKS)) {
    if (mark === "<!DOCTYPE") throw faultAt(INVALID_XML, text, index, ownEntities());
    if (mark === "<") depth++;
    if (mark === "</" || (mark === "/>" && isInTag)) depth--;
    // A tag's end is not counted apart from its start.
    const isEnd: boolean = isInTag && (mark === ">" || mark === "/>");
    if (!mark.startsWith("=") && mark !== "&") isInTag = mark === "<" || mark === "</";
    if (depth > DEEPEST) throw faultAt(TOO_LARGE, text, index, tooDeep());
    if (!isEnd && ++nodes > MOST_NODES) throw faultAt(TOO_LARGE, text, index, tooManyNodes());
  }
  return depth;
}

function faultAt(kind: ErrorKind, text: string, index: number, cause: Cause): TartariaError {
  return kind.with([{ ...placeInText(text, index), ...cause }]);
}

function malformed(rest: string): Cause {
  return because("malformed-xml", {
    en: "the XML is damaged at {found}; look there for a tag or a quote that is not closed, a repeated attribute, or a stray & or <",
    es: "el XML está dañado en {found}; busca ahí una etiqueta o una comilla sin cerrar, un atributo repetido, o un & o un < suelto",
    values: { found: quote(rest.trimStart().split("\n", 1)[0]) },
  });
}

function ownEntities(): Cause {
  return because("own-entities", {
    en: "a DOCTYPE with entities or other declarations of its own is not read. Remove it; Tiled writes none",
    es: "no se lee un DOCTYPE con entidades u otras declaraciones propias. Quítalo; Tiled no las escribe",
  });
}

function tooDeep(): Cause {
  return because("xml-too-deep", {
    en: "elements may nest {limit} levels deep",
    es: "los elementos pueden anidarse hasta {limit} niveles",
    values: { limit: DEEPEST },
  });
}

function tooManyNodes(): Cause {
  return because("too-many-nodes", {
    en: "XML may have {limit} tags and attributes. In Tiled's Map Properties, set Tile Layer Format to CSV, or divide the map",
    es: "el XML puede tener {limit} etiquetas y atributos. En las propiedades del mapa de Tiled, pon el formato de capa (Tile Layer Format) en CSV, o divide el mapa",
    values: { limit: MOST_NODES },
  });
}
