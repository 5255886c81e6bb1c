import type { Command } from "../command";

/** In the order of `--help`. */
export const COMMANDS: readonly Command[] = [];
