// The program that src/app/web/main.cpp is built into.

export interface Controller {
  id: string;
  name: string;
  /** If so, its buttons and axes are in the order of src/core/devices.h. */
  isPad: boolean;
  axes: number[];
  held: boolean[];
  pressed: boolean[];
}

export interface Pointer {
  x: number;
  y: number;
  moved: boolean;
  clicked: boolean;
  rightClicked: boolean;
  scrolled: number;
}

/** Every device in one frame. Keys are USB usage numbers. */
export interface Devices {
  keysHeld: number[];
  keysPressed: number[];
  typed: string;
  dropped: string;
  pointer: Pointer;
  controllers: Controller[];
  focusLost: boolean;
}

export interface Rumble {
  id: string;
  heavy: number;
  light: number;
}

export interface Status {
  shows: "loading" | "menus" | "driving" | "viewer";
  quality: "low" | "medium" | "high";
  fullScreen: boolean;
  rumbles: Rumble[];
}

export interface Game {
  frame(elapsedMs: number, devices: Devices, width: number, height: number): Status;
  /** Left and right samples in turn. */
  sound(frames: number): Int16Array;
  setFullScreen(on: boolean): void;
  /** The JSON of a script's `dump`. */
  describe(): string;
}

/** What the game asks of the page. */
export interface Page {
  stage: string;
  quality: string;
  saved(): void;
  download(path: string): void;
}

export interface Engine {
  openGame(page: Page): Game;
  ENV: Record<string, string>;
  IDBFS: object;
  FS: {
    mkdirTree(path: string): void;
    mount(type: object, options: object, path: string): void;
    syncfs(load: boolean, done: (error: Error | null) => void): void;
    readFile(path: string): Uint8Array;
    writeFile(path: string, bytes: Uint8Array): void;
  };
}

export default function makeEngine(options: {
  wasmBinary: ArrayBuffer;
  preRun: ((engine: Engine) => void)[];
  printErr(line: string): void;
}): Promise<Engine>;
