// Check: hands out test inputs, takes a program's outputs, and shows the board that it got wrong.

import { type Failure, replay, type Request, type Summary } from "../../bindings/curling_wasm.js";
import { byId, get, html, onClick, setEnabled, setText } from "../dom";
import { constants } from "../engine";
import { copy, download, showScores, showStatus, showTable, showTitle, toast } from "../feedback";
import { onFileChosen } from "../file";
import { Player } from "../player";
import { type Mode, redraw } from "../state";
import { recall, remember } from "../storage";
import { say } from "../text";
import type { BoardView } from "../view/board";
import { arrows } from "../view/grid";
import { Rounds } from "./exchange";

export class CheckMode implements Mode {
  private readonly box = byId("check-output", HTMLTextAreaElement);
  private readonly rounds = new Rounds();
  private readonly player: Player;
  private shown: Summary | undefined;

  constructor(view: BoardView) {
    const keepMoves = (moves: string): void => {
      remember("check.game", `${this.game().board} ${moves}`);
      redraw();
    };
    this.player = new Player(view, () => this.game(), keepMoves);
    onClick("check-submit", () => this.rounds.submit(this.rounds.draft));
    onClick("check-take-back", () => this.rounds.takeBackTo(this.rounds.count - 1));
    onClick("check-again", () => {
      remember("check.game", "");
      this.rounds.takeBackTo(0, "");
    });
    onClick("check-copy", () => void copy(this.request.input, say("page-copied")));
    onClick("check-download", () => download(this.request.file, this.request.input, "text/plain"));
    onClick("check-copy-board", () => void copy(this.failure?.input ?? "", say("page-copied")));
    onFileChosen("check-open", "check-file", ({ text }) => this.paste(text));
    this.box.addEventListener("input", () => this.rounds.type(this.box.value));
  }

  leave(): void {
    this.player.leave();
  }

  keyAction(key: string, held: boolean): (() => void) | undefined {
    return this.failure && this.player.keyAction(key, held);
  }

  pointer(event: PointerEvent): void {
    if (this.failure) this.player.pointer(event);
  }

  paste(text: string): void {
    const { exchange } = this.rounds;
    if (exchange && !exchange.request) toast(say("page-check-changed"));
    else this.rounds.submit(text);
  }

  draw(): void {
    this.rounds.update();
    const { exchange, hasFailed, isBusy } = this.rounds;
    if (exchange?.summary !== this.shown) this.drawSummary(exchange?.summary);
    this.drawRequest();
    setText("check-refusal", hasFailed ? say("page-failed") : (exchange?.refusal ?? ""));
    for (const id of ["check-submit", "check-open", "check-take-back"]) setEnabled(id, !isBusy);
    showTable(this.failure !== undefined);
    if (this.failure) this.drawFailure(this.failure);
    if (this.rounds.isNews && exchange) {
      this.rounds.isNews = false;
      get(exchange.summary ? "check-result" : "check-copy").focus({ preventScroll: true });
      scrollTo(0, 0);
    }
  }

  private get failure(): Failure | undefined {
    return this.rounds.exchange?.summary?.failure;
  }

  private get request(): Request {
    return this.rounds.exchange?.request ?? { input: "", file: "", reason: "" };
  }

  /** The throws are kept with their board, so that another board begins afresh. */
  private game(): { board: string; moves: string } {
    const board = this.failure?.board ?? "";
    const [played, moves = ""] = (recall("check.game") ?? "").split(" ");
    return { board, moves: played === board && /^[UDLR]*$/.test(moves) ? moves : "" };
  }

  private drawRequest(): void {
    const { exchange, draft } = this.rounds;
    const [round, { file, reason }] = [this.rounds.count + 1, this.request];
    get("check-request").hidden = !exchange?.request && !this.rounds.hasFailed;
    setText("check-round", say("page-check-input", { round, most: constants.checkRounds }));
    setText("check-reason", reason);
    setText("check-download", say("page-check-download", { file }));
    const program = navigator.userAgent.includes("Windows") ? "main" : "./main";
    // Output that goes to the window is not held back, so a crash loses none of it.
    setText("check-command", `${program} < ${file}`);
    setText("check-powershell", `Get-Content ${file} | .\\main`);
    // A box holds its lines with \n alone.
    const text = draft.replace(/\r\n?/g, "\n");
    if (this.box.value !== text) this.box.value = text;
    this.box.setAttribute("aria-invalid", String(exchange?.refusal !== undefined));
  }

  private drawSummary(summary: Summary | undefined): void {
    if (summary?.failure?.board !== this.shown?.failure?.board) this.player.leave();
    this.shown = summary;
    get("check-result").hidden = !summary;
    if (!summary) return;
    const pass = this.rounds.exchange?.request ? "plain" : "good";
    get("check-headline").dataset.tone = summary.isRight ? pass : "bad";
    setText("check-headline", summary.headline);
    const mistakes = summary.mistakes.map((name) => say("page-check-mistake", { name }));
    setText("check-mistake", mistakes.join("\n"));
    get("check-notes").replaceChildren(...summary.notes.map(paragraph));
    get("check-more").hidden = summary.isRight || !this.rounds.exchange?.request;
    get("check-copy-board").hidden = !summary.failure;
  }

  private drawFailure({ board, round, number, printed, expected, route }: Failure): void {
    const { moves } = this.game();
    // The rest of the route stays drawn for as long as the player follows it.
    const plan = route?.startsWith(moves) ? replay(board, route).steps.slice(moves.length) : [];
    showStatus(this.player.draw({ plan }));
    showTitle(
      say("page-check-where", { round, number }),
      say(printed === undefined ? "page-check-unanswered" : "page-check-wrong-board"),
      routeInWords(route),
    );
    showScores([say("page-check-printed"), printed ?? "–"], [say("page-check-expected"), expected]);
  }
}

/** The catalogues put code between backticks. */
function paragraph(note: string): HTMLElement {
  const parts = note.split("`").map((part, at) => (at % 2 ? html("code", "", part) : part));
  return html("p", "", ...parts);
}

function routeInWords(letters: string | undefined): string {
  const limit = constants.contestThrows;
  if (letters === undefined) return say("page-check-no-route", { limit });
  const [route, count] = [arrows(letters), letters.length];
  return count > limit
    ? say("page-check-too-long", { count, limit, route })
    : say("page-check-route", { route });
}
