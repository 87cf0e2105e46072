// Keeps the progress file and a teacher's exercises in JupyterLite's own database, so that the
// pages and the notebooks work on the same files.
export const COURSE = "/course";
const OURS = /^(?:[\w-]+\/)*(?:brandeln-progress[^/]*\.json|[^/]+\.toml)$/;
const STORE = "files";

/** The part of Emscripten's file system that is used here. */
export interface FileSystem {
  readdir(path: string): string[];
  stat(path: string): { mode: number; mtime: Date; size: number };
  isDir(mode: number): boolean;
  mkdirTree(path: string): void;
  readFile(path: string): Uint8Array;
  writeFile(path: string, data: Uint8Array | string): void;
  utime(path: string, accessed: number, modified: number): void;
  unlink(path: string): void;
}

/** A file as JupyterLite stores it. */
interface Entry {
  format: "text" | "json" | "base64";
  content: string;
  last_modified: string;
  size: number;
}

export class StoredFiles {
  private database?: IDBDatabase;
  private name: string;
  /** For each stored file, the version that Python was last given or has last written. */
  private stored = new Map<string, string>();
  /** For each of Python's files, the version that needs no saving. */
  private saved: Map<string, string>;

  constructor(
    private fs: FileSystem,
    root: string,
  ) {
    this.name = `JupyterLite Storage - ${new URL("lite/", root).pathname}`;
    this.saved = this.versions();
  }

  /** Reads, runs and writes in one transaction, so that two tabs lose none of each other's work. */
  async around<T>(run: () => T): Promise<{ result: T; unsaved?: string }> {
    let store: IDBObjectStore;
    try {
      this.database ??= await this.open();
      store = this.database.transaction(STORE, "readwrite").objectStore(STORE);
      await this.read(store);
    } catch (error) {
      this.database = undefined; // Safari cuts the connection of a tab that is in the background.
      return { result: run(), unsaved: String(error) };
    }
    const result = run();
    return this.write(store).then(
      () => ({ result }),
      (error) => ({ result, unsaved: String(error) }),
    );
  }

  private async open(version?: number): Promise<IDBDatabase> {
    const request = indexedDB.open(this.name, version);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    const database = await settled(request);
    // JupyterLite adds its other stores when it first needs them, and must not be kept waiting.
    database.onversionchange = () => {
      database.close();
      this.database = undefined;
    };
    if (database.objectStoreNames.contains(STORE)) return database;
    database.close();
    return this.open(database.version + 1);
  }

  private async read(store: IDBObjectStore): Promise<void> {
    const paths = (await settled(store.getAllKeys())).map(String).filter((path) => OURS.test(path));
    for (const path of paths) {
      const entry: Entry = await settled(store.get(path));
      if (this.stored.get(path) === versionOf(entry)) continue;
      const [file, time] = [`${COURSE}/${path}`, Date.parse(entry.last_modified)];
      this.fs.mkdirTree(file.replace(/[/][^/]*$/, ""));
      this.fs.writeFile(file, contentOf(entry));
      this.fs.utime(file, time, time);
      this.stored.set(path, versionOf(entry));
      this.saved.set(path, this.versionOfFile(file));
    }
    for (const path of this.stored.keys()) {
      if (paths.includes(path)) continue;
      this.stored.delete(path);
      if (this.saved.delete(path)) this.fs.unlink(`${COURSE}/${path}`);
    }
  }

  private async write(store: IDBObjectStore): Promise<void> {
    const [versions, stored] = [this.versions(), new Map(this.stored)];
    for (const [path, version] of versions) {
      if (this.saved.get(path) === version) continue;
      const entry = entryFor(path, this.fs.readFile(`${COURSE}/${path}`));
      store.put(entry, path);
      stored.set(path, versionOf(entry));
    }
    for (const path of stored.keys()) {
      if (!versions.has(path) && stored.delete(path)) store.delete(path);
    }
    const { transaction } = store;
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    [this.saved, this.stored] = [versions, stored];
  }

  private versions(folder = "", found = new Map<string, string>()): Map<string, string> {
    for (const name of this.fs.readdir(`${COURSE}/${folder}`)) {
      const [path, file] = [folder + name, `${COURSE}/${folder}${name}`];
      if (OURS.test(path)) found.set(path, this.versionOfFile(file));
      else if (!name.includes(".") && this.fs.isDir(this.fs.stat(file).mode)) {
        this.versions(`${path}/`, found);
      }
    }
    return found;
  }

  private versionOfFile(file: string): string {
    const { mtime, size } = this.fs.stat(file);
    return `${mtime.getTime()} ${size}`;
  }
}

function settled<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function versionOf({ last_modified, size }: Entry): string {
  return `${last_modified} ${size}`;
}

function contentOf({ format, content }: Entry): Uint8Array | string {
  if (format === "base64") return Uint8Array.from(atob(content), (sign) => sign.charCodeAt(0));
  return format === "json" ? JSON.stringify(content) : content;
}

function entryFor(path: string, data: Uint8Array): Entry {
  const now = new Date().toISOString();
  const about = { path, name: path.replace(/.*[/]/, ""), type: "file", mimetype: "text/plain" };
  const state = { created: now, last_modified: now, size: data.length, writable: true };
  return { ...about, ...state, format: "text", content: new TextDecoder().decode(data) };
}
