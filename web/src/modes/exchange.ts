// Check's rounds, kept in storage. Only the outputs are needed: the engine works out all else from
// them, and again after a reload or a change of language.

import type { Exchange } from "../../bindings/curling_wasm.js";
import { Job } from "../job";
import { recall, remember } from "../storage";
import { language } from "../text";

/** Right output is far shorter, even with the input echoed. The rest is a flood, and is dropped. */
const MAX_OUTPUT_LENGTH = 200_000;
/** No output holds this, since it is taken out of them. */
const SEPARATOR = "\0";

export class Rounds {
  private readonly job = new Job("check", {
    inBackground: true,
    onDone: (exchange) => this.receive(exchange),
  });
  /** Each output that was taken, after the input that it answers. */
  private stored = "";
  /** An output that has been submitted, until the engine takes it or the text is changed. */
  private offered: string | undefined;
  private outputs: string[] = [];
  /** The engine's last word, which stays up while an output is judged. */
  exchange: Exchange | undefined;

  constructor(private readonly onTaken: () => void) {}

  /** How many outputs were taken. */
  get count(): number {
    return this.pairs().length;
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

  set draft(text: string) {
    remember("check.draft", text.slice(0, MAX_OUTPUT_LENGTH).replaceAll(SEPARATOR, ""));
    this.offered = undefined;
  }

  /** Has the engine catch up with storage, which another tab may have changed. */
  update(): void {
    const stored = recall("check.rounds") ?? "";
    if (stored !== this.stored) this.offered = undefined;
    this.stored = stored;
    const outputs = this.pairs().map(([, output]) => output);
    if (this.offered !== undefined) outputs.push(this.offered);
    // A job takes another array for another question.
    if (JSON.stringify(outputs) !== JSON.stringify(this.outputs)) this.outputs = outputs;
    this.job.ask(this.outputs, language());
  }

  submit(): void {
    this.offered = this.draft;
  }

  /** Keeps the first `count` outputs. The one after them goes back to the box. */
  takeBackTo(count: number): void {
    this.draft = this.pairs()[count]?.[1] ?? "";
    this.store(this.pairs().slice(0, count));
    this.exchange = undefined;
  }

  startAgain(): void {
    this.takeBackTo(0);
    this.draft = "";
  }

  private receive(exchange: Exchange): void {
    const pairs = this.pairs();
    // Another version of the page may have asked for other boards, or read an output otherwise.
    const stale = pairs.findIndex(([input], round) => input !== exchange.inputs[round]);
    const isRefused = exchange.refusal !== undefined;
    if (stale >= 0 || (isRefused && this.offered === undefined)) {
      this.takeBackTo(stale >= 0 ? stale : exchange.inputs.length - 1);
      return;
    }
    this.exchange = exchange;
    if (this.offered === undefined || isRefused) return;
    this.store([...pairs, [exchange.inputs[pairs.length] ?? "", this.offered]]);
    this.draft = "";
    this.onTaken();
  }

  private pairs(): [input: string, output: string][] {
    const texts = this.stored.split(SEPARATOR);
    return texts.flatMap((output, at) => (at % 2 ? [[texts[at - 1] ?? "", output]] : []));
  }

  private store(pairs: [input: string, output: string][]): void {
    this.stored = pairs.flat().join(SEPARATOR);
    remember("check.rounds", this.stored);
  }
}
