// What only JupyterLite needs, because its kernels and files live in the browser.
import type { JupyterFrontEnd } from "@jupyterlab/application";
import type { NotebookPanel } from "@jupyterlab/notebook";
import type { Kernel } from "@jupyterlab/services";

/** A data file in quotes, beside the notebook or one folder up. */
const NAMED_FILE = /"((?:[.][.][/])?[\w -]+[.](?:csv|toml))"/;

export function isLite(app: JupyterFrontEnd): boolean {
  return app.listPlugins().some((id) => id.startsWith("@jupyterlite/"));
}

/** Returns a function that takes each lesson. Every kernel holds a whole Python in memory. */
export function endKernelsOfClosedLessons(app: JupyterFrontEnd): (lesson: NotebookPanel) => void {
  const { sessions } = app.serviceManager;
  const closed = new Set<string>();

  function endKernels(): void {
    for (const { id, path } of [...sessions.running()]) {
      // A kernel that cannot be ended is gone already.
      if (closed.has(path)) sessions.shutdown(id).catch(() => {});
    }
  }

  // A lesson may be closed while its kernel is still being made.
  sessions.runningChanged.connect(endKernels);
  app.docRegistry.addWidgetExtension("Notebook", {
    createNew: ({ context }: NotebookPanel) => void closed.delete(context.path),
  });
  // The context lives until the last view of its notebook is closed.
  return ({ context }) =>
    context.disposed.connect(() => {
      closed.add(context.path);
      endKernels();
    });
}

/** JupyterLite's own object for a kernel. */
interface LiteKernel {
  ready: Promise<void>;
  isDisposed: boolean;
  _worker?: Worker;
}

/** Resolves with the reason if Python cannot start. JupyterLite has no public signal for that. */
export async function startFailure(app: JupyterFrontEnd, id: string): Promise<string | undefined> {
  const { _kernelAPIClient: client } = app.serviceManager.kernels as unknown as {
    _kernelAPIClient?: { getModel(id: string): Promise<LiteKernel | undefined> };
  };
  const kernel = await client?.getModel(id);
  return new Promise((resolve) => {
    kernel?._worker?.addEventListener("error", ({ message }) => resolve(message ?? "Worker error"));
    // The last line of a traceback names the error.
    const lastLine = (error: unknown) => String(error).trim().split("\n").at(-1);
    Promise.resolve(kernel?.ready).then(
      () => resolve(undefined),
      (error) => resolve(kernel?.isDisposed ? undefined : lastLine(error)),
    );
  });
}

/** Over plain HTTP a kernel sees no files, so it gets a copy of the one that a lesson cell names. */
export async function copyNamedFile(
  app: JupyterFrontEnd,
  notebook: string,
  source: string,
  kernel: Kernel.IKernelConnection,
): Promise<void> {
  const name = NAMED_FILE.exec(source)?.[1];
  if (!name || isSecureContext || !isLite(app)) return;
  const { contents } = app.serviceManager;
  const path = contents.resolvePath(notebook.replace(/[^/]*$/, ""), name);
  // The cell itself reports a file that is missing.
  const file = await contents.get(path, { content: true, format: "base64" }).catch(() => null);
  if (!file) return;
  const bytes = `__import__("base64").b64decode(${JSON.stringify(file.content)})`;
  const code = `__import__("pathlib").Path("${name}").write_bytes(${bytes})`;
  await kernel.requestExecute({ code, silent: true, stop_on_error: false }).done;
}

/** Firefox asks the learner, so this waits until a press has saved progress or a notebook. */
export function askForPersistentStorage({ serviceManager: { contents } }: JupyterFrontEnd): void {
  contents.fileChanged.connect(function ask(_, { type }) {
    if (type !== "save" || navigator.userActivation?.hasBeenActive === false) return;
    contents.fileChanged.disconnect(ask);
    // Over plain HTTP there is no navigator.storage.
    navigator.storage?.persist?.().catch(() => {});
  });
}
