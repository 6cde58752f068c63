/** An icon of game-icons.net, as an SVG path in a square of 512. See `tools/config/icons.ts`. */
declare module "icon:*" {
  const outline: string;
  export default outline;
}
