// A grid of numbered buttons, for the levels or for a pack.

import { get, html } from "../dom";
import { turnTo } from "../input";
import { gamesOn, type Medal, sameBoards } from "../saved";
import { place, type Subject } from "../state";
import { say } from "../text";

export interface Numbered {
  number: number;
  name: string;
  medal: Medal | undefined;
  subject: Subject;
}

/** Buttons that are there already are kept, and with them the focus and a click in progress. */
export function drawNumbers(id: string, items: Numbered[]): void {
  const grid = get(id);
  while (grid.children.length > items.length) grid.lastElementChild?.remove();
  items.forEach(({ number, name, medal, subject }, index) => {
    const begun = gamesOn(subject.boards[subject.index] ?? "").length > 0;
    const mark = medal ?? (begun ? "begun" : undefined);
    const current = subject.index === place.index && sameBoards(subject.boards, place.boards);
    const button = (grid.children[index] ?? grid.appendChild(html("button", ""))) as HTMLElement;
    if (button.textContent !== String(number)) button.textContent = String(number);
    button.className = mark ?? "";
    button.title = mark ? `${name} · ${say(`page-${mark}`)}` : name;
    button.setAttribute("aria-label", button.title);
    button.setAttribute("aria-current", String(current));
    button.onclick = () => turnTo(subject);
  });
}
