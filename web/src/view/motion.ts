// Animations. Each runs over a picture that is already final, so any can be dropped at any time.

import type { Square, Step } from "../../bindings/curling_wasm.js";
import { svg } from "../dom";
import { distance, landing, obstacle, shifted, translate } from "./grid";
import { piece, placed, ring } from "./shapes";

const SHARDS = 12;
const BURST_MS = 480;

export interface Actors {
  stone: SVGElement;
  /** The newest parts of the trail. */
  track: Element | null;
  marks: Element[];
  /** A layer for things that are gone when the animation ends. */
  effects: SVGElement;
}

function slideTime(step: Step): number {
  return Math.min(110 + 70 * Math.sqrt(distance(step.from, landing(step))), 520);
}

function slide(stone: SVGElement, from: Square, to: Square, duration: number): void {
  const transform = [translate(from), translate(to)];
  stone.animate({ transform }, { duration, easing: "cubic-bezier(.3, .1, .7, .9)" });
}

/** Shows `element` only while it is animated. */
function fleeting(element: SVGElement, frames: Keyframe[], timing: EffectTiming): SVGElement {
  element.style.opacity = "0";
  element.animate(frames, timing);
  return element;
}

function shards(
  square: Square,
  className: string,
  reach: number,
  timing: EffectTiming,
): SVGElement {
  const pieces = Array.from({ length: SHARDS }, (_, index) => {
    const turn = `rotate(${(index * 360) / SHARDS + Math.random() * 20}deg)`;
    const flight = reach * (0.6 + Math.random() * 0.6);
    const frames = [
      { opacity: 1, transform: `${turn} translate(.22px) rotate(0deg) scale(1.2)` },
      { opacity: 1, offset: 0.7 },
      { opacity: 0, transform: `${turn} translate(${flight}px) rotate(200deg) scale(.45)` },
    ];
    const shard = svg("path", { d: "M-.18 0 .1-.14.17.12Z" });
    return fleeting(shard, frames, { easing: "ease-out", ...timing });
  });
  return placed(square, className, ...pieces);
}

function ripple(square: Square, className: string, delay: number): SVGElement {
  const frames = [
    { opacity: 1, transform: "scale(1)" },
    { opacity: 0, transform: "scale(3.5)" },
  ];
  const wave = fleeting(ring(0.3), frames, { delay, duration: 700, easing: "ease-out" });
  return placed(square, className, wave);
}

export function animateThrow(step: Step, { stone, track, marks, effects }: Actors): void {
  if (step.ending === "blocked") {
    const bump = [0, 0.14, -0.05, 0.06, 0].map((by) => shifted(step.from, step.direction, by));
    stone.animate({ transform: bump.map(translate) }, 280);
    return;
  }
  const duration = slideTime(step);
  const impact = { delay: duration, duration: BURST_MS };
  slide(stone, step.from, landing(step), duration);
  track?.animate({ strokeDasharray: ["0 1", "1 1"] }, { duration, easing: "ease-in" });
  for (const mark of marks) mark.animate({ opacity: [0, 1] }, { ...impact, fill: "backwards" });

  if (step.ending === "stopped") {
    const standing = piece("block", obstacle(step));
    effects.append(fleeting(standing, [{ opacity: 1 }, { opacity: 1 }], { duration }));
    effects.append(shards(obstacle(step), "shards", 1, impact));
  } else if (step.ending === "fellOff") {
    const afloat = { offset: 0, opacity: 1, transform: "scale(1)" };
    stone.firstElementChild?.animate([afloat], { ...impact, fill: "backwards" });
    effects.append(ripple(landing(step), "splash", duration));
    effects.append(shards(landing(step), "spray", 0.8, impact));
  } else {
    effects.append(ripple(step.to, "cheer", duration));
    effects.append(shards(step.to, "confetti", 2.2, { ...impact, duration: 900 }));
  }
}

/** A throw run backwards: the block flies together and the stone returns. */
export function animateTakeBack(step: Step, { stone, effects }: Actors): void {
  slide(stone, landing(step), step.from, slideTime(step));
  if (step.ending !== "stopped") return;
  const timing = { duration: 320, direction: "reverse" } as const;
  // The block is already in the picture, so ice is laid over it until its shards arrive.
  const cover = svg("rect", { class: "ice", x: -0.47, y: -0.47, width: 0.94, height: 0.94 });
  const frames = [{ opacity: 0 }, { opacity: 1, offset: 0.2 }, { opacity: 1 }];
  effects.append(placed(obstacle(step), "", fleeting(cover, frames, timing)));
  effects.append(shards(obstacle(step), "shards", 1, timing));
}
