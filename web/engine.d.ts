// These types describe the WebAssembly module that is built from src/app/web/main.cpp.

export interface Controller {
  id: string;
  name: string;
  /** A standard gamepad has its buttons and axes in the order of src/input/device_state.h. */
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

/** This is one frame's input from every device. Keys are USB HID usage IDs. */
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
  showsNotice: boolean;
  /** The file of the chosen co-driver's voice, which the page is to fetch. */
  voice: string;
  rumbles: Rumble[];
}

export interface Game {
  frame(elapsedMs: number, devices: Devices, width: number, height: number): Status;
  /** Returns interleaved stereo samples. */
  sound(frames: number): Int16Array;
  addVoice(fileName: string, bytes: Uint8Array): void;
  setFullScreen(on: boolean): void;
  /** Returns the same JSON as a script's `dump`. */
  describe(): string;
  /** Pauses a run, or saves one that has crossed the finish. Call it when the page is hidden. */
  suspend(devices: Devices): void;
  /** Runs the C++ destructor, which saves what quitting would. */
  delete(): void;
  isDeleted(): boolean;
}

/** The player's files are named by their paths relative to the user's folder. */
export interface Files {
  read(name: string): Uint8Array | null;
  /** Null removes the file. The result is the reason for a failure, or empty on success. */
  write(name: string, bytes: Uint8Array | null): string;
  names(): string[];
}

/** The page gives the game these options and services. */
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
