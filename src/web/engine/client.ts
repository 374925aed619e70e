// The page's end of a Worker. With no shared memory, the only way to stop a search is to end the Worker.

import type { Question, Reply, Request } from "./messages";
import type { Service } from "./service";
import { breakdown, Failure } from "./types";

// The build fills these in.
declare const WORKER_SOURCE: string;
declare const PACKED_LIBRARY: string;

const WORKER_ADDRESS = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));

export class Engine {
  /** Told the share that is done, and null once nothing is being worked on. */
  onProgress: (share: number | null) => void = () => undefined;

  private worker: Worker | null = null;
  private waiting: { resolve: (result: never) => void; reject: (failure: Failure) => void }[] = [];

  ask<Q extends Question>(question: Q, ...given: Parameters<Service[Q]>): Promise<ReturnType<Service[Q]>> {
    return new Promise((resolve, reject) => {
      this.worker ??= this.start();
      this.worker.postMessage({ question, given } satisfies Request);
      this.waiting.push({ resolve, reject });
      this.onProgress(0);
    });
  }

  stop(): void {
    if (this.waiting.length > 0) this.end(new Failure("stopped"));
  }

  private start(): Worker {
    const worker = new Worker(WORKER_ADDRESS);
    worker.onmessage = ({ data }: MessageEvent<Reply>) => worker === this.worker && this.receive(data);
    worker.onerror = ({ message }) => this.end(breakdown(message));
    worker.postMessage(PACKED_LIBRARY);
    return worker;
  }

  private receive(reply: Reply): void {
    if ("share" in reply) {
      this.onProgress(reply.share);
    } else if ("failure" in reply && (reply.failure === "broken" || reply.failure === "memory")) {
      this.end(new Failure(reply.failure, reply.said));
    } else {
      const asker = this.waiting.shift();
      if (this.waiting.length === 0) this.onProgress(null);
      if ("result" in reply) asker?.resolve(reply.result as never);
      else asker?.reject(new Failure(reply.failure, reply.said));
    }
  }

  private end(failure: Failure): void {
    this.worker?.terminate();
    this.worker = null;
    this.onProgress(null);
    for (const { reject } of this.waiting.splice(0)) reject(failure);
  }
}
