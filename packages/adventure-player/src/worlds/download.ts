import { ARCHIVE_LIMITS } from "@tartaria/adventure/archive";
import { type Localized, problemsOf, TartariaError } from "@tartaria/core";

const MEGABYTES = ARCHIVE_LIMITS.bytes / 2 ** 20;
const NO_SUCH_FILE: Localized = { en: "there is no such file", es: "no existe ese archivo" };
const UNREACHABLE: Localized = {
  en: "it could not be fetched. Check the connection, that its host lets this page read it, and the connect-src of any content security policy",
  es: "no se pudo descargar. Comprueba la conexión, que su servidor deja que esta página lo lea, y el connect-src de la política de seguridad de contenido, si la hay",
};

/** Fetches one world's files. Together they have the limits of a zip, which are checked as they arrive. */
export class Download {
  private readonly until: AbortSignal;
  private files = 0;
  private bytes = 0;

  constructor(until: AbortSignal) {
    this.until = until;
  }

  /** A zip, whose address the page chose. Throws `unreadable-file` or `too-large`. */
  async zip(url: URL): Promise<Uint8Array> {
    try {
      return await this.fetch(url, "follow");
    } catch (error) {
      if (!(error instanceof TartariaError) || error.code === "too-large") throw error;
      const summary = { en: "The world cannot be read.", es: "No se puede leer el mundo." };
      const path = url.protocol === "data:" ? url.protocol : url.href;
      throw new TartariaError(
        error.code,
        summary,
        problemsOf(error).map((one) => ({ ...one, path })),
      );
    }
  }

  /** A file that the world chose. A redirect is refused, since it could lead out of its folder. */
  file(url: URL): Promise<Uint8Array> {
    return this.fetch(url, "error");
  }

  private async fetch(url: URL, redirect: RequestRedirect): Promise<Uint8Array> {
    if (++this.files > ARCHIVE_LIMITS.files) throw tooLarge();
    const count = new TransformStream<Uint8Array, Uint8Array>({
      transform: (chunk, stream) => {
        this.bytes += chunk.length;
        if (this.bytes > ARCHIVE_LIMITS.bytes) stream.error(tooLarge());
        else stream.enqueue(chunk);
      },
    });
    try {
      // The host is always asked whether the file has changed, so that one version is read whole.
      const response = await fetch(url, { redirect, cache: "no-cache", signal: this.until });
      if (!response.ok) throw new TartariaError("unreadable-file", describeStatus(response.status));
      return new Uint8Array(await new Response(response.body?.pipeThrough(count)).arrayBuffer());
    } catch (error) {
      if (this.bytes > ARCHIVE_LIMITS.bytes) throw tooLarge();
      throw error instanceof TartariaError
        ? error
        : new TartariaError("unreadable-file", UNREACHABLE);
    }
  }
}

/** A zip's bytes. Throws `too-large` before reading any. */
export async function readBlob(zip: Blob): Promise<Uint8Array> {
  if (zip.size > ARCHIVE_LIMITS.bytes) throw tooLarge();
  return new Uint8Array(await zip.arrayBuffer());
}

function describeStatus(status: number): Localized {
  if (status === 404) return NO_SUCH_FILE;
  return { en: `its host answered ${status}`, es: `su servidor ha respondido ${status}` };
}

function tooLarge(): TartariaError {
  return new TartariaError("too-large", {
    en: `The world is past its limit of ${MEGABYTES} MB in ${ARCHIVE_LIMITS.files} files.`,
    es: `El mundo supera su límite de ${MEGABYTES} MB en ${ARCHIVE_LIMITS.files} archivos.`,
  });
}
