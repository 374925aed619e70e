// The Worker's entry point.

import type { Reply, Request } from "./messages";
import { Service } from "./service";
import { breakdown, Failure } from "./types";

const MILLISECONDS_BETWEEN_REPORTS = 100;

let lastReport = 0;

function reply(message: Reply): void {
  postMessage(message);
}

function report(share: number): void {
  if (performance.now() - lastReport > MILLISECONDS_BETWEEN_REPORTS) {
    lastReport = performance.now();
    reply({ share });
  }
}

async function load(packed: string): Promise<Service> {
  // In WebKit, a Worker of a page that was opened from disk cannot read a Blob's stream.
  const zipped = new Response(Uint8Array.from(atob(packed), (byte) => byte.charCodeAt(0)));
  const wasm = new Response(zipped.body?.pipeThrough(new DecompressionStream("gzip")));
  return Service.load(await wasm.arrayBuffer(), report);
}

async function answer(loading: Promise<Service>, { question, given }: Request): Promise<void> {
  try {
    const service = await loading;
    lastReport = performance.now();
    reply({ result: (service[question] as (...given: unknown[]) => unknown).apply(service, given) });
  } catch (error) {
    const { kind, said } = error instanceof Failure ? error : breakdown(error);
    reply({ failure: kind, said });
  }
}

onmessage = ({ data: packed }: MessageEvent<string>) => {
  const loading = load(packed);
  onmessage = ({ data: request }: MessageEvent<Request>) => void answer(loading, request);
};
