/** What a command is. Its flags are declared once, for both parsing and `--help`. */

export interface Flag {
  readonly help: string;
  /** What the flag takes, such as `FILE`, or the values to choose from. Without it the flag is a switch. */
  readonly takes?: string | readonly string[];
  readonly short?: string;
  readonly repeats?: true;
  readonly required?: true;
}

/** By long name, without the dashes. */
export type Flags = Readonly<Record<string, Flag>>;

type Text<F> = F extends { takes: readonly (infer Choice)[] } ? Choice : string;

type Value<F> = F extends { repeats: true }
  ? Text<F>[]
  : F extends { takes: unknown }
    ? Text<F> | (F extends { required: true } ? never : undefined)
    : boolean;

/** A flag that was not given is `[]` if it repeats, `false` if it is a switch, and otherwise undefined. */
export type Values<F extends Flags> = { readonly [Name in keyof F]: Value<F[Name]> };

export interface Command<F extends Flags = Flags> {
  readonly name: string;
  /** One line with no full stop, for the list of commands. */
  readonly summary: string;
  /** The ways to call it, each as the words after its name. */
  readonly usage: readonly string[];
  /** What `--help` says below the flags. */
  readonly notes?: string;
  readonly flags: F;
  /** What the words that follow no flag are: the path of the input, or further values of `--proto`. */
  readonly operands: "input" | "proto";
  run(values: Values<F>, inputPath: string | undefined): void | Promise<void>;
}

/** Gives `run` the types of its flags. */
export function defineCommand<const F extends Flags>(command: Command<F>): Command {
  return command as Command;
}
