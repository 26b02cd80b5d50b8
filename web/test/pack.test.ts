import assert from "node:assert/strict";
import { test } from "node:test";
import { PACK, SAMPLE } from "./boards";
import { grid, linked, packLink, PAGE } from "./engine";
import { CLIPBOARD, curling, holds, open, paste, press, shared, shows } from "./page";

test("a file is played in order, past a board with no route, and progress is kept", async (t) => {
  const page = await open(t);
  const buffer = Buffer.from(PACK.map(grid).join("\n"));
  await page.setInputFiles("#file", { name: "pack.txt", mimeType: "text/plain", buffer });
  await shows(page, "#title", "Board 1 of 3");
  await press(page, "R R Enter");
  await shows(page, "#status", /^No route/);
  await press(page, "Enter L");
  await page.reload();
  await shows(page, "#title", "Board 3 of 3");
  await shows(page, "#pack-progress", "2 of 3 done");
  await press(page, "L");
  await shows(page, "#status", /^Perfect.*That completes the pack/);
  assert.ok(await page.isHidden("#next"));
});

test("neither the shared link nor the address gives a solution away", async (t) => {
  const page = await open(t, packLink(PACK), CLIPBOARD);
  await press(page, "R R");
  await shows(page, "#status", /^Perfect/);
  assert.equal(linked(page.url()).moves, "");
  assert.equal(await shared(page), packLink(PACK));
  await page.click("#pack-boards :last-child");
  await shows(await open(t, await shared(page)), "#title", "Board 3 of 3");
  assert.equal(await shared(page, "#share-pack"), packLink(PACK));
});

test("a pack resumes past a board with no route, and a new pack begins at its first", async (t) => {
  const page = await open(t, packLink(PACK));
  await press(page, "R R");
  await shows(page, "#pack-progress", "2 of 3 done");
  await page.goto(PAGE);
  await page.click("#tiles :text('3 boards')");
  await shows(page, "#title", "Board 3 of 3");
  await page.focus("#paste");
  await page.keyboard.type("SG\n\nGS\n\nS.G\n\nG.S");
  await page.click("#open-boards");
  await shows(page, "#title", "Board 1 of 4");
});

test("the command's link opens as a pack, and the page's link is read by the command", async (t) => {
  const made = curling(
    ["generate", "--boards=3", "--seed=1", "--difficulty=easy", "--format=link"],
    "",
  );
  const page = await open(t, made.stdout.trim(), CLIPBOARD);
  await shows(page, "#title", "Board 1 of 3");
  await shows(page, "#kicker", /Easy$/);
  await paste(page, PACK.map(grid).join("\n"));
  await holds(page, "4x1-2013");
  assert.equal(curling([], await shared(page)).stdout, "2\n-1\n2\n");
});

test("a pack prints as full pages of exercises, and then of answers", async (t) => {
  const page = await open(t, packLink([...PACK, "13x1-2011111111113"]));
  await shows(page, "#pack-progress", "1 of 4 done");
  const pages = async () => (await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g)?.length;
  assert.equal(await pages(), 2);

  await page.evaluate("window.print = () => dispatchEvent(new Event('beforeprint')); 0");
  await page.click("#print");
  await page.emulateMedia({ media: "print" });
  assert.ok(await page.isHidden("#app"));
  assert.equal(await page.locator(".exercises svg:visible").count(), 4);
  assert.doesNotMatch((await page.textContent(".exercises")) ?? "", /Route|→|←/);
  assert.deepEqual(await page.locator(".answers p").allInnerTexts(), [
    "2 throws: → →",
    "None",
    "2 throws: ← ←",
    `11 throws:${" →".repeat(11)}\nThe contest allows 10, so its answer is -1.`,
  ]);
  const last = await page.locator(".exercises figure").last().boundingBox();
  assert.ok(last && last.y + last.height > 0.95 * Number(page.viewportSize()?.height));

  await page.goto(PAGE + packLink(Array<string>(13).fill(SAMPLE)));
  assert.equal(await pages(), 4);
});
