// Runs one Python for all the pages that a tab shows, and answers their requests in order.
import { COURSE, type FileSystem, StoredFiles } from "./files";
import type { Answer, Assets, FromWorker, Request, ToWorker } from "./protocol";

interface Pyodide {
  FS: FileSystem;
  runPython(code: string): unknown;
  unpackArchive(data: ArrayBuffer, format: "zip", options: { extractDir: string }): void;
  pyimport(name: string): { Host(course: string, site: string): { answer(text: string): string } };
}

async function download(address: string): Promise<Response> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${response.status} ${address}`);
  return response;
}

const downloadArchive = async (address: string) => (await download(address)).arrayBuffer();

async function loadPython(assets: Assets): Promise<Pyodide> {
  const [{ loadPyodide }, stdlib] = await Promise.all([
    import(assets.pyodide),
    download(assets.stdlib).then((response) => response.blob()),
  ]);
  const stdLibURL = URL.createObjectURL(stdlib);
  const pyodide = await loadPyodide({ stdLibURL, env: { PYTHONPATH: "/packages" } });
  URL.revokeObjectURL(stdLibURL);
  return pyodide;
}

function install(pyodide: Pyodide, archive: ArrayBuffer): void {
  pyodide.unpackArchive(archive, "zip", { extractDir: "/" });
  pyodide.runPython("import importlib; importlib.invalidate_caches()");
}

async function start(root: string, assets: Assets) {
  const [pyodide, code] = await Promise.all([loadPython(assets), downloadArchive(assets.learner)]);
  install(pyodide, code);
  const host = pyodide.pyimport("brandeln_nb.hosting.site.live").Host(COURSE, root);
  const files = new StoredFiles(pyodide.FS, root);
  let hasTeachersCode = false;

  return async (request: Request): Promise<Answer> => {
    if ("notebook" in request && request.notebook.startsWith("teacher/") && !hasTeachersCode) {
      install(pyodide, await downloadArchive(assets.teacher));
      hasTeachersCode = true;
    }
    const { result, unsaved } = await files.around(() => host.answer(JSON.stringify(request)));
    return { ...JSON.parse(result), unsaved };
  };
}

let python: ReturnType<typeof start>;
let queue = Promise.resolve();
const send: (answer: FromWorker) => void = postMessage;

self.onmessage = ({ data }: MessageEvent<ToWorker>) => {
  if ("assets" in data) python = start(data.root, data.assets);
  else {
    queue = queue
      .then(async () => send(await (await python)(data)))
      // The last line of a Python error names its cause.
      .catch((error) =>
        send({ failure: `${error?.message ?? error}`.trim().replace(/.*\n/s, "") }),
      );
  }
};
