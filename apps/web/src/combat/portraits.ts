import { TartariaError } from "@tartaria/core";
import { notices } from "../shell/notices.js";
import { replaceSheet } from "./draft.js";

const SIDE = 320;
const LIMIT = 30 * 1024 * 1024;

/** Makes a picture the portrait of the character in a place. Rejects with `invalid-image`. */
export async function takePortrait(file: File, place: number): Promise<void> {
  const image = await readPortrait(file);
  replaceSheet(place, { image }, { en: "A new portrait.", es: "Retrato nuevo." });
}

/** Gives a dropped picture to the character under it. */
export async function takeDroppedPicture(file: File, target: Element): Promise<void> {
  const sheet = target.closest<HTMLElement>("[data-place]");
  if (sheet) return takePortrait(file, Number(sheet.dataset.place));
  notices.warn({
    en: "To make a picture a portrait, drop it on a character, under Characters.",
    es: "Para usar una imagen como retrato, suéltala sobre un personaje, en Personajes.",
  });
}

// A picture cropped to a small square, as a data URL.
async function readPortrait(file: File): Promise<string> {
  const picture = file.size <= LIMIT && (await createImageBitmap(file).catch(() => undefined));
  const canvas = Object.assign(document.createElement("canvas"), { width: SIDE, height: SIDE });
  const pen = canvas.getContext("2d");
  if (!picture || !pen) {
    throw new TartariaError("invalid-image", {
      en: `${file.name} is not a picture that can be read. Try a JPEG, PNG or WebP of up to 30 MB.`,
      es: `${file.name} no es una imagen que se pueda leer. Prueba con un JPEG, PNG o WebP de hasta 30 MB.`,
    });
  }
  const { width, height } = picture;
  const side = Math.min(width, height);
  pen.fillStyle = "#2f2845";
  pen.fillRect(0, 0, SIDE, SIDE);
  pen.imageSmoothingQuality = "high";
  // In a tall picture, the face is usually above the middle.
  pen.drawImage(picture, (width - side) / 2, (height - side) / 4, side, side, 0, 0, SIDE, SIDE);
  picture.close();
  return canvas.toDataURL("image/jpeg", 0.8);
}
