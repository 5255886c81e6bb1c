import type { Command } from "../command";
import { compile } from "./compile";
import { decode } from "./decode";
import { encode } from "./encode";
import { types } from "./types";

/** In the order of `--help`. */
export const COMMANDS: readonly Command[] = [decode, encode, types, compile];
