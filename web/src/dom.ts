// Small helpers over the DOM. Text only ever goes in as text.

/** The element of index.html with this id, which must be of this type. */
export function byId<T extends Element>(id: string, type: new () => T): T {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`#${id} is not a ${type.name}`);
  return element;
}

export function get(id: string): HTMLElement {
  return byId(id, HTMLElement);
}

export function all(selector: string): HTMLElement[] {
  return Array.from(document.querySelectorAll<HTMLElement>(selector));
}

export function onClick(id: string, action: () => void): void {
  get(id).addEventListener("click", action);
}

/** Leaves equal text alone, so that a screen reader does not repeat it. */
export function setText(id: string, text: string): void {
  const element = get(id);
  if (element.textContent !== text) element.textContent = text;
}

/** Unlike `disabled`, this does not take the keyboard's focus away from the button. */
export function setEnabled(id: string, enabled: boolean): void {
  get(id).setAttribute("aria-disabled", String(!enabled));
}

export function html(tag: string, className: string, ...children: (Node | string)[]): HTMLElement {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/** A child that is false or undefined is left out. */
export function svg(
  tag: string,
  attributes: Record<string, string | number>,
  ...children: (Node | string | false | undefined)[]
): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children.filter((child) => child !== false && child !== undefined));
  return element;
}

/** Sets a menu's choice, unless it is made already: touching a menu that is open closes it. */
export function setChoice(menu: HTMLSelectElement, value: string): void {
  if (menu.value !== value) menu.value = value;
}
