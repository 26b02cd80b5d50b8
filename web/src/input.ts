// Decides whether a key, a press or a paste belongs to a control or to the open mode.

import type { Link } from "../bindings/curling_wasm.js";
import { all, get, onClick } from "./dom";
import { abandonTyping, finishTyping } from "./field";
import { readFile, type Take } from "./file";
import { jobs } from "./job";
import { go, type Mode, redraw } from "./state";

/** A press this soon after another, and this near it, is the second half of a double tap. */
const DOUBLE_TAP = { ms: 500, px: 40 };

/** Whether the focus is where it is because of a click, and not because of Tab. */
let focusWasClicked = false;

export function setUpInput(mode: () => Mode, readBoards: Take): void {
  const take: Take = (source) => (mode().paste ? mode().paste?.(source.text) : readBoards(source));
  addEventListener("keydown", (event) => pressKey(event, mode()));
  // A toolbar button is another way to press a key.
  for (const button of all("[data-key]")) {
    button.addEventListener("click", () => mode().keyAction(button.dataset.key ?? "", false)?.());
  }
  onClick("cancel", () => {
    if (jobs.some((job) => job.phase === "running")) stop(mode());
    else for (const job of jobs) if (job.phase !== "done") job.forget();
    redraw();
  });
  addEventListener("paste", ({ target, clipboardData }) => {
    const text = clipboardData?.getData("text");
    if (text && !takesText(target)) take({ text });
  });
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    readFile(file, take);
  });
  setUpPointer(mode);
}

/** Goes to a board, gives it the keys, and brings it into sight. */
export function turnTo(change: Partial<Link>): void {
  go(change);
  get("viewport").focus({ preventScroll: true });
  get("viewport").scrollIntoView({ block: "nearest" });
}

function setUpPointer(mode: () => Mode): void {
  const viewport = get("viewport");
  const magnified = (): boolean => viewport.classList.contains("magnified");
  let lastElsewhere: PointerEvent | undefined;

  addEventListener("pointerdown", (event) => {
    focusWasClicked = true;
    const onBoard = event.composedPath().includes(viewport);
    const typed = finishTyping(event.target);
    if (!onBoard) lastElsewhere = event;
    if (!onBoard || !event.isPrimary || event.button > 0) return;
    // In both cases the board has just changed under the pointer, so the press was not aimed at it.
    if (typed || (lastElsewhere && isDoubleTap(lastElsewhere, event))) return;
    // The picture covers all of a magnified viewport but its scroll bars and side margins.
    if (event.target === viewport && magnified()) return;
    viewport.setPointerCapture(event.pointerId);
    mode().pointer?.(event);
  });
  for (const type of ["pointermove", "pointerup", "pointercancel"] as const) {
    viewport.addEventListener(type, (event) => event.isPrimary && mode().pointer?.(event));
  }
  // Otherwise a quick swipe starts an unseen fling, and the next tap only stops that fling.
  const stopFling = (event: TouchEvent): void => {
    const swipes = mode().pointer !== undefined && event.touches.length === 1 && !magnified();
    if (swipes && event.cancelable) event.preventDefault();
  };
  viewport.addEventListener("touchmove", stopFling, { passive: false });
}

export function pixelsApart(first: PointerEvent, second: PointerEvent): number {
  return Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
}

function isDoubleTap(first: PointerEvent, second: PointerEvent): boolean {
  const apart = pixelsApart(first, second);
  return second.timeStamp - first.timeStamp < DOUBLE_TAP.ms && apart < DOUBLE_TAP.px;
}

/** Cancel and Escape stop all that is running, in workers and on show. */
function stop(mode: Mode): void {
  for (const job of jobs) job.cancel();
  mode.keyAction("Escape", false)?.();
}

function pressKey(event: KeyboardEvent, mode: Mode): void {
  let key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  if (key === "Tab") focusWasClicked = false;
  if (key === "Escape") {
    abandonTyping();
    stop(mode);
    redraw();
    return;
  }
  if (key === "Enter" && event.repeat && !takesText(event.target)) {
    // It would press whichever button the first press brought up.
    event.preventDefault();
    return;
  }
  if (event.altKey || keepsKey(event.target, key)) return;
  if (key === "z" && event.shiftKey) key = "y";
  // Undo and redo work with or without Ctrl. Other chords belong to the browser.
  if ((event.ctrlKey || event.metaKey) && key !== "z" && key !== "y") return;

  const action = mode.keyAction(key, event.repeat);
  if (!action) return;
  event.preventDefault();
  if (focusWasClicked) get("viewport").focus({ preventScroll: true });
  action();
}

function takesText(target: EventTarget | null): boolean {
  return target instanceof Element && target.closest("textarea, [type=number], dialog") !== null;
}

/** A control that was reached by Tab keeps the keys that work it. One that was clicked does not. */
function keepsKey(target: EventTarget | null, key: string): boolean {
  if (takesText(target)) return true;
  if (focusWasClicked || !(target instanceof Element)) return false;
  if (target.matches("button, summary, a")) return key === " " || key === "Enter";
  if (target.matches("input, pre, #tree-view")) return key === " " || key.length > 1;
  return target.matches("select");
}
