/** A picture's address. The bundler decides whether that is a file or the data itself. */
declare module "*.png" {
  const url: string;
  export default url;
}

/** A font's address, likewise. */
declare module "*.woff2" {
  const url: string;
  export default url;
}

/** A style sheet's text. */
declare module "*.css?inline" {
  const css: string;
  export default css;
}
