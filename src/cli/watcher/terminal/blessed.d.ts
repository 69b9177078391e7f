/** The parts of blessed that the watcher uses, by the paths that survive bundling. Its entry point does not. */

declare module "blessed/usr/xterm" {
  const path: string;
  export default path;
}

declare module "blessed/lib/tput.js" {
  export default class Tput {
    colors: number;
    brokenACS: boolean;
    readTerminfo(): unknown;
    parseTerminfo(data: Buffer, name: string): { strings: Record<string, string> };
  }
}

declare module "blessed/lib/widgets/screen.js" {
  import type Tput from "blessed/lib/tput.js";

  /** Packed attributes, and what is written to draw the cell. */
  export type Cell = [attributes: number, text: string];
  export type Row = Cell[] & { dirty?: boolean };

  export interface Program {
    on(
      event: "keypress",
      listener: (char: string | undefined, key: { name?: string; ctrl?: boolean; meta?: boolean }) => void,
    ): void;
    on(event: "mouse", listener: (mouse: { action: string; button?: string; x: number; y: number }) => void): void;
    setMouse(modes: { vt200Mouse: boolean; sgrMouse: boolean }, enable: true): void;
    disableMouse(): void;
    setMode(mode: string): void;
    resetMode(mode: string): void;
    bell(): void;
    flush(): void;
  }

  export default class Screen {
    constructor(options: { input: NodeJS.ReadableStream; terminal: string; forceUnicode: boolean });
    program: Program;
    tput: Tput;
    cols: number;
    rows: number;
    /** What the next render draws, and what the terminal is taken to show. */
    lines: Row[];
    olines: Row[];
    on(event: "resize", listener: () => void): void;
    enter(): void;
    leave(): void;
    realloc(): void;
    render(): void;
    destroy(): void;
  }
}
