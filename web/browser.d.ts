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
