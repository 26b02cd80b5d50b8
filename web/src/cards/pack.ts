// The pack that was opened last: its boards in order, the progress through them, and its sheet.

import { get, onClick, setEnabled, setText } from "../dom";
import { toast } from "../feedback";
import { NumberField } from "../field";
import { Job } from "../job";
import { award, linkTo, medal, packs } from "../saved";
import { share } from "../share";
import { go, inPack, place } from "../state";
import { say } from "../text";
import { drawSheet } from "../view/sheet";
import { drawNumbers } from "./numbers";

/** A long pack shows this many buttons at a time. */
const PAGE = 12;

export class PackCard {
  private readonly number = new NumberField("choice", (number) => this.open(number - 1));
  private readonly answers = new Job("answers", {
    inBackground: true,
    onDone: (answers) => {
      this.boards.forEach((board, index) => {
        if (answers[index]?.status === "noRoute") award(board, "no-route");
      });
      // Not at once, since the print dialog would hold up the redraw.
      if (this.wantsSheet) setTimeout(() => this.print());
    },
  });
  private wantsSheet = false;
  /** Edit keeps the last pack at hand, since changing one of its boards leaves it. */
  private boards: string[] = packs.all()[0]?.boards ?? [];

  constructor() {
    onClick("previous-board", () => this.open((this.index ?? 0) - 1));
    onClick("next-board", () => this.open((this.index ?? -1) + 1));
    onClick("share-pack", () => share(linkTo(this.boards)));
    onClick("print", () => this.print());
    // The browser's own Print gives the sheet too, while a board of the pack is open.
    addEventListener("beforeprint", () => {
      const wanted = this.wantsSheet || (this.index !== undefined && place.mode === "play");
      if (wanted) drawSheet(this.boards, this.answers.result);
    });
    addEventListener("afterprint", () => {
      this.wantsSheet = false;
      get("sheet").replaceChildren();
    });
  }

  leave(): void {
    this.wantsSheet = false;
  }

  /** The board to play after the open one: the next in order, and at the end any that was missed. */
  next(): number | undefined {
    if (place.index + 1 < place.boards.length) return place.index + 1;
    const missed = place.boards.findIndex((board) => !medal(board) && board !== place.board);
    return missed < 0 ? undefined : missed;
  }

  draw(): void {
    if (place.boards.length > 1) this.boards = place.boards;
    const { boards, index } = this;
    const shown =
      index !== undefined || (place.mode === "edit" && packs.find(boards) !== undefined);
    get("pack").hidden = !shown;
    this.number.show(index === undefined ? undefined : index + 1, boards.length);
    if (!shown) return;

    this.answers.ask(boards.join("\n"));
    const [count, done] = [boards.length, boards.filter(medal).length];
    setText("pack-progress", say("page-pack-progress", { done, count }));
    const first = Math.floor((index ?? 0) / PAGE) * PAGE;
    drawNumbers(
      "pack-boards",
      boards.slice(first, first + PAGE).map((board, offset) => ({
        number: first + offset + 1,
        name: say("page-board-number", { number: first + offset + 1 }),
        medal: medal(board),
        subject: inPack(boards, first + offset),
      })),
    );
    setText("choice-label", say("page-which-board", { count }));
    setEnabled("previous-board", (index ?? 0) > 0);
    setEnabled("next-board", (index ?? -1) + 1 < count);
  }

  /** Which of them is open, if any is. */
  private get index(): number | undefined {
    return place.boards.length > 1 ? place.index : undefined;
  }

  private open(index: number): void {
    if (this.boards[index] !== undefined && index !== this.index) go(inPack(this.boards, index));
  }

  private print(): void {
    this.wantsSheet = true;
    if (this.answers.phase === "running") toast(say("page-sheet-waiting"));
    else print();
  }
}
