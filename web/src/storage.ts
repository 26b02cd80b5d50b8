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
  unsaved.set(key, value);
  // If that worked there may be room again, since the user may have deleted something.
  if (save(key, value)) for (const entry of unsaved) save(...entry);
}

function save(key: string, value: string): boolean {
  try {
    localStorage.setItem(`curling.${key}`, value);
    return unsaved.delete(key);
  } catch {
    return false;
  }
}

/** Whether this key, or by default any, is still waiting for room. */
export function isUnsaved(key?: string): boolean {
  return key === undefined ? unsaved.size > 0 : unsaved.has(key);
}
