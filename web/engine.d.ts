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
  /** The page is being hidden: pauses a run, or stores one that has crossed the finish. */
  suspend(devices: Devices): void;
  /** Ends the game. */
  delete(): void;
  isDeleted(): boolean;
}

/** The player's files, by their names in the game's folder. */
export interface Files {
  read(name: string): Uint8Array | null;
  /** With no bytes it removes the file. Returns why it failed, or nothing. */
  write(name: string, bytes: Uint8Array | null): string;
  names(): string[];
}

/** What the game asks of the page. */
export interface Page {
  stage: string;
  quality: string;
  storage: Files;
  download(name: string): void;
}

export interface Engine {
  openGame(page: Page): Game;
  FS: {
    writeFile(path: string, bytes: Uint8Array): void;
  };
}

export default function makeEngine(options: {
  wasmBinary: ArrayBuffer;
  printErr(line: string): void;
}): Promise<Engine>;
