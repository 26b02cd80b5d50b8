// What is known of a board's shortest route, however far the search for it has got.

import type { Answer, Bounds, Rating } from "../bindings/curling_wasm.js";
import { Job } from "./job";
import { say, sentences } from "./text";

export function boundsInWords({ lowerBound, bestRoute }: Bounds): string {
  return sentences(
    say("page-at-least", { count: lowerBound }),
    bestRoute !== undefined && say("page-best-unproved", { count: bestRoute.length }),
  );
}

export class Optimum {
  private readonly search = new Job("solve");
  // A job of its own, so that cancelling it does not take the optimum away.
  private readonly rater = new Job("rate");

  ask(board: string): void {
    this.search.ask(board);
    if (this.route === undefined) this.rater.forget();
    else this.rater.ask(board, this.route);
  }

  /** An unfinished search counts as one that gave up. */
  get answer(): Answer {
    const bounds = this.search.bounds ?? { lowerBound: 1, bestRoute: undefined };
    return this.search.result ?? { status: "gaveUp", ...bounds };
  }

  get searching(): boolean {
    return this.search.phase === "running";
  }

  /** A route that is proved shortest. */
  get route(): string | undefined {
    const { answer } = this;
    return answer.status === "solved" ? answer.route : undefined;
  }

  get rating(): Rating | undefined {
    return this.rater.result;
  }

  /** `text`, and the board's difficulty if it is known. */
  withDifficulty(text: string): string {
    return this.rating ? `${text} · ${say(`page-${this.rating.difficulty}`)}` : text;
  }

  /** As a scoreboard shows it. */
  score(): string {
    const { answer } = this;
    if (answer.status === "solved") return String(answer.route.length);
    if (answer.status === "noRoute") return say("page-none");
    if (answer.bestRoute !== undefined) return `${answer.lowerBound}–${answer.bestRoute.length}`;
    if (answer.lowerBound > 1) return `≥ ${answer.lowerBound}`;
    return this.searching ? "…" : "?";
  }
}
