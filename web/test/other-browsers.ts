// The main paths in Firefox and WebKit.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PACK } from "./boards";
import { grid, link, PAGE } from "./engine";
import { Browser } from "./webdriver";

const FIREFOX = { args: ["-headless"], prefs: { "intl.accept_languages": "en" } };

for (const [name, driver, capabilities] of [
  ["Firefox", ["geckodriver"], { "moz:firefoxOptions": FIREFOX }],
  ["WebKit", ["xvfb-run", "--auto-servernum", "WebKitWebDriver"], {}],
] as const) {
  test(`the main paths work in ${name}`, async (t) => {
    const browser = await Browser.start(t, [...driver], capabilities);

    // Play, with a hint from a worker, then Back.
    await browser.command("url", { url: PAGE });
    await browser.shows("#score-2", /^2$/);
    await browser.click("#hint");
    await browser.shows("#status", /^Hint: go right/);
    await browser.press("R D Enter");
    await browser.shows("#kicker", /^Level 2$/);
    await browser.command("back");
    await browser.shows("#status", /^Perfect/);
    await browser.click("#generate");
    await browser.shows("#kicker", /^8 × 8 · Medium$/);

    // Edit, by a click on the middle square, and a reload.
    await browser.command("url", { url: PAGE + link("edit", "5x1-20003") });
    await browser.shows("#score-1", /^1$/);
    await browser.click("#viewport");
    await browser.shows("#score-1", /^2$/);
    await browser.command("refresh");
    await browser.shows("#tiles", /Your board.*Your puzzle/);

    // A pack, and its sheet.
    await browser.type("#paste", PACK.map(grid).join("\n"));
    await browser.shows("#open-boards", /^Open 3 boards$/);
    await browser.click("#open-boards");
    await browser.click("[data-opens=play]");
    await browser.press("R R");
    await browser.shows("#pack-progress", /^2 of 3 done$/);
    await browser.run("dispatchEvent(new Event('beforeprint'))");
    await browser.shows("#sheet .answers", /→ →.*None.*← ←/s);

    // Watch, forwards and back. The tree must have been given room.
    await browser.click("[data-opens=watch]");
    await browser.press("R R R L");
    await browser.shows("#status", /^Try right: break the block/);
    assert.ok(
      Number(
        await browser.run("return document.querySelector('#tree').getBoundingClientRect().height"),
      ) > 40,
    );
    await browser.click("#language [value=ja]");
    await browser.shows("#title", /^深さ優先探索$/);

    // Check, with an output that stops after one right answer, and a reload.
    await browser.click("[data-opens=check]");
    await browser.shows("#check-reason", /100/);
    await browser.type("#check-output", "10\n");
    await browser.click("#check-submit");
    await browser.shows("#kicker", /^入力 1 の 2 番目$/);
    await browser.command("refresh");
    await browser.shows("#check-headline", /2 番目の盤面の答えの前/);
  });
}
