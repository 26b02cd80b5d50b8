// Check's rounds, kept in storage. Only the inputs and outputs are needed: the engine works out all
// else from them, and again after a reload or a change of language.

import type { Exchange } from "../../bindings/curling_wasm.js";
import { Job } from "../job";
import { redraw } from "../state";
import { recall, remember } from "../storage";
import { language } from "../text";

/** Far more than a window holds. Of a longer text both ends are kept, since a run begins or ends it. */
const MAX_OUTPUT_LENGTH = 400_000;
/** No output holds this, since it is taken out of them. */
const SEPARATOR = "\0";

export class Rounds {
  private readonly job = new Job("check", {
    inBackground: true,
    onDone: (exchange) => this.receive(exchange),
  });
  /** Each input, and then the output that was taken for it. */
  private texts: string[] = [];
  /** An output that has been submitted, until the engine takes it or the text is changed. */
  private offered: string | undefined;
  /** The engine's last word, which stays up while an output is judged. */
  exchange: Exchange | undefined;
  /** The rounds have just changed, so what follows should be brought into sight. */
  isNews = false;

  /** How many outputs were taken. */
  get count(): number {
    return Math.floor(this.texts.length / 2);
  }

  get isBusy(): boolean {
    return this.job.phase === "running";
  }

  get hasFailed(): boolean {
    return this.job.phase === "failed";
  }

  /** The text in the box. */
  get draft(): string {
    return recall("check.draft") ?? "";
  }

  private setDraft(text: string): void {
    const half = MAX_OUTPUT_LENGTH / 2;
    const kept = text.length > 2 * half ? `${text.slice(0, half)}\n${text.slice(-half)}` : text;
    remember("check.draft", kept.replaceAll(SEPARATOR, ""));
    this.offered = undefined;
  }

  /** Has the engine catch up with storage, which another tab may have changed. */
  update(): void {
    const stored = recall("check.rounds") ?? "";
    if (stored !== this.texts.join(SEPARATOR)) {
      this.texts = stored ? stored.split(SEPARATOR) : [];
      this.offered = this.exchange = undefined;
    }
    this.job.ask(this.texts, this.offered, language());
  }

  type(text: string): void {
    this.setDraft(text);
    redraw();
  }

  submit(text: string): void {
    this.setDraft(text);
    this.offered = this.draft;
    redraw();
  }

  /** Keeps the first `count` outputs. By default, the one after them goes back to the box. */
  takeBackTo(count: number, draft = this.texts[2 * count + 1] ?? ""): void {
    this.store(this.texts.slice(0, 2 * count));
    this.exchange = undefined;
    this.type(draft);
  }

  private receive(exchange: Exchange): void {
    // Another version of the page may have taken an output that holds no answers.
    if (exchange.taken.length < this.count) {
      this.takeBackTo(exchange.taken.length);
      return;
    }
    this.exchange = exchange;
    const input = exchange.taken[this.count];
    if (input === undefined || this.offered === undefined) return;
    this.store([...this.texts, input, this.offered]);
    this.setDraft("");
  }

  private store(texts: string[]): void {
    this.texts = texts;
    this.isNews = true;
    remember("check.rounds", texts.join(SEPARATOR));
  }
}
