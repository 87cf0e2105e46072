// The browser's storage, which outlives the kernel. Where it is blocked, play goes on without.
const OURS = "brandeln:";

function attempt(use: () => void): void {
  try {
    use();
  } catch {}
}

export function keep(entries: Record<string, string | null>): void {
  for (const [key, value] of Object.entries(entries)) {
    attempt(() => {
      if (value == null) localStorage.removeItem(OURS + key);
      else localStorage.setItem(OURS + key, value);
    });
  }
}

/** Tells whether another tab has changed the mark of a Clear, which progress/browser.py explains. */
export function marksClear({ key }: StorageEvent): boolean {
  return key?.startsWith(`${OURS}cleared:`) ?? false;
}

export function recall(): Record<string, string> {
  const found: Record<string, string> = {};
  attempt(() => {
    for (const [key, value] of Object.entries(localStorage)) {
      if (key.startsWith(OURS)) found[key.slice(OURS.length)] = value;
    }
  });
  return found;
}
