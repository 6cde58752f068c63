import { Random } from "@tartaria/core";
import type { ComponentChildren, JSX } from "preact";
import { type Cut, type Look, lookOf } from "./looks.js";

/** What a portrait depends on. The same name always has the same face. */
export interface Sitter {
  readonly race: string;
  readonly name: string;
  readonly armor: number;
}

const INK = "#241a24";
const STEEL = "#b4bcc9";
const GOLD = "#e9b949";
const SHADE = "#2410302e";
const CLOTHS = ["#8c2f39", "#2f5d8c", "#3d6b45", "#5b3d8c", "#8c5a24"];

/** A face drawn for a character, in a square. */
export function Portrait({ race, name, armor }: Sitter): JSX.Element {
  const look = lookOf(race);
  const random = new Random(name, "portrait");
  if (!look) return <Stranger cloth={random.pick(CLOTHS)} armor={armor} />;
  const feminine = /(a|e|wen|iel|ith|yn)$/i.test(name);
  const [skin, hair, iris] = [look.skins, look.hairs, look.eyes].map((all) => random.pick(all));
  const cuts = look.cuts.filter((one) => !feminine || one !== "short");
  const [cut, cloth] = [random.pick(cuts), random.pick(CLOTHS)];
  const beard = feminine ? 0 : random.pick(look.beards);
  const [frown, smile] = [random.between(look.tusk ? 3 : 0, 4), random.between(-2, 3)];
  const [w, jaw] = look.width;
  const hat = look.hat && armor >= look.hat.armor ? look.hat.kind : undefined;
  const cheek = `C${w} 68 ${jaw + 4} 78 ${jaw} 81`;
  const background = `radial-gradient(circle at 50% 45%, ${look.sky[0]} 20%, ${look.sky[1]} 90%)`;
  return (
    <svg class="portrait" viewBox="-60 0 120 120" aria-hidden="true" style={{ background }}>
      <path d={look.land} fill={race === "wizard" ? GOLD : "#14111f70"} />
      <g stroke={INK} stroke-width="1.3" stroke-linejoin="round" stroke-linecap="round">
        {(cut === "long" || cut === "parted") && (
          <path
            d={`M${-w - 4} 52c0-40 ${2 * w + 8}-40 ${2 * w + 8} 0l4 ${cut === "long" ? 52 : 30}H${-w - 8}z`}
            fill={hair}
          />
        )}
        <path d={`M${-jaw / 2 - 5} 76h${jaw + 10}v28h${-jaw - 10}z`} fill={skin} />
        <path d={`M${-jaw / 2 - 5} 76h${jaw + 10}v14l${-jaw - 10} 3z`} fill={SHADE} stroke="none" />
        <Shoulders armor={armor} cloth={cloth} />
        <Both>
          <path d={look.ear} fill={skin} />
        </Both>
        <path
          d={`M${-w} 52C${-w} 22 ${w} 22 ${w} 52${cheek}Q0 92 ${-jaw} 81C${-jaw - 4} 78 ${-w} 68 ${-w} 52z`}
          fill={skin}
        />
        <path
          d={`M${w - 6} 40L${w} 52${cheek}l-5 3Q${w - 2} 66 ${w - 6} 40z`}
          fill={SHADE}
          stroke="none"
        />
        {beard > 0 && (
          <path
            d={`M${-w} 60Q${-w - 3} 92 0 ${beard}Q${w + 3} 92 ${w} 60q-5 16-${w} 11Q${5 - w} 76 ${-w} 60z`}
            fill={hair}
          />
        )}
        <Both>
          <path d="M4.5 58q4.5-5 10-1-4 5-10 1z" fill="#fff" stroke-width="1" />
          <circle cx="9.3" cy="57.3" r="2.2" fill={iris} stroke="none" />
          <circle cx="9.3" cy="57.3" r="1" fill={INK} stroke="none" />
          <path d={`M4 ${51 + frown / 1.5}l11-${frown}`} stroke-width={look.tusk ? 3 : 2} />
        </Both>
        <path
          d={look.tusk ? "M-13 78q13-4 26 0" : `M-6 76q6 ${smile} 12 0`}
          fill="none"
          stroke-width="1.6"
        />
        {look.tusk && (
          <Both>
            <path d={look.tusk} fill="#fbf3dc" stroke-width="1" />
          </Both>
        )}
        <path d={look.nose} fill={skin} stroke="none" />
        <path d={look.nose} fill={SHADE} stroke="none" />
        {hat && hat !== "circlet" ? null : <path d={fringe(cut, w)} fill={hair} />}
        {hat && <Hat kind={hat} w={w} cloth={cloth} />}
      </g>
    </svg>
  );
}

