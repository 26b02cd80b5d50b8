// What the three modes share, which is also all that a link holds.

import { type State, writeLink } from "./link";

export interface Mode {
  /** Brings the whole mode up to date with `state`. It may be called at any time. */
  draw(): void;
  /** Called when another mode, or a link, is opened. */
  leave(): void;
  /** What a key does here, if anything. Letters are in lower case. */
  keyAction(key: string): (() => void) | undefined;
  pointer?(event: PointerEvent): void;
}

export const state: State = { mode: "play", board: "", moves: "" };

let draw: (() => void) | undefined;

export function onRedraw(listener: () => void): void {
  draw = listener;
}

export function redraw(): void {
  draw?.();
}

/** Changes the state, and with it the address and the page. */
export function update(change: Partial<State>): void {
  Object.assign(state, change);
  try {
    history.replaceState(null, "", writeLink(state));
  } catch {
    // Browsers ration address changes. The Share button does not depend on the address.
  }
  redraw();
}
