// The editor's changes: how each is saved, and how it is undone.

import { setEnabled } from "../dom";
import { drawings, linkTo } from "../saved";
import { alone, amend, go, inPack, place, redraw } from "../state";

/** A board that the editor showed, and how it was left. */
interface Revision {
  boards: string[];
  index: number;
  isDrawing: boolean;
  /** It was changed into its neighbour in the undo history, and not just swapped for it. */
  edited: boolean;
}

export class Revisions {
  private readonly past: Revision[] = [];
  private readonly future: Revision[] = [];
  private shown: Revision | undefined;

  /** Changing a saved drawing updates it. Changing any other board begins a new drawing. */
  revise(board: string): void {
    if (board === place.board) {
      redraw();
      return;
    }
    const before = present(true);
    this.record(before);
    const next = { boards: [board], index: 0, isDrawing: true, edited: true };
    this.change(next, before.isDrawing ? amend : go);
  }

  /** Begins a new drawing, and leaves the present one saved as it is. */
  startAfresh(board: string): void {
    drawings.keep([board]);
    go(alone(board));
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  draw(): void {
    // Another board has been opened, by whatever means. Undo returns to the last.
    const { shown } = this;
    if (shown && shown.boards[shown.index] !== place.board) this.record(shown);
    this.shown = present(false);
    setEnabled("undo-edit", this.past.length > 0);
    setEnabled("redo-edit", this.future.length > 0);
  }

  private record(revision: Revision): void {
    this.past.push(revision);
    this.future.length = 0;
  }

  private travel(from: Revision[], to: Revision[]): void {
    const next = from.pop();
    if (!next) return;
    to.push(present(next.edited));
    this.change(next, amend);
  }

  private change(next: Revision, move: typeof go): void {
    const drawing = next.isDrawing ? linkTo(next.boards) : undefined;
    if (next.edited) drawings.update(drawings.find(place.boards), drawing);
    this.shown = next;
    move(inPack(next.boards, next.index));
  }
}

function present(edited: boolean): Revision {
  const { boards, index } = place;
  return { boards, index, isDrawing: drawings.find(boards) !== undefined, edited };
}
