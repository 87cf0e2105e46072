// The page that a teacher's camera opens. It adds the hand-in after "#" to a list in her browser.
// Only the checksum and the name are read here. The report reads and marks the rest.

interface Settings {
  words: Record<string, string>;
  /** A code is stored under this key and the code itself, so a second scan adds nothing. */
  key: string;
  version: number;
  longest: number;
}

// These follow rules/codes.py and progress/codes.py.
const ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const CHECK_LENGTH = 5;
const TIME_BITS = 35n;

const element = (id: string) => document.getElementById(id) as HTMLElement;
const { words, key, version, longest }: Settings = JSON.parse(element("settings").innerHTML);
const otherTabs = new BroadcastChannel("brandeln");

function say(word: string, fact: string | number = ""): string {
  return (words[word] ?? "").replace(/{\w+}/, () => String(fact));
}

function tell(word: string, fact = "", failed = false): void {
  element("status").textContent = say(word, fact);
  element("status").classList.toggle("failed", failed);
}

const fail = (word: string) => tell(word, "", true);

function crc32(text: string): number {
  let crc = -1;
  for (const sign of text) {
    crc ^= sign.charCodeAt(0);
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc >>> 0;
}

function numberOf(signs: string): bigint {
  const bits = [...signs].map((sign) => ALPHABET.indexOf(sign).toString(2).padStart(5, "0"));
  return BigInt(`0b0${bits.join("")}`);
}

/** The number in a code holds the time, the name's length and the name, from its lowest bit. */
function nameIn(code: string): string {
  let number = numberOf(code.slice(3).replaceAll("-", "").slice(0, -CHECK_LENGTH)) >> TIME_BITS;
  const nextByte = () => {
    const byte = Number(number & 255n);
    number >>= 8n;
    return byte;
  };
  const name = new TextDecoder().decode(Uint8Array.from({ length: nextByte() }, nextByte));
  return name.replace(/\p{C}/gu, "");
}

/** Gives the code with its usual dashes, or nothing if it is not whole. */
function wholeCode(text: string): string | undefined {
  const bare = text.toUpperCase().replace(/-|%20/g, "");
  if (!new RegExp(`^BH[1-9][${ALPHABET}]{${CHECK_LENGTH + 1},}$`).test(bare)) return undefined;
  const check = crc32(bare.slice(0, -CHECK_LENGTH)) % 32 ** CHECK_LENGTH;
  if (numberOf(bare.slice(-CHECK_LENGTH)) !== BigInt(check)) return undefined;
  return bare.slice(0, 3) + bare.slice(3).replace(/.{1,5}/g, "-$&");
}

/** The codes in the order of their scans, or null if the browser blocks its storage. */
function collected(): string[] | null {
  try {
    return Object.entries(localStorage)
      .filter(([name]) => name.startsWith(key))
      .sort(([, a], [, b]) => Number(a) - Number(b))
      .flatMap(([name]) => wholeCode(name.slice(key.length)) ?? []);
  } catch {
    return null;
  }
}

/** Gives the key of the message that says what happened, and the pupil's name if all is well. */
function add(text: string): [string, string?] {
  if (text.length > longest) return ["too_large"];
  const code = wholeCode(text);
  if (!code) return ["damaged"];
  if (Number(code[2]) > version) return ["newer"];
  if (collected()?.includes(code)) return ["repeated", nameIn(code)];
  try {
    localStorage.setItem(key + code, String(Date.now()));
  } catch (error) {
    return [(error as Error).name === "QuotaExceededError" ? "full" : "blocked"];
  }
  otherTabs.postMessage("collect");
  return ["added", nameIn(code)];
}

function draw(): void {
  const codes = collected();
  if (!codes) fail("blocked");
  element("count").textContent = say("count", codes?.length ?? 0);
  const items = (codes ?? []).map((code) =>
    Object.assign(document.createElement("li"), { textContent: nameIn(code) }),
  );
  element("names").replaceChildren(...items.reverse());
  for (const button of document.querySelectorAll("button")) button.disabled = !items.length;
}

function readAddress(): void {
  const text = location.hash.slice(1);
  if (text) {
    // Otherwise a tab that is reloaded would bring its hand-in back after Clear.
    history.replaceState(null, "", location.pathname + location.search);
    const [word, name] = add(text);
    tell(word, name, name === undefined);
  }
  draw();
}

const asText = () => `${(collected() ?? []).join("\n")}\n`;

element("copy").onclick = async () => {
  const box = Object.assign(document.createElement("textarea"), { value: asText() });
  box.readOnly = true; // A phone then opens no keyboard.
  document.body.append(box);
  box.select();
  try {
    // A school's server on plain http has no `navigator.clipboard`.
    if (!document.execCommand("copy")) await navigator.clipboard.writeText(box.value);
    tell("copied");
  } catch {
    fail("not_copied");
  }
  box.remove();
  element("copy").focus();
};

element("save").onclick = () => {
  const href = URL.createObjectURL(new Blob([asText()], { type: "text/plain" }));
  Object.assign(document.createElement("a"), { href, download: words.file }).click();
};

element("clear").onclick = () => {
  const codes = collected() ?? [];
  if (!confirm(say("sure", codes.length))) return;
  for (const code of codes) localStorage.removeItem(key + code);
  tell("cleared");
  otherTabs.postMessage("collect");
  draw();
};

addEventListener("hashchange", readAddress);
// A phone puts a tab to sleep while the camera is open, and the tab then misses what is stored.
for (const name of ["storage", "focus", "pageshow"]) addEventListener(name, draw);
readAddress();

export {};
