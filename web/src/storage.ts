// Settings and progress. A browser may refuse storage; they then last until the page is closed.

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
  } catch {
    unsaved.set(key, value);
  }
}
