// The few WebDriver commands that the tests in Firefox and WebKit need. Playwright drives only its
// own builds of those browsers.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import type { TestContext } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE_MS = 120_000;
const KEYS: Partial<Record<string, string>> = {
  U: "\ue013",
  D: "\ue015",
  L: "\ue012",
  R: "\ue014",
  Enter: "\ue007",
};

export class Browser {
  private constructor(private readonly session: string) {}

  /** Starts a driver, which is given `--port`, and a session in it. Both end with the test. */
  static async start(t: TestContext, command: string[], capabilities: object): Promise<Browser> {
    const port = await freePort();
    const [program = "", ...args] = command;
    // In a group of its own, so that the browser and any X server end with it.
    const driver = spawn(program, [...args, `--port=${port}`], { stdio: "ignore", detached: true });
    await once(driver, "spawn");
    let session = "";
    t.after(async () => {
      if (session) await fetch(session, { method: "DELETE" }).catch(() => undefined);
      if (driver.pid) process.kill(-driver.pid);
    });
    const root = `http://127.0.0.1:${port}`;
    await until(() => fetch(`${root}/status`).then(() => "up", String), /^up$/);
    const made = await post(`${root}/session`, { capabilities: { alwaysMatch: capabilities } });
    session = `${root}/session/${(made as { sessionId: string }).sessionId}`;
    return new Browser(session);
  }

  command(name: string, body: object = {}): Promise<unknown> {
    return post(`${this.session}/${name}`, body);
  }

  run(script: string, ...args: unknown[]): Promise<unknown> {
    return this.command("execute/sync", { script, args });
  }

  shows(selector: string, expected: RegExp): Promise<void> {
    const script = "return document.querySelector(arguments[0])?.textContent";
    return until(async () => String(await this.run(script, selector)), expected);
  }

  async click(selector: string): Promise<void> {
    await this.command(`element/${await this.find(selector)}/click`);
  }

  async type(selector: string, text: string): Promise<void> {
    await this.command(`element/${await this.find(selector)}/value`, {
      text: text.replaceAll("\n", KEYS.Enter ?? ""),
    });
  }

  /** Presses keys, separated by spaces. U, D, L and R are the arrows. */
  async press(keys: string): Promise<void> {
    const actions = keys
      .split(" ")
      .flatMap((key) => ["keyDown", "keyUp"].map((type) => ({ type, value: KEYS[key] ?? key })));
    await this.command("actions", { actions: [{ type: "key", id: "keys", actions }] });
  }

  private async find(value: string): Promise<string> {
    const found = await this.command("element", { using: "css selector", value });
    return Object.values(found as Record<string, string>).join();
  }
}

async function post(url: string, body: object): Promise<unknown> {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(url, { method: "POST", headers, body: JSON.stringify(body) });
  const { value } = (await response.json()) as { value: unknown };
  assert.ok(response.ok, `${url}: ${JSON.stringify(value)}`);
  return value;
}

async function until(read: () => Promise<string>, expected: RegExp): Promise<void> {
  const deadline = Date.now() + PATIENCE_MS;
  for (let actual = await read(); !expected.test(actual); actual = await read()) {
    assert.ok(Date.now() < deadline, `expected ${String(expected)}, found ${actual}`);
    await sleep(50);
  }
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}
