import type { Plugin } from "vite";

const POLICY = [
  "default-src 'self'",
  "img-src * data: blob:",
  "connect-src 'self' https://randomuser.me",
  "style-src 'self' 'unsafe-inline'",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
];

/** Has the browser refuse every other host, except for portraits and online names. */
export function contentPolicy(): Plugin {
  const attrs = { "http-equiv": "Content-Security-Policy", content: POLICY.join("; ") };
  return {
    name: "tartaria:content-policy",
    // Hot reload needs a socket.
    apply: "build",
    transformIndexHtml: () => [{ tag: "meta", attrs, injectTo: "head-prepend" }],
  };
}
