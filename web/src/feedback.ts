// The places where the page speaks: the title, the scores, the status line, the search bar and the toast.

import { byId, get, html, setText } from "./dom";
import { jobs } from "./job";
import { type Phrase, say } from "./text";
import type { Tasks } from "./worker";

export type Tone = "plain" | "good" | "warning" | "bad" | "restored";
export type Message = [words: string, tone: Tone];
type Score = [label: string, value: string];

export function showTitle(kicker: string, title: string, lesson = ""): void {
  setText("kicker", kicker);
  setText("title", title);
  setText("lesson", lesson);
}

export function showScores(...scores: [Score, Score]): void {
  scores.forEach(([label, value], index) => {
    setText(`score-label-${index + 1}`, label);
    setText(`score-${index + 1}`, value);
  });
}

/** A mode with no board to show hides the table, and its cards take the page. */
export function showTable(shown: boolean): void {
  get("table").hidden = !shown;
}

export function showStatus([words, tone]: Message): void {
  setText("status", words);
  get("message").dataset.tone = tone;
}

/** The words fade by themselves: see style/controls.css. */
export function toast(words: string): void {
  get("toast").replaceChildren(html("span", "", words));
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

export function download(name: string, content: string, type: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

const SEARCH_WORDS = ["page-searching", "page-cancelled"] as const;
/** Watch's count has its own words, or it would be taken for the search that is on show. */
const JOB_WORDS: Partial<Record<keyof Tasks, [doing: Phrase, cancelled: Phrase]>> = {
  generate: ["page-generating", "page-cancelled"],
  textbookNodes: ["page-counting", "page-count-cancelled"],
};

/** While a worker is busy, a bar offers to cancel it; after that, to try again. */
export function drawSearchBar(): void {
  const running = jobs.find((job) => job.phase === "running");
  const stopped = jobs.find((job) => job.phase === "cancelled" || job.phase === "failed");
  const bar = get("busy");
  if (!running && !stopped && bar.contains(document.activeElement)) get("viewport").focus();
  bar.hidden = !running && !stopped;
  bar.classList.toggle("running", running !== undefined);
  setText("cancel", say(running ? "page-cancel" : "page-retry"));
  const [doing, cancelled] = JOB_WORDS[(running ?? stopped)?.name ?? "solve"] ?? SEARCH_WORDS;
  const outcome = stopped?.phase === "failed" ? "page-failed" : cancelled;
  setText("busy-text", bar.hidden ? "" : say(running ? doing : outcome));
}
