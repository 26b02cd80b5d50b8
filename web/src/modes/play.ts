// Play: the game at the present place, with hints, medals and what comes next.

import type { Level } from "../../bindings/curling_wasm.js";
import { drawLadder, levelInWords } from "../cards/ladder";
import { PuzzleMaker } from "../cards/maker";
import type { PackCard } from "../cards/pack";
import { get, setEnabled, setText } from "../dom";
import { constants } from "../engine";
import { type Message, showScores, showStatus, showTitle } from "../feedback";
import { turnTo } from "../input";
import { Job } from "../job";
import { Optimum } from "../optimum";
import { Player } from "../player";
import { award, gamesOn, keepGame, levelWith, medal, nameOf } from "../saved";
import { alone, amend, inPack, type Mode, place, redraw, type Subject } from "../state";
import { say, sentences, way } from "../text";
import type { BoardView } from "../view/board";
import { type Direction, Grid } from "../view/grid";

/** What the button beside the status line offers. Enter does the same. */
type Offer = [label: string, action: () => void];

export class PlayMode implements Mode {
  private readonly player: Player;
  private readonly maker = new PuzzleMaker();
  private readonly optimum = new Optimum();
  private readonly hint = new Job("hint");
  private wantsHint = false;
  /** The game was won here, so it earns a medal. One that arrived won in a link does not. */
  private wonHere = false;

  constructor(
    view: BoardView,
    private readonly pack: PackCard,
  ) {
    this.player = new Player(
      view,
      () => place,
      (moves) => this.setMoves(moves),
    );
  }

  leave(): void {
    this.player.leave();
    this.maker.leave();
    this.wantsHint = this.wonHere = false;
  }

  keyAction(key: string, held: boolean): (() => void) | undefined {
    if (key === "h") return () => this.askForHint();
    if (key === "Enter") return () => this.offer()?.[1]();
    return this.player.keyAction(key, held);
  }

  pointer(event: PointerEvent): void {
    this.player.pointer(event);
  }

  draw(): void {
    const { board, moves } = place;
    const won = this.player.lastStep?.ending === "goal";
    this.optimum.ask(board);
    if (this.wantsHint && !won) this.hint.ask(board, moves);
    else this.hint.forget();
    // Here, since the optimum may be found only after the win.
    if (this.wonHere) this.awardMedal();
    if (this.isHopeless() && place.boards.length > 1) award(board, "no-route");

    const message = this.player.draw({ hint: this.hintedRoute()?.[0] as Direction | undefined });
    this.drawTitle();
    showScores(
      [say("page-throws"), String(moves.length)],
      [say("page-optimum"), this.optimum.score()],
    );
    if (won) showStatus([this.winInWords(message[0]), "good"]);
    else if (this.isHopeless() && !moves) showStatus([say("page-no-route"), "bad"]);
    else showStatus(this.hintMessage() ?? message);

    const offer = this.offer();
    if (!offer && document.activeElement === get("next"))
      get("viewport").focus({ preventScroll: true });
    get("next").hidden = !offer;
    setText("next", offer?.[0] ?? "");
    setEnabled("hint", !won);
    drawLadder();
    this.maker.draw();
  }

  private get level(): Level | undefined {
    return place.boards.length === 1 ? levelWith(place.board) : undefined;
  }

  private isHopeless(): boolean {
    return this.optimum.answer.status === "noRoute";
  }

  private setMoves(moves: string): void {
    const moved = moves !== place.moves;
    this.wantsHint = false;
    if (moved) keepGame(place.board, place.moves, moves);
    amend({ moves });
    const ending = this.player.lastStep?.ending ?? "stopped";
    this.wonHere = ending === "goal";
    if (this.wonHere) redraw();
    // So that Enter goes on, whichever button had the focus.
    if (moved && ending !== "stopped") get("next").focus({ preventScroll: true });
  }

  private awardMedal(): void {
    const optimum = this.optimum.route?.length;
    const subject = place.boards.length > 1 ? place.board : this.level;
    if (subject) award(subject, place.moves.length === optimum ? "perfect" : "solved");
  }

  private drawTitle(): void {
    const { level } = this;
    const kicker = this.optimum.withDifficulty(new Grid(place.board).size);
    if (level) {
      showTitle(...levelInWords(level));
    } else if (place.boards.length > 1) {
      const title = say("page-board-of", { number: place.index + 1, count: place.boards.length });
      showTitle(kicker, title, nameOf(place.boards));
    } else {
      showTitle(kicker, nameOf(place.boards) || say("page-free-play"));
    }
  }

  private winInWords(plainly: string): string {
    const count = this.optimum.route?.length;
    const perfect = count === place.moves.length;
    return sentences(
      perfect ? say("page-won-perfectly", { count }) : plainly,
      count !== undefined && !perfect && say("page-can-be-done-in", { count }),
      place.boards.length > 1 && place.boards.every(medal) && say("page-pack-done"),
    );
  }

  private offer(): Offer | undefined {
    const ending = this.player.lastStep?.ending;
    const hint = this.hint.result;
    const open = (subject: Subject) => () => turnTo(subject);
    if (hint?.takeBack) {
      const count = hint.takeBack;
      return [say("page-take-back", { count }), () => this.player.takeBack(count)];
    }
    if (ending === "fellOff") return [say("page-undo"), () => this.player.takeBack(1)];
    const other = gamesOn(place.board).find((moves) => moves !== place.moves);
    if (other && ending !== "goal") {
      return [say("page-resume", { count: other.length }), open({ ...place, moves: other })];
    }
    if (place.boards.length > 1) {
      const next = ending === "goal" || this.isHopeless() ? this.pack.next() : undefined;
      return next === undefined
        ? undefined
        : [say("page-next-board"), open(inPack(place.boards, next))];
    }
    if (ending !== "goal") return undefined;
    const next = this.level && constants.levels[this.level.number];
    if (next) return [say("page-next-level"), open(alone(next.board))];
    return [say("page-new-puzzle"), () => this.maker.order()];
  }

  private askForHint(): void {
    if (this.hint.phase === "cancelled") this.hint.forget();
    this.wantsHint = true;
    redraw();
  }

  /** The shortest route from here or, while that is searched for, the best so far. */
  private hintedRoute(): string | undefined {
    return this.hint.result ? this.hint.result.route : this.hint.bounds?.bestRoute;
  }

  private hintMessage(): Message | undefined {
    const [hint, route] = [this.hint.result, this.hintedRoute()];
    if (route) {
      const values = { way: way(route[0] as Direction), left: route.length };
      return [say(hint ? "page-hint-throw" : "page-hint-unproved", values), "warning"];
    }
    if (hint?.takeBack) return [say("page-hint-lost", { count: hint.takeBack }), "bad"];
    return hint && [say("page-no-route"), "bad"];
  }
}
