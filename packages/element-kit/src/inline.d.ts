/** A style sheet, or a worker's whole script, as text. See `tsup.element.ts`. */
declare module "*?inline" {
  const text: string;
  export default text;
}
