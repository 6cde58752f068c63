import type { JSX } from "preact";

const BLADES = Array.from({ length: 21 }, (_, place) => ({
  angle: (place - 10) * 7.5,
  length: 128 - Math.abs(place - 10) * 4.5 + (place % 2) * 12,
})).sort((one, other) => ((other.angle / 7.5) ** 2 % 2) - ((one.angle / 7.5) ** 2 % 2));

/** The Iron Throne: a seat before a fan of swords. */
export function Throne(): JSX.Element {
  return (
    <svg class="throne" viewBox="-110 0 220 220" aria-hidden="true">
      <g stroke="#17131f" stroke-width="1.2" stroke-linejoin="round">
        {BLADES.map(({ angle, length }) => (
          <g key={angle} transform={`translate(0 140) rotate(${angle})`}>
            <path d={`M-5 0V${14 - length}l5-14 5 14V0z`} fill="#717a8e" />
            <path d={`M0 0V${-length}l5 14V0z`} fill="#aab3c4" stroke="none" />
            <path d={`M-9 ${-length * 0.56}h18v4h-18z`} fill="#c9992f" />
          </g>
        ))}
        <path d="M-32 160V92Q-32 66 0 54q32 12 32 38v68z" fill="#3b4052" />
        <path d="M-23 160V94Q-23 75 0 65q23 10 23 29v66z" fill="#8c2f39" />
        <path d="M-44 158h88v36h-88z" fill="#3b4052" />
        <path d="M-36 148h72l4 14h-80z" fill="#b03f48" />
        {[-28, -14, 0, 14, 28].map((x) => (
          <path key={x} d={`M${x - 3} 166h6v18l-3 7-3-7z`} fill="#8d96a8" />
        ))}
        {[-1, 1].map((side) => (
          <g key={side} transform={`scale(${side} 1)`}>
            <path d="M36 132h18v62H36z" fill="#565d72" />
            <circle cx="45" cy="128" r="10" fill="#c9992f" />
          </g>
        ))}
        <path d="M-72 194H72v12H-72z" fill="#4a3f66" />
        <path d="M-92 206H92v13H-92z" fill="#372f4f" />
        <path d="M-22 194h44l8 25h-60z" fill="#8c2f39" />
      </g>
    </svg>
  );
}
