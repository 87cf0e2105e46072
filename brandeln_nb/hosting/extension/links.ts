// Links between notebooks. A lesson has no tab to close it by, so a link closes the one it leaves.
import type { JupyterFrontEnd } from "@jupyterlab/application";
import type { NotebookPanel } from "@jupyterlab/notebook";
import { isForTeachers } from "./cells";

/** The notebook that a link ending in #continue has asked for, until that lesson has seen it. */
let continued = location.hash === "#continue" ? pageAddress() : "";

function pageAddress(): string {
  return new URLSearchParams(location.search).get("path") ?? decodeURI(location.pathname);
}

export function takeContinue({ context }: NotebookPanel): boolean {
  const asked = `/${continued}`.endsWith(`/${context.path}`);
  if (asked) continued = "";
  return asked;
}

export interface Link {
  path: string;
  hash: string;
}

/** Notebook 7 is not: it shows one document in each page. */
export function isLab(app: JupyterFrontEnd): boolean {
  return "isSideTabBarVisible" in app.shell;
}

function resolve(app: JupyterFrontEnd, panel: NotebookPanel, relative: string): string {
  const folder = panel.context.path.replace(/[^/:]*$/, "");
  return app.serviceManager.contents.resolvePath(folder, relative);
}

/** Returns a link to the start page. A notebook that was handed out alone has none. */
export async function findHome(app: JupyterFrontEnd, panel: NotebookPanel, path: string) {
  for (const href of new Set([path.replace(/.*[/]/, ""), `../${path}`, `../../${path}`, path])) {
    try {
      await app.serviceManager.contents.get(resolve(app, panel, href), { content: false });
      return href;
    } catch {
      // It may be in the next place.
    }
  }
}

const proseLinks = new WeakMap<Element, Link>();

/** JupyterLab rewrites each link in prose as a download, so this notes where it led. */
export function noteProseLinks({ content: { rendermime } }: NotebookPanel): void {
  const { linkHandler } = rendermime;
  const handleLink = (anchor: HTMLElement, path: string, hash = "") => {
    proseLinks.set(anchor, { path, hash });
    linkHandler?.handleLink(anchor, path, hash);
  };
  if (linkHandler) Object.assign(rendermime, { linkHandler: { ...linkHandler, handleLink } });
}

/** Returns where a click leads, if that is a notebook. */
export function notebookLink(app: JupyterFrontEnd, panel: NotebookPanel, click: Event) {
  const anchor = (click.target as Element).closest("a[href]:not([download])");
  if (!anchor) return null;
  const [, relative = "", hash = ""] =
    /^([^:#]+)(#.*)?$/.exec(anchor.getAttribute("href") ?? "") ?? [];
  const link = proseLinks.get(anchor) ?? { path: resolve(app, panel, decodeURI(relative)), hash };
  return link.path.endsWith(".ipynb") ? link : null;
}

/** Opens a notebook in place of another, whose edits must have been saved. */
export async function follow(app: JupyterFrontEnd, left: NotebookPanel, { path, hash }: Link) {
  continued = hash === "#continue" ? path : "";
  if (path === left.context.path) return left.content.outerNode.scrollTo(0, 0);
  // A teacher's notebook holds work that is in no file, such as the pasted codes of a class.
  if (isForTeachers(left)) return app.commands.execute("docmanager:open", { path });
  await app.serviceManager.contents.get(path, { content: false });
  // The next kernel starts meanwhile. One that cannot be ended is gone already.
  const endKernel = () => left.sessionContext.session?.shutdown().catch(() => {});
  if (isLab(app)) {
    const opened: NotebookPanel = await app.commands.execute("docmanager:open", { path });
    await opened.context.ready;
    if (hash && hash !== "#continue") opened.setFragment(hash);
    await endKernel();
    left.dispose();
  } else {
    await endKernel();
    const { baseUrl } = app.serviceManager.serverSettings;
    left.dispose(); // Or it would start another kernel while the next page loads.
    location.assign(
      `${baseUrl}notebooks/${path.split("/").map(encodeURIComponent).join("/")}${hash}`,
    );
  }
}
