import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { SAMPLE } from "./boards";
import { link, open, press, shows } from "./page";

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
  await shows(page, "#throws", "1");
  await page.click("[data-throw=D]");
  await press(page, "Enter");
  await shows(page, "#kicker", "Level 2");
  await page.click("[data-opens=watch]");
  await press(page, "Space");
  await shows(page, "#run-text", "Pause");
  await page.click("[data-opens=edit]");
  await press(page, "Tab Space");
  await shows(page, "#run-text", "Run");
  assert.match(page.url(), /mode=watch/);
});

test("reduced motion stops the animations", async (t) => {
  for (const reducedMotion of ["reduce", "no-preference"] as const) {
    const page = await open(t, link("play", SAMPLE), { reducedMotion });
    const moving = await page.locator("[data-throw=D]").evaluate((button: HTMLElement) => {
      button.click();
      return document.querySelector("#board")?.getAnimations({ subtree: true }).length !== 0;
    });
    assert.equal(moving, reducedMotion !== "reduce");
  }
});

for (const [locale, colorScheme] of [
  ["en", "light"],
  ["en", "dark"],
  ["zh", "light"],
  ["ja", "dark"],
] as const) {
  test(`every mode fits 360 px and passes axe: ${locale}, ${colorScheme}`, async (t) => {
    const viewport = { width: 360, height: 640 };
    const page = await open(t, link("play", SAMPLE), { locale, colorScheme, viewport });
    await page.evaluate(axe.source);
    for (const mode of ["play", "edit", "watch"]) {
      await page.click(`[data-opens=${mode}]`);
      await press(page, "R b");
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), viewport.width);
      const { violations } = await page.evaluate<axe.AxeResults>("axe.run({ preload: false })");
      const found = violations.map(({ id, nodes }) => [mode, id, nodes.map((node) => node.html)]);
      assert.deepEqual(found, []);
    }
  });
}
