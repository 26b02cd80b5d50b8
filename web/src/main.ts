// Starts the page, and draws the parts that every mode shares.

import type { Link } from "../bindings/curling_wasm.js";
import { PackCard } from "./cards/pack";
import { PasteBox } from "./cards/paste";
import { Shelf } from "./cards/shelf";
import { all, get, onClick, setText } from "./dom";
import { startEngine } from "./engine";
import { drawSearchBar, showTable } from "./feedback";
import { abandonTyping } from "./field";
import { setUpInput } from "./input";
import { jobs } from "./job";
import { CheckMode } from "./modes/check";
import { EditMode } from "./modes/edit";
import { PlayMode } from "./modes/play";
import { WatchMode } from "./modes/watch";
import { setUpSettings } from "./settings";
import { sharePlace } from "./share";
import { amend, go, type Mode, place, problem, start } from "./state";
import { isUnsaved } from "./storage";
import { say } from "./text";
import { BoardView } from "./view/board";

class App {
  private readonly view = new BoardView();
  private readonly shelf = new Shelf();
  private readonly pack = new PackCard();
  private readonly pasteBox = new PasteBox();
  private readonly modes: Record<Link["mode"], Mode> = {
    play: new PlayMode(this.view, this.pack),
    edit: new EditMode(this.view),
    watch: new WatchMode(this.view),
    check: new CheckMode(this.view),
  };

  constructor() {
    for (const tab of all("[data-opens]")) {
      const mode = tab.dataset.opens as Link["mode"];
      tab.addEventListener("click", () => mode !== place.mode && go({ mode }));
    }
    onClick("share-link", sharePlace);
    onClick("dismiss", () => {
      amend({});
      get("viewport").focus();
    });
    setUpInput(() => this.modes[place.mode], this.pasteBox.take);
    get("app").hidden = false;
  }

  leave(): void {
    abandonTyping();
    this.modes[place.mode].leave();
    this.pack.leave();
    this.pasteBox.leave();
    for (const job of jobs) if (job.phase !== "done") job.forget();
  }

  draw(): void {
    const { mode } = place;
    document.body.dataset.open = mode;
    for (const part of all("[data-mode]")) {
      // A class, which leaves `hidden` for a mode to use on its own parts.
      part.classList.toggle("elsewhere", !part.dataset.mode?.split(" ").includes(mode));
    }
    for (const tab of all("[data-opens]")) {
      tab.setAttribute("aria-pressed", String(tab.dataset.opens === mode));
    }
    get("notice").hidden = !problem;
    setText("notice-text", problem ? say(`page-link-${problem}`) : "");
    if (mode !== "check") showTable(true);
    this.modes[mode].draw();
    this.shelf.draw();
    this.pack.draw();
    this.pasteBox.draw();
    drawSearchBar();
    get("not-saved").hidden = !isUnsaved();
  }
}

setUpSettings();
startEngine().then(
  () => start(new App()),
  () => (get("unsupported").hidden = false),
);
