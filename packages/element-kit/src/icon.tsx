import type { JSX } from "preact";

/** Plain signs for controls, in a square of 512 as the icons of `icon:…` are. */
export const SIGNS = {
  play: "M144 80l288 176-288 176z",
  pause: "M120 88h96v336h-96zm176 0h96v336h-96z",
  step: "M104 104l232 152-232 152zm248 0h64v304h-64z",
  back: "M408 104L176 256l232 152zm-248 0H96v304h64z",
  skip: "M32 120l192 136L32 392zm192 0l192 136-192 136zm192 0h56v272h-56z",
  close: "M140 96l116 116L372 96l44 44-116 116 116 116-44 44-116-116-116 116-44-44 116-116L96 140z",
  plus: "M224 96h64v128h128v64H288v128h-64V288H96v-64h128z",
  fit: "M80 80h136v52h-84v84H80zm216 0h136v136h-52v-84h-84zM80 296h52v84h84v52H80zm300 0h52v136H296v-52h84z",
  down: "M224 64h64v176h96L256 376 128 240h96zM80 400h352v56H80z",
  up: "M224 368h64V192h96L256 56 128 192h96zM80 400h352v56H80z",
  undo: "M208 80v88h88a136 136 0 010 272H160v-60h136a76 76 0 000-152h-88v88L64 198z",
  redo: "M304 80v88h-88a136 136 0 000 272h136v-60H216a76 76 0 010-152h88v88l144-118z",
} as const;

/** An icon as tall as a line of text, and in its colour. Screen readers pass over it. */
export function Icon({ shape }: { readonly shape: string }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 512 512" aria-hidden="true">
      <path d={shape} />
    </svg>
  );
}
