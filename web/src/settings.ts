// The language and the colours: the browser's own, until the user chooses.

import { all, byId, onClick, svg } from "./dom";
import { redraw } from "./state";
import { recall, remember } from "./storage";
import { LANGUAGES, type Phrase, say, setLanguage } from "./text";
import { type Direction, DIRECTIONS } from "./view/grid";

export function setUpSettings(): void {
  const menu = byId("language", HTMLSelectElement);
  translate([recall("language"), ...navigator.languages.map((tag) => tag.split("-")[0])]);
  menu.addEventListener("change", () => {
    remember("language", menu.value);
    translate([menu.value]);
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

/** Words the markup in the first of these languages that has a catalogue. */
function translate(wanted: (string | undefined)[]): void {
  const code = wanted.flatMap((wish) => LANGUAGES.filter((known) => known === wish))[0] ?? "en";
  setLanguage(code);
  byId("language", HTMLSelectElement).value = code;
  document.documentElement.lang = code === "zh" ? "zh-Hans" : code;
  // build.js has checked these names.
  for (const element of all("[data-text]"))
    element.textContent = say(element.dataset.text as Phrase);
  for (const element of all("[data-icon]:not(:has(svg))")) element.prepend(icon(element));
  for (const element of all("[data-label]")) {
    const label = say(element.dataset.label as Phrase);
    element.setAttribute("aria-label", label);
    if (element instanceof HTMLButtonElement) element.title = label;
  }
}

/** `data-icon` names a picture in pictures.svg, and may add a direction to turn it in. */
function icon({ dataset }: HTMLElement): SVGElement {
  const [name = "", turn = "R"] = dataset.icon?.split(" ") ?? [];
  const use = svg("use", { href: `#${name}` });
  if (["stone", "goal", "block"].includes(name))
    return svg("svg", { class: "piece", viewBox: "-.5 -.5 1 1" }, use);
  const icon = svg("svg", { class: "icon" }, use);
  icon.style.rotate = `${DIRECTIONS[turn as Direction].degrees}deg`;
  return icon;
}
