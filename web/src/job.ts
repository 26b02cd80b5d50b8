// Engine calls that run in a worker, and can be cancelled.

import type { Bounds } from "../bindings/curling_wasm.js";
import { startWorker } from "./engine";
import { redraw, redrawSoon } from "./state";
import type { Call, Reply, Tasks } from "./worker";

type Name = keyof Tasks;

/** Most calls end sooner than a new worker could start, so an unwanted one gets this long. */
const GRACE_MS = 200;

/** The work that the user waits for. It can be cancelled, and ends when they go elsewhere. */
export const jobs: Pick<Job<Name>, "name" | "phase" | "cancel" | "forget">[] = [];

/** One question at a time: asking another ends the search for the last. */
export class Job<N extends Name> {
  phase: "idle" | "running" | "done" | "cancelled" | "failed" = "idle";
  result: ReturnType<Tasks[N]> | undefined;
  /** What a search has found out so far. This outlasts a cancel. */
  bounds: Bounds | undefined;
  private wanted: Call | undefined;
  /** What the worker is busy with, wanted or not. */
  private sent: Call | undefined;
  private worker: Worker | undefined;
  private graceTimer: number | undefined;

  constructor(
    readonly name: N,
    private readonly options: {
      onDone?: (result: ReturnType<Tasks[N]>) => void;
      /** Leaves it out of `jobs`. Only for work that is sure to end. */
      inBackground?: boolean;
    } = {},
  ) {
    if (!options.inBackground) jobs.push(this);
  }

  /**
   * The result for these arguments, if it is ready. Otherwise the work starts, unless it already
   * has, and the page is redrawn when it ends. So drawing code may ask as often as it likes.
   */
  ask(...args: Parameters<Tasks[N]>): ReturnType<Tasks[N]> | undefined {
    if (args.some((arg, index) => arg !== this.wanted?.args[index])) {
      this.forget();
      this.wanted = { name: this.name, args };
      this.phase = "running";
      this.send();
    }
    return this.result;
  }

  /** Stops the work. Asking the same question does not start it again. */
  cancel(): void {
    if (this.phase !== "running") return;
    this.phase = "cancelled";
    // A busy worker reads no messages, so the only way to stop it is to end it.
    this.graceTimer ??= window.setTimeout(() => this.endWorker(), GRACE_MS);
  }

  /** Stops the work and drops the result. */
  forget(): void {
    this.cancel();
    this.phase = "idle";
    this.wanted = this.result = this.bounds = undefined;
  }

  private send(): void {
    if (this.phase !== "running" || this.sent) return;
    if (!this.worker) {
      this.worker = startWorker();
      this.worker.onmessage = ({ data }: MessageEvent<Reply>) => this.receive(data);
      this.worker.onerror = () => {
        if (this.sent === this.wanted) this.phase = "failed";
        this.endWorker();
        redraw();
      };
    }
    this.sent = this.wanted;
    this.worker.postMessage(this.sent);
  }

  private receive(reply: Reply): void {
    const awaited = this.phase === "running" && this.sent === this.wanted;
    if ("lowerBound" in reply) {
      if (awaited) this.bounds = reply;
      redrawSoon();
    } else {
      if (awaited) {
        const result = reply.result as ReturnType<Tasks[N]>;
        this.phase = "done";
        this.result = result;
        this.options.onDone?.(result);
      }
      this.workerIsFree();
      if (awaited) redraw();
    }
  }

  private endWorker(): void {
    if (this.worker) this.worker.onmessage = this.worker.onerror = null;
    this.worker?.terminate();
    this.worker = undefined;
    this.workerIsFree();
  }

  private workerIsFree(): void {
    clearTimeout(this.graceTimer);
    this.graceTimer = this.sent = undefined;
    this.send();
  }
}
