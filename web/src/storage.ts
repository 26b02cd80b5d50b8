// Text that outlasts a reload. A browser may refuse storage; it then lasts until the page is closed.

const unsaved = new Map<string, string>();

export function recall(key: string): string | undefined {
  try {
    return unsaved.get(key) ?? localStorage.getItem(`curling.${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(key: string, value: string): void {
  try {
    localStorage.setItem(`curling.${key}`, value);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

export function allIsSaved(): boolean {
  return unsaved.size === 0;
}
