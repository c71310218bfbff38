// What browsers have gained since the oldest TypeScript that checks these files.
interface Navigator {
  readonly userActivation: UserActivation;
}

interface UserActivation {
  readonly hasBeenActive: boolean;
}

interface IDBDatabase {
  transaction(store: string, mode: IDBTransactionMode, options: { durability: "strict" }): IDBTransaction;
}
