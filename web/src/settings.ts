// The language and the colours: the browser's own, until the user chooses.

import { all, byId, onClick } from "./dom";
import { redraw } from "./state";
import { recall, remember } from "./storage";
import { en, type Text } from "./text/en";
import { ja } from "./text/ja";
import { zh } from "./text/zh";

const LANGUAGES = new Map(Object.entries({ en, zh, ja }));

/** The words of the present language. */
export let text: Text = en;

export function setUpSettings(): void {
  const menu = byId("language", HTMLSelectElement);
  const wanted = [recall("language"), ...navigator.languages.map((tag) => tag.split("-")[0])];
  menu.value = wanted.find((code) => code !== undefined && LANGUAGES.has(code)) ?? "en";
  translate(menu.value);
  menu.addEventListener("change", () => {
    remember("language", menu.value);
    translate(menu.value);
    redraw();
  });

  const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
  const theme = (): string => recall("theme") ?? (systemIsDark.matches ? "dark" : "light");
  const applyTheme = (): void => document.documentElement.setAttribute("data-theme", theme());
  applyTheme();
  systemIsDark.addEventListener("change", applyTheme);
  onClick("theme", () => {
    remember("theme", theme() === "dark" ? "light" : "dark");
    applyTheme();
  });
}

function translate(code: string): void {
  text = LANGUAGES.get(code) ?? en;
  document.documentElement.lang = text.tag;
  for (const element of all("[data-text]")) element.textContent = phrase(element.dataset.text);
  for (const element of all("[data-label]")) {
    const label = phrase(element.dataset.label);
    element.setAttribute("aria-label", label);
    if (element instanceof HTMLButtonElement) element.title = label;
  }
}

function phrase(key = ""): string {
  const found: unknown = Reflect.get(text, key);
  if (typeof found !== "string") throw new Error(`index.html names an unknown phrase: ${key}`);
  return found;
}
