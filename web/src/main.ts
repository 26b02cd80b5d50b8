// Starts the page, and passes input to the mode that is open.

import { all, get, onClick, setText, takesTyping } from "./dom";
import { startEngine } from "./engine";
import { cancelOrRetry, copy, drawSearchBar } from "./feedback";
import { jobs } from "./job";
import { type Link, MODES, readLink, writeLink } from "./link";
import { EditMode } from "./modes/edit";
import { firstUnsolvedBoard } from "./modes/ladder";
import { PlayMode } from "./modes/play";
import { WatchMode } from "./modes/watch";
import { setUpSettings, text } from "./settings";
import { type Mode, onRedraw, redraw, state, update } from "./state";
import { BoardView } from "./view/board";

class App {
  private readonly view = new BoardView();
  private readonly modes = {
    play: new PlayMode(this.view),
    edit: new EditMode(this.view),
    watch: new WatchMode(this.view),
  };
  private problem: Link["problem"];
  /** A control that has the focus only because it was clicked. The game's keys go past it. */
  private clicked: Element | null = null;

  private get mode(): Mode {
    return this.modes[state.mode];
  }

  start(): void {
    onRedraw(() => this.draw());
    for (const mode of MODES) {
      all(`[data-opens=${mode}]`)[0]?.addEventListener("click", () => {
        if (mode === state.mode) return;
        this.leave();
        update({ mode });
      });
    }
    onClick("share-link", () => {
      void copy(new URL(writeLink(state), location.href).href, text.linkCopied);
    });
    onClick("cancel", () => {
      cancelOrRetry();
      redraw();
    });
    onClick("dismiss", () => {
      this.problem = undefined;
      update({});
      get("viewport").focus();
    });
    addEventListener("hashchange", () => this.openLink());
    addEventListener("pointerdown", ({ target }) => {
      if (target instanceof Element)
        this.clicked = target.closest("#app :is(button, select, [type=radio])");
    });
    addEventListener("keydown", (event) => this.pressKey(event));
    for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"] as const) {
      get("viewport").addEventListener(type, (event) => this.point(event));
    }

    state.board = firstUnsolvedBoard();
    get("app").hidden = false;
    this.openLink();
  }

  // The address is left alone, so that a damaged link can still be read and mended.
  private openLink(): void {
    const link = readLink(location.hash);
    this.leave();
    this.problem = link.problem;
    Object.assign(state, link.state);
    redraw();
  }

  private leave(): void {
    this.mode.leave();
    for (const job of jobs) if (job.phase !== "done") job.forget();
  }

  private point(event: PointerEvent): void {
    if (!event.isPrimary || event.button > 0) return;
    if (event.type === "pointerdown") {
      const viewport = get("viewport");
      // The picture covers all of a magnified viewport but its scroll bars and side margins.
      if (event.target === viewport && viewport.classList.contains("magnified")) return;
      viewport.setPointerCapture(event.pointerId);
    }
    this.mode.pointer?.(event);
  }

  private pressKey(event: KeyboardEvent): void {
    if (event.key === "Escape") {
      for (const job of jobs) job.cancel();
      redraw();
    }
    if (event.key === "Tab") this.clicked = null;
    const chosen = event.target === this.clicked ? null : event.target;
    if (takesTyping(chosen) || event.altKey) return;
    let key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    if (key === "z" && event.shiftKey) key = "y";
    // Undo and redo work with or without Ctrl. Other chords belong to the browser.
    if ((event.ctrlKey || event.metaKey) && key !== "z" && key !== "y") return;
    if ((key === " " || key === "Enter") && chosen instanceof HTMLButtonElement) return;

    const action = this.mode.keyAction(key);
    if (!action) return;
    event.preventDefault();
    if (!chosen) get("viewport").focus({ preventScroll: true });
    action();
  }

  private draw(): void {
    document.body.dataset.open = state.mode;
    for (const part of all("[data-mode]")) part.hidden = part.dataset.mode !== state.mode;
    for (const tab of all("[data-opens]")) {
      tab.setAttribute("aria-pressed", String(tab.dataset.opens === state.mode));
    }
    get("notice").hidden = !this.problem;
    setText("notice-text", this.problem ? text[this.problem] : "");
    this.mode.draw();
    drawSearchBar();
  }
}

setUpSettings();
startEngine().then(
  () => new App().start(),
  () => (get("unsupported").hidden = false),
);
