import type { Command } from "../command";
import { types } from "./types";

/** In the order of `--help`. */
export const COMMANDS: readonly Command[] = [types];
