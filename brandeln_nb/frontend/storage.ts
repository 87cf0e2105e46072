// The browser's storage, which outlives the kernel. Where it is blocked, play goes on without.
const OURS = "brandeln:";

function attempt(use: () => void): void {
  try {
    use();
  } catch {}
}

export function keep(entries: Record<string, string | null>): void {
  attempt(() => {
    for (const [key, value] of Object.entries(entries)) {
      if (value == null) localStorage.removeItem(OURS + key);
      else localStorage.setItem(OURS + key, value);
    }
  });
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
