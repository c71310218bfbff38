// These browser APIs are missing from the oldest TypeScript version that checks the page.
interface Navigator {
  readonly userActivation: UserActivation;
}

interface UserActivation {
  readonly hasBeenActive: boolean;
}

interface IDBDatabase {
  transaction(store: string, mode: IDBTransactionMode, options: { durability: "strict" }): IDBTransaction;
}

interface UserActivation {
  readonly isActive: boolean;
}

interface Navigator {
  readonly audioSession?: { type: string };
}

interface WorkerEvent {
  readonly request: Request;
  readonly clientId: string;
  readonly resultingClientId: string;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

/** This is the global scope of service-worker.js. */
interface SiteWorker {
  readonly registration: ServiceWorkerRegistration;
  readonly site: { version: string; files: string[] };
  importScripts(address: string): void;
  skipWaiting(): Promise<void>;
  addEventListener(kind: string, listener: (event: WorkerEvent) => void): void;
}
