/**
 * A sprite sheet: the path of a PNG from the world's folder. Its rows are poses, and its columns the
 * frames of each. Unless `frame` gives its width and height, a frame is as large as a tile of the map
 * where the game starts, and an icon is the whole image.
 */
export type Sprite =
  string | { readonly image: string; readonly frame?: readonly [number, number] };
