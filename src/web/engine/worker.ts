// The Worker's entry point.

import type { Reply, Request } from "./messages";
import { Service } from "./service";
import { Failure } from "./types";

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
  const zipped = new Blob([Uint8Array.from(atob(packed), (byte) => byte.charCodeAt(0))]);
  const wasm = new Response(zipped.stream().pipeThrough(new DecompressionStream("gzip")));
  return Service.load(await wasm.arrayBuffer(), report);
}

async function answer(loading: Promise<Service>, { question, given }: Request): Promise<void> {
  try {
    const service = await loading;
    lastReport = performance.now();
    reply({ result: (service[question] as (...given: unknown[]) => unknown).apply(service, given) });
  } catch (error) {
    reply(
      error instanceof Failure
        ? { failure: error.kind, message: error.message }
        : { failure: "broken", message: String(error) },
    );
  }
}

onmessage = ({ data: packed }: MessageEvent<string>) => {
  const loading = load(packed);
  onmessage = ({ data: request }: MessageEvent<Request>) => void answer(loading, request);
};
