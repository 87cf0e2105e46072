// The live pages' entry. A link to another page swaps the page's content, and keeps the Python.
import { dataOf, Lesson, type PageData, type Render } from "./lesson";
import { currentPlace, type Place, returnTo } from "./place";
import type { Assets } from "./protocol";
import { Python } from "./python";
import { hideStatus, showFailure, showUnreachable, showWaiting } from "./status";
import { keepForOffline, protectStorage } from "./storing";

/** A running Python has this long to answer, so that a page does not change just after it shows. */
const FIRST_ANSWER_MS = 500;
const SCROLL_PAUSE_MS = 300;
const RELOADED = "brandeln-reloaded-for";

const first = dataOf(document) as PageData;
const root = new URL(first.root, location.href).href;
const addresses = Object.entries(first.assets).map(([name, path]) => [name, root + path]);
const assets = Object.fromEntries(addresses) as Assets;
const bundle: Promise<{ default: { render: Render } }> = import(assets.table);

let python: Python;
let lesson: Lesson | undefined;
let shownPath = location.pathname;
let navigations = 0;

function setState(state: "starting" | "alive" | "failed"): void {
  document.documentElement.dataset.python = state;
}

function startPython(): void {
  setState("starting");
  try {
    python = new Python(root, assets, fail);
  } catch (error) {
    fail(String(error));
  }
}

function fail(cause: string): void {
  setState("failed");
  showFailure(lesson?.data.words ?? first.words, cause, () => {
    if (python?.hasAnswered || !lesson) return location.reload();
    hideStatus("failure");
    showWaiting(lesson.data.words);
    startPython();
    void connect(lesson);
  });
}

async function connect(which: Lesson): Promise<void> {
  await which.connect(python);
  if (which !== lesson) return;
  setState("alive");
  hideStatus("waiting");
  void keepForOffline(root, which.data);
}

function fragment(): string {
  try {
    return decodeURIComponent(location.hash.slice(1));
  } catch {
    return location.hash.slice(1); // Python says what is wrong with it.
  }
}

/** What follows "#" is a heading, "continue", or data such as a teacher's exercises. */
async function show(page: Document, data: PageData): Promise<void> {
  const body = page.querySelector(".brandeln-lesson") as HTMLElement;
  const [wanted, place] = [fragment(), history.state as Place | null];
  const heading = page.getElementById(wanted);
  const link = heading || wanted === "continue" ? "" : wanted;
  lesson?.close();
  const own = new Lesson(data, body, link);
  lesson = own;
  if (document.documentElement.dataset.python === "alive") setState("starting");
  const connected = connect(own);
  const patience = python?.hasAnswered ? FIRST_ANSWER_MS : 0;
  const waited = new Promise((resolve) => setTimeout(resolve, patience));
  const [table] = await Promise.all([bundle, Promise.race([connected, waited])]);
  if (own !== lesson) return;
  if (page !== document) {
    own.dropStills();
    document.querySelector(".brandeln-lesson")?.replaceWith(body);
    [document.title, document.documentElement.lang] = [page.title, page.documentElement.lang];
    body.querySelector("main")?.focus({ preventScroll: true });
  }
  own.show(table.default.render);
  if (link && !python?.hasAnswered) showWaiting(data.words);
  const scroll = () => {
    if (place) returnTo(place);
    else if (heading) heading.scrollIntoView();
    else scrollTo(0, 0);
  };
  scroll();
  const before = scrollY;
  await connected;
  if (own !== lesson || scrollY !== before) return; // The learner has moved on.
  if (wanted === "continue" && !place) own.goToFirstUnsolved();
  else scroll();
}

/** A browser's cache may hold a page of an earlier edition, so the server is always asked. */
async function fetchPage(address: string): Promise<Document> {
  const response = await fetch(address, { cache: "no-cache" });
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

/** With `isNew`, a link leads there. Otherwise Back or Forward has changed the address already. */
async function go(address: string, isNew: boolean): Promise<void> {
  const navigation = ++navigations;
  const page = await fetchPage(address).catch(() => null);
  if (navigation !== navigations) return;
  if (!page) return showUnreachable(lesson?.data.words ?? first.words);
  hideStatus("unreachable");
  if (isNew) {
    rememberScroll();
    if (address !== location.href) history.pushState(null, "", address);
    else history.replaceState(null, "");
  }
  const data = dataOf(page);
  if (data?.edition !== first.edition) return location.reload();
  shownPath = location.pathname;
  await show(page, data);
}

function rememberScroll(): void {
  if (shownPath === location.pathname) history.replaceState(currentPlace(), "");
}

function followLink(click: MouseEvent): void {
  const link = (click.target as Element).closest<HTMLAnchorElement>("a[href]:not([download])");
  const isPlain = !(click.ctrlKey || click.metaKey || click.shiftKey || click.altKey);
  const isPage = link?.href.startsWith(`${root}read/`) && link.pathname.endsWith(".html");
  if (!link || !isPage || !isPlain || link.target || link.getAttribute("href")?.[0] === "#") return;
  click.preventDefault();
  // The same page in another language needs the same data, such as a teacher's exercises.
  void go(link.lang && lesson?.link ? link.href + location.hash : link.href, true);
}

async function reloadIfOutdated(): Promise<void> {
  const edition = dataOf(await fetchPage(location.href))?.edition;
  if (!edition || edition === first.edition || sessionStorage.getItem(RELOADED) === edition) return;
  sessionStorage.setItem(RELOADED, edition);
  location.reload();
}

function start(): void {
  let scrollTimer = 0;
  history.scrollRestoration = "manual";
  addEventListener("scroll", () => {
    clearTimeout(scrollTimer);
    scrollTimer = setTimeout(rememberScroll, SCROLL_PAUSE_MS);
  });
  addEventListener("popstate", () => {
    const staysHere = shownPath === location.pathname && document.getElementById(fragment());
    if (!staysHere) void go(location.href, false);
  });
  addEventListener("click", followLink);
  addEventListener("click", protectStorage);
  startPython();
  show(document, first).catch((error) => {
    showFailure(first.words, String(error), () => location.reload());
  });
  reloadIfOutdated().catch(() => {}); // With no network, this edition is the newest there is.
}

if (location.protocol !== "file:") start();
