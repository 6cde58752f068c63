/** A rectangle, as a canvas takes it. */
export type Box = readonly [x: number, y: number, width: number, height: number];

/** A canvas of a size, to draw on. */
export function surface(
  width: number,
  height: number,
  canvas = document.createElement("canvas"),
): CanvasRenderingContext2D {
  const context = Object.assign(canvas, { width, height }).getContext("2d");
  if (!context) throw new Error("The browser gave no canvas to draw on.");
  setSmoothing(context, false);
  return context;
}

/** A canvas whose pixels will be read, and which is therefore kept off the graphics card. */
export function readableSurface(width: number, height: number): CanvasRenderingContext2D {
  const canvas = document.createElement("canvas");
  canvas.getContext("2d", { willReadFrequently: true });
  return surface(width, height, canvas);
}

/** Frees a canvas's pixels now, and not at some later collection. */
export function release(canvas: HTMLCanvasElement): void {
  canvas.width = 0;
}

/** Pixel art is enlarged with hard edges, but would lose its thin lines if it were shrunk so. */
export function setSmoothing(context: CanvasRenderingContext2D, shrinks: boolean): void {
  context.imageSmoothingEnabled = shrinks;
  if (shrinks) context.imageSmoothingQuality = "medium";
}
