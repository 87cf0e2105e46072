// The page's end of the line to its worker.
import type { Answer, Assets, FromWorker, Request } from "./protocol";

export class Python {
  hasAnswered = false;
  private worker: Worker;
  private waiting: ((answer: Answer) => void)[] = [];

  /** After `onFailure`, nothing more is answered. */
  constructor(root: string, assets: Assets, onFailure: (cause: string) => void) {
    this.worker = new Worker(assets.worker, { type: "module" });
    const fail = (cause: string) => {
      this.worker.terminate();
      onFailure(cause);
    };
    this.worker.onerror = ({ message }) => fail(message ?? assets.worker);
    this.worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if ("failure" in data) return fail(data.failure);
      this.hasAnswered = true;
      this.waiting.shift()?.(data);
    };
    this.worker.postMessage({ root, assets });
  }

  ask(request: Request): Promise<Answer> {
    this.worker.postMessage(request);
    return new Promise((resolve) => this.waiting.push(resolve));
  }
}
