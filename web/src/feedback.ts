// The places where the page speaks: the title, the status line, the search bar and the toast.

import type { Answer } from "../bindings/curling_wasm.js";
import { byId, get, setText } from "./dom";
import { type Job, jobs } from "./job";
import { text } from "./settings";

export type Tone = "plain" | "good" | "warning" | "bad" | "restored";
export type Message = [words: string, tone: Tone];

const TOAST_MS = 3000;
let toastTimer: number | undefined;

export function showTitle(kicker: string, title: string): void {
  setText("kicker", kicker);
  setText("title", title);
}

export function showStatus([words, tone]: Message): void {
  setText("status", words);
  get("message").dataset.tone = tone;
}

export function toast(words: string): void {
  setText("toast", words);
  clearTimeout(toastTimer);
  toastTimer = window.setTimeout(() => setText("toast", ""), TOAST_MS);
}

/** Copies `content`, or shows it selected if the browser keeps its clipboard closed. */
export async function copy(content: string, confirmation: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(content);
    toast(confirmation);
  } catch {
    const box = byId("copy-text", HTMLTextAreaElement);
    box.value = content;
    byId("copy-dialog", HTMLDialogElement).showModal();
    box.select();
  }
}

/** The optimum as a scoreboard shows it, however far the search has got. */
export function optimumScore({ result, phase, lowerBound }: Job<"solve">): string {
  const answer: Answer = result ?? { status: "gaveUp", lowerBound };
  if (answer.status === "solved") return String(answer.route.length);
  if (answer.status === "noRoute") return text.none;
  if (answer.lowerBound > 1) return `≥ ${answer.lowerBound}`;
  return phase === "running" ? "…" : "?";
}

/** While a worker is busy, a bar offers to cancel it; after that, to try again. */
export function drawSearchBar(): void {
  const running = jobs.find((job) => job.phase === "running");
  const stopped = jobs.find((job) => job.phase === "cancelled" || job.phase === "failed");
  const bar = get("busy");
  if (!running && !stopped && bar.contains(document.activeElement)) get("viewport").focus();
  bar.hidden = !running && !stopped;
  bar.classList.toggle("running", running !== undefined);
  setText("cancel", running ? text.cancel : text.retry);
  if (running) setText("busy-text", running.name === "generate" ? text.generating : text.searching);
  else if (stopped) setText("busy-text", stopped.phase === "failed" ? text.failed : text.cancelled);
  else setText("busy-text", "");
}

export function cancelOrRetry(): void {
  const busy = jobs.some((job) => job.phase === "running");
  for (const job of jobs) {
    if (busy) job.cancel();
    else if (job.phase !== "done") job.forget();
  }
}