// A hood with two eyes in its dark, for a race that has no look.
function Stranger({ cloth, armor }: { cloth: string; armor: number }): JSX.Element {
  const background = "radial-gradient(circle at 50% 45%, #a9a4bd 20%, #2a2640 90%)";
  return (
    <svg
      class="portrait stranger"
      viewBox="-60 0 120 120"
      aria-hidden="true"
      style={{ background }}
    >
      <g stroke={INK} stroke-width="1.3" stroke-linejoin="round">
        <Shoulders armor={armor} cloth={cloth} />
        <path d="M0 12Q34 30 33 88L0 106l-33-18Q-34 30 0 12z" fill={cloth} />
        <path d="M0 34Q23 48 20 76L0 94l-20-18Q-23 48 0 34z" fill="#0d0a14" />
        <Both>
          <path d="M4 62l11-4q-1 8-11 4z" fill={GOLD} stroke="none" />
        </Both>
      </g>
    </svg>
  );
}

function Both({ children }: { readonly children: ComponentChildren }): JSX.Element {
  return (
    <>
      <g>{children}</g>
      <g transform="scale(-1 1)">{children}</g>
    </>
  );
}

function fringe(cut: Cut, w: number): string {
  const dome = `M${-w - 2} 56C${-w - 8} 14 ${w + 8} 14 ${w + 2} 56`;
  switch (cut) {
    case "short":
      return `${dome}l-5-13-7-3-3 4-6-5-5 5-4-4L${3 - w} 44z`;
    case "long":
      return `${dome}Q${w - 6} 42 0 35Q${6 - w} 42 ${-w - 2} 56z`;
    case "parted":
      return `${dome}Q${w - 2} 42 9 37Q-2 48 ${-w - 2} 56z`;
    case "crest":
      return "M0 42l-8-8-3-14 5 4L0 6l6 18 5-4-3 14z";
    case "wild":
      return `M${-w} 48l-8-16 9 2-4-18 12 8 3-16 9 13 9-14 4 16 12-8-3 18 11-3L${w} 48l-8-8-7 3-8-6-8 6-7-3z`;
  }
}

function Shoulders({ armor, cloth }: { armor: number; cloth: string | undefined }): JSX.Element {
  return (
    <>
      <path d="M-50 122q2-24 36-29L0 102l14-9q34 5 36 29z" fill={armor >= 5 ? STEEL : cloth} />
      <Both>
        <path d="M0 102l14-11 6 4L0 112z" fill={armor >= 5 ? cloth : "#e9dcc0"} />
        {armor >= 3 && (
          <>
            <path d="M24 108q0-16 14-15 16 3 17 24z" fill={armor >= 4 ? "#d5dbe5" : "#7a5230"} />
            <circle cx="38" cy="103" r="2" fill={GOLD} stroke-width=".8" />
          </>
        )}
      </Both>
      <circle cy="111" r="3.5" fill={GOLD} />
    </>
  );
}

interface HatProps {
  readonly kind: NonNullable<Look["hat"]>["kind"];
  readonly w: number;
  readonly cloth: string | undefined;
}

function Hat({ kind, w, cloth }: HatProps): JSX.Element {
  if (kind === "circlet") {
    return (
      <g fill={GOLD} stroke-width=".8">
        <path d={`M${-w} 40L0 44l${w}-4v3L0 47l${-w}-4z`} />
        <path d="M0 39l4 6-4 6-4-6z" fill="#6fe0c8" />
      </g>
    );
  }
  if (kind === "cone") {
    return (
      <g fill={cloth}>
        <path d="M-44 47q44-26 88 0-44-3-88 0z" />
        <path d="M-21 39Q-12 8 8 2q14 0 20 12-10-5-14 0l7 25q-21 6-42 0z" />
        <path d="M-19 33q19 5 38 0l2 6q-21 6-42 0z" fill={GOLD} />
      </g>
    );
  }
  return (
    <g fill={STEEL}>
      {kind === "horns" ? (
        <Both>
          <path d={`M${w - 6} 32q14-2 16-20 10 24-10 31z`} fill="#f3e6c8" />
        </Both>
      ) : (
        <path d="M-3 26Q-4 6 22 10 10 14 4 26z" fill={cloth} />
      )}
      <path d={`M${-w - 2} 46C${-w} 14 ${w} 14 ${w + 2} 46z`} />
      <path d={`M6 23Q${w} 26 ${w + 2} 46h-10q0-16-${w - 14}-23z`} fill={SHADE} stroke="none" />
      <path d={`M${-w - 3} 42h${2 * w + 6}v6H3l-1 12h-4l-1-12H${-w - 3}z`} fill="#8d96a8" />
    </g>
  );
}
