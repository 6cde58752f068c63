import { type Language, printableLines } from "@tartaria/core";
import { readableText } from "./matches.js";
import type { LogRecord } from "./record.js";

/** The forms that a log can be exported in. Only `json` can be imported again. */
export const EXPORT_FORMATS = ["text", "json", "csv", "html"] as const;

/** One of {@link EXPORT_FORMATS}. */
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

interface Layout {
  readonly start: (language: Language) => string;
  readonly item: (record: LogRecord) => string;
  readonly between: string;
  readonly end: string;
}

const CSV_COLUMNS = ["id", "game", "time", "summary", "text"] as const;

const LAYOUTS: Readonly<Record<ExportFormat, Layout>> = {
  text: {
    start: () => "",
    item: ({ id, game, time, text }) =>
      `### ${id} ${game} ${time}\n${printableLines(text)}${text.endsWith("\n") ? "" : "\n"}`,
    between: "\n",
    end: "",
  },
  // A record a line, so that an export of any size can be imported as a stream.
  // It is all ASCII, which no shell's redirection can garble.
  json: {
    start: () => "[",
    item: (record) => `\n${JSON.stringify(record).replace(/[\x7f-\uffff]/g, escapeUnit)}`,
    between: ",",
    end: "\n]\n",
  },
  // Without the byte-order mark, Excel misreads every accent.
  csv: {
    start: () => `\ufeff${csvRow([...CSV_COLUMNS])}`,
    item: (record) => csvRow(CSV_COLUMNS.map((column) => printableLines(record[column]))),
    between: "",
    end: "",
  },
  html: { start: htmlStart, item: htmlArticle, between: "", end: "</body>\n</html>\n" },
};

/**
 * Streams records as the pieces of one file. Players' text stays text in all of them: it cannot
 * become markup in a page, a formula in a spreadsheet or a command to a terminal.
 */
export async function* exportRecords(
  records: AsyncIterable<LogRecord> | Iterable<LogRecord>,
  format: ExportFormat,
  language: Language = "en",
): AsyncGenerator<string> {
  const layout = LAYOUTS[format];
  let first = true;
  for await (const record of records) {
    // JSON is for going on elsewhere, so it alone holds an unfinished match whole.
    const shown = format === "json" ? record : { ...record, text: readableText(record, language) };
    yield (first ? layout.start(language) : layout.between) + layout.item(shown);
    first = false;
  }
  yield (first ? layout.start(language) : "") + layout.end;
}

function escapeUnit(unit: string): string {
  return `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

// An apostrophe keeps a spreadsheet from running a cell as a formula.
function csvRow(cells: string[]): string {
  const texts = cells.map((cell) => (/^\s*[=+\-@]/.test(cell) ? `'${cell}` : cell));
  return `${texts.map((text) => `"${text.replaceAll('"', '""')}"`).join(",")}\r\n`;
}

function htmlStart(language: Language): string {
  const title = { en: "Tartaria: the log", es: "Tartaria: el registro" }[language];
  return `<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>
:root { color-scheme: light dark }
body { font: 1rem/1.5 system-ui, sans-serif; max-width: 56rem; margin: 2rem auto; padding: 0 1rem }
article { border-top: 1px solid #8888 }
h2 { font-size: 1.1rem; margin-bottom: 0 }
pre { overflow-x: auto; line-height: 1.2 }
</style>
</head>
<body>
<h1>${title}</h1>
`;
}

function htmlArticle(record: LogRecord): string {
  const [id, game, time, summary, text] = CSV_COLUMNS.map((column) => escapeHtml(record[column]));
  return `<article id="${id}">
<h2>${summary}</h2>
<p>${game} · <time>${time}</time> · <code>${id}</code></p>
<pre>
${text}</pre>
</article>
`;
}

function escapeHtml(text: string): string {
  const entities: Record<string, string> = {
    "&": "&amp;",
    "<": "&lt;",
    ">": "&gt;",
    '"': "&quot;",
  };
  return printableLines(text).replace(/[&<>"]/g, (sign) => entities[sign] ?? sign);
}
