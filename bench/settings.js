/** The benchmark's command line. */
import { parseArgs } from "node:util";
import { PAYLOADS } from "../test/support/payloads.js";
import { HOSTS } from "./hosts/index.js";
import { JOBS } from "./jobs.js";
import { RIVALS } from "./rivals/index.js";

const FLAGS = {
  payloads: { type: "string", short: "p", default: "." },
  rivals: { type: "string", short: "r", default: "protobufjs,default,specialized,generic,js,protobuf-es" },
  jobs: { type: "string", short: "j", default: "decode,encode" },
  host: { type: "string", default: "node" },
  time: { type: "string", short: "t", default: "220" },
  warmup: { type: "string", short: "w", default: "150" },
  rounds: { type: "string", default: "11" },
  together: { type: "boolean", default: false },
  json: { type: "boolean", default: false },
  help: { type: "boolean", short: "h", default: false },
};

export const USAGE = `Usage: node bench/run.js [flags]

  -p, --payloads LIST  Regular expressions for the names of payloads, or "workloads" or "corpus". Default: all
  -r, --rivals LIST    Of ${Object.keys(RIVALS)}.
                       Ratios are to protobufjs, or else the first. Default: ${FLAGS.rivals.default}
  -j, --jobs LIST      Of ${Object.keys(JOBS)}. Default: ${FLAGS.jobs.default}
      --host NAME      Of ${Object.keys(HOSTS)}
  -t, --time MS        Timed for each payload, job and rival. Default: ${FLAGS.time.default}
  -w, --warmup MS      The least warm-up; more for many types, or while calls get faster. Default: ${FLAGS.warmup.default}
      --rounds N       The turns that the time is cut into. Default: ${FLAGS.rounds.default}
      --together       Use all the payloads in one process, as a browser always does
      --json           Print JSON, with every round, instead of tables

A LIST is separated by commas.`;

export function oneOf(table, kind, name) {
  if (!Object.hasOwn(table, name)) throw new Error(`no ${kind} "${name}"; there are ${Object.keys(table).join(", ")}`);
  return name;
}

export function positiveInteger(flag, text) {
  if (!/^[1-9]\d*$/.test(text)) throw new Error(`--${flag} must be a positive integer, got "${text}"`);
  return Number(text);
}

function payloadsMatching(pattern) {
  const found = PAYLOADS.filter(({ name, group }) => group === pattern || new RegExp(pattern).test(name));
  if (found.length === 0) throw new Error(`no payload matches "${pattern}"`);
  return found;
}

export const split = (list) => list.split(",").map((item) => item.trim());

export const selectPayloads = (list) => [...new Set(split(list).flatMap(payloadsMatching))];

export const timingOf = (flags) =>
  Object.fromEntries(["warmup", "time", "rounds"].map((flag) => [flag, positiveInteger(flag, flags[flag])]));

/** For a command that takes only the flags `--payloads`, `--time`, `--warmup` and `--rounds`. */
export function parseTiming(defaultPayloads) {
  const { payloads, time, warmup, rounds } = FLAGS;
  const { values } = parseArgs({
    options: { payloads: { ...payloads, default: defaultPayloads }, time, warmup, rounds },
  });
  return { payloads: selectPayloads(values.payloads), ...timingOf(values) };
}

/** Throws an error that names the cause if a flag is wrong. */
export function parseSettings(args) {
  const { values } = parseArgs({ args, options: FLAGS });
  const rivals = split(values.rivals).map((name) => oneOf(RIVALS, "rival", name));
  return {
    payloads: selectPayloads(values.payloads),
    rivals,
    baseline: rivals.includes("protobufjs") ? "protobufjs" : rivals[0],
    jobs: split(values.jobs).map((name) => oneOf(JOBS, "job", name)),
    host: oneOf(HOSTS, "host", values.host),
    ...timingOf(values),
    together: values.together,
    json: values.json,
    help: values.help,
  };
}
