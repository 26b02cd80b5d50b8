// Watch. The engine holds the textbook search and takes steps only as they are asked for.

import {
  boardThatShows,
  type Mistake,
  Search,
  type Snapshot,
} from "../../bindings/curling_wasm.js";
import { BoardMenu } from "../cards/menu";
import { byId, get, onClick, setChoice, setEnabled, setText } from "../dom";
import { constants } from "../engine";
import { download, showScores, showStatus, showTitle } from "../feedback";
import { NumberField } from "../field";
import { Job } from "../job";
import { alone, amend, go, type Mode, place, redraw } from "../state";
import { digits, say } from "../text";
import type { BoardView } from "../view/board";
import { Grid } from "../view/grid";
import { slide, TreeView } from "../view/tree";
import { drawCode, drawStack, narrate, scene } from "./narration";

/** The slider's stops. Even the largest batch takes only milliseconds, so the page stays live. */
const SPEEDS = [
  { pauseMs: 1500, steps: 1 },
  { pauseMs: 800, steps: 1 },
  { pauseMs: 350, steps: 1 },
  { pauseMs: 80, steps: 1 },
  { pauseMs: 30, steps: 7 },
  { pauseMs: 30, steps: 300 },
  { pauseMs: 16, steps: 20_000 },
] as const;
/** Steps that come faster than this are not animated. */
const ANIMATED_PAUSE_MS = 350;

export class WatchMode implements Mode {
  private readonly limit = new NumberField("limit", (limit) => amend({ limit }));
  private readonly mistake = byId("mistake", HTMLSelectElement);
  private readonly speed = byId("speed", HTMLInputElement);
  private readonly boardMenu = new BoardMenu();
  private readonly tree = new TreeView();
  private readonly nodesInAll = new Job("textbookNodes");
  private readonly rightAnswer = new Job("fewestThrows");
  private started: { key: string; search: Search } | undefined;
  /** Set while the search is running by itself. */
  private timer: number | undefined;

  constructor(private readonly view: BoardView) {
    this.speed.max = String(SPEEDS.length - 1);
    this.mistake.addEventListener("change", () => go({ mistake: this.mistake.value as Mistake }));
    // A click does what the button said when it was pressed, even if the search ends meanwhile.
    let wasRunning = false;
    get("run-search").addEventListener("pointerdown", () => (wasRunning = this.running));
    get("run-search").addEventListener("click", ({ detail }) => {
      this.setRunning(!(detail > 0 ? wasRunning : this.running));
    });
    onClick("see-it-fail", () => {
      const board = boardThatShows(place.mistake);
      if (board !== undefined) go({ ...alone(board), limit: constants.contestThrows });
      get("viewport").focus({ preventScroll: true });
      this.setRunning(true);
    });
    onClick("download-tree", () => {
      download("curling-tree.svg", slide(this.search.snapshot(), place), "image/svg+xml");
    });
  }

  /** The search that the place describes. Any change to that starts another. */
  private get search(): Search {
    const { board, limit, mistake } = place;
    const key = [board, limit, mistake].join();
    if (this.started?.key !== key) {
      this.started?.search.free();
      this.started = { key, search: new Search(board, limit, mistake) };
    }
    return this.started.search;
  }

  private get running(): boolean {
    return this.timer !== undefined;
  }

  leave(): void {
    this.pause();
  }

  keyAction(key: string, held: boolean): (() => void) | undefined {
    return {
      " ": () => held || this.setRunning(!this.running),
      Escape: () => this.setRunning(false),
      ArrowRight: () => this.move((search) => search.advance(1), "animated"),
      ArrowLeft: () => this.move((search) => search.stepBack()),
      b: () => this.move((search) => search.advanceToReturn(), "animated"),
      r: () => this.move((search) => search.restart()),
    }[key];
  }

  draw(): void {
    const { board, limit, mistake } = place;
    const snapshot = this.search.snapshot();
    const { event, best, nodes, cutOffs, putBacks } = snapshot;
    const total = this.nodesInAll.ask(board, limit, mistake);
    if (mistake === "none" || event.kind !== "done") this.rightAnswer.forget();
    else this.rightAnswer.ask(board, limit);

    this.view.draw(scene(snapshot, mistake));
    this.tree.draw(snapshot, mistake);
    drawStack(snapshot, board);
    drawCode(snapshot, mistake);
    showTitle(new Grid(board).size, say("page-depth-first-search"));
    showScores(
      [say("page-nodes"), digits(nodes)],
      [say("page-best-so-far"), String(best?.length ?? "–")],
    );
    showStatus(narrate(snapshot, place, this.rightAnswer.result));
    setText("best-route", best ?? "–");
    setText("cut-offs", digits(cutOffs));
    setText("put-backs", digits(putBacks));
    const waiting = this.nodesInAll.phase === "running" ? "…" : "?";
    setText("textbook-nodes", total === undefined ? waiting : digits(total));

    const lucky = event.kind === "done" && this.rightAnswer.result === (best?.length ?? -1);
    get("see-it-fail").hidden = !lucky;
    this.drawControls(snapshot);
  }

  private drawControls({ event }: Snapshot): void {
    setText("run-text", say(this.running ? "page-pause" : "page-run"));
    byId("run-icon", SVGUseElement).setAttribute("href", this.running ? "#pause" : "#run");
    for (const id of ["step-search", "skip-search"]) setEnabled(id, event.kind !== "done");
    for (const id of ["back-search", "restart-search"]) setEnabled(id, event.kind !== "start");
    this.limit.show(place.limit, constants.watchedThrows);
    setChoice(this.mistake, place.mistake);
    this.boardMenu.draw();
  }

  private pause(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    get("status").removeAttribute("aria-live");
  }

  private setRunning(running: boolean): void {
    this.pause();
    if (!running) {
      redraw();
      return;
    }
    if (this.search.snapshot().event.kind === "done") this.search.restart();
    // A screen reader could not keep up, so it hears only where the search stops.
    get("status").setAttribute("aria-live", "off");
    this.tick();
  }

  private tick(): void {
    const { pauseMs, steps } = SPEEDS[this.speed.valueAsNumber] ?? SPEEDS[0];
    this.search.advance(steps);
    this.timer = window.setTimeout(() => this.tick(), pauseMs);
    this.show(pauseMs >= ANIMATED_PAUSE_MS);
  }

  private move(change: (search: Search) => void, how?: "animated"): void {
    this.pause();
    change(this.search);
    this.show(how === "animated");
  }

  private show(animated: boolean): void {
    const { event } = this.search.snapshot();
    if (event.kind === "done") this.pause();
    redraw();
    if (!animated) return;
    if (event.kind === "return" && place.mistake !== "noPutBack")
      this.view.animate(event.step, "backwards");
    if (event.kind === "throw" && event.step.ending === "stopped")
      this.view.animate(event.step, "forwards");
  }
}
