import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { PACK, SAMPLE } from "./boards";
import { linked, packLink } from "./engine";
import { link, open, paste, press, shows, THOROUGH } from "./page";

test("the language follows the browser until it is switched", async (t) => {
  await shows(await open(t, "", { locale: "zh-TW" }), "#hint", "提示");
  await shows(await open(t, "", { locale: "fr-FR" }), "#hint", "Hint");
  const page = await open(t, "", { locale: "ja-JP" });
  await shows(page, "#title", "第一投");
  await page.selectOption("#language", "en");
  await shows(page, "#title", "First stone");
  await page.reload();
  await shows(page, "#hint", "Hint");
});

test("the game's keys go past a clicked control, but not one reached by Tab", async (t) => {
  const page = await open(t);
  await page.click("#language");
  await press(page, "Escape R");
  await shows(page, "#score-1", "1");
  await page.click("[data-key=ArrowDown]");
  await press(page, "Enter");
  await shows(page, "#kicker", "Level 2");
  await page.click("[data-opens=watch]");
  await press(page, "Space");
  await shows(page, "#run-text", "Pause");
  await page.click("[data-opens=edit]");
  await press(page, "Tab Space");
  await shows(page, "#run-text", "Run");
  assert.equal(linked(page.url()).mode, "watch");
});

test("reduced motion stops the animations", async (t) => {
  for (const reducedMotion of ["reduce", "no-preference"] as const) {
    const page = await open(t, link("play", SAMPLE), { reducedMotion });
    const moving = await page.locator("[data-key=ArrowDown]").evaluate((button: HTMLElement) => {
      button.click();
      return document.querySelector("#board")?.getAnimations({ subtree: true }).length !== 0;
    });
    assert.equal(moving, reducedMotion !== "reduce");
  }
});

const SCREENS = [
  [360, 640, "zh", "light"],
  [1280, 720, "ja", "dark"],
  [320, 568, "en", "light"],
  [320, 568, "ja", "dark"],
  [640, 360, "en", "dark"],
] as const;

for (const [width, height, locale, colorScheme] of THOROUGH ? SCREENS : SCREENS.slice(0, 2)) {
  test(`every mode fits ${width} x ${height} and passes axe: ${locale}, ${colorScheme}`, async (t) => {
    const page = await open(t, packLink(PACK), {
      locale,
      colorScheme,
      viewport: { width, height },
    });
    await page.evaluate(axe.source);
    await paste(page, "2 1\n2 7\n");
    await page.locator("#paste-report").waitFor();
    await page.click("#levels button");
    for (const mode of ["play", "edit", "watch", "check"]) {
      await page.click(`[data-opens=${mode}]`);
      if (mode === "check") {
        // Cut short at its second board, so that a board, a result and a new input are all shown.
        await paste(page, "10\nSegmentation fault");
        await page.locator("#check-result").waitFor();
      }
      await press(page, "R R");
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
      const spilling = await page
        .locator("button:visible")
        .evaluateAll((buttons) =>
          buttons
            .filter((it) => !it.matches(".numbers *, .arrows *") && it.scrollWidth > it.clientWidth)
            .map((it) => it.textContent),
        );
      assert.deepEqual(spilling, []);
      const { violations } = await page.evaluate<axe.AxeResults>("axe.run({ preload: false })");
      const found = violations.map(({ id, nodes }) => [mode, id, nodes.map((node) => node.html)]);
      assert.deepEqual(found, []);
    }
  });
}

test("held sideways, the board and the buttons share the first screen", async (t) => {
  const page = await open(t, "", { viewport: { width: 640, height: 360 } });
  await press(page, "R D");
  for (const mode of ["play", "edit", "watch"]) {
    await page.click(`[data-opens=${mode}]`);
    const outside = await page
      .locator("#board, #status, #next, #tree-view, .toolbar > :not(.arrows)")
      .evaluateAll((parts) =>
        parts
          .filter((part) => part.getBoundingClientRect().bottom > innerHeight)
          .map(({ id }) => id),
      );
    assert.deepEqual(outside, []);
  }
});
