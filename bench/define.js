/** Types from `wiretable/define` against the same types from a `.proto` file: `node bench/define.js`, on `dist/`. */
import assert from "node:assert/strict";
import { define, field } from "../dist/define.js";
import { PAYLOADS } from "../test/support/payloads.js";
import { THIS_MACHINE } from "./command.js";
import { formatTables } from "./report.js";
import { ourType } from "./subjects/types.js";
import { mapValues, raceJobs } from "./timing.js";

const TIMING = { warmup: 150, time: 450, rounds: 15 };

const Role = define.enum("workloads.Person.Role", { ROLE_UNSPECIFIED: 0, ROLE_MEMBER: 1, ROLE_ADMIN: 2 });
const Address = define("workloads.Person.Address", {
  street: field.string(1),
  city: field.string(2),
  postalCode: field.string(3),
  country: field.string(4),
});
const Phone = define("workloads.Person.Phone", {
  number: field.string(1),
  label: field.string(2),
  primary: field.bool(3),
});

const DEFINED = {
  small: define("workloads.Small", { name: field.string(1), value: field.int32(2), active: field.bool(3) }),
  "person-full": define("workloads.Person", {
    id: field.int32(1),
    name: field.string(2),
    email: field.string(3),
    role: field.enum(4, Role),
    home: field.message(5, Address),
    pastAddresses: field.repeated(6, Address),
    phones: field.repeated(7, Phone),
    tags: field.repeated(8, "string"),
    attributes: field.map(9, "string", "string"),
    contact: field.oneof({ chatHandle: field.string(10), pager: field.message(11, Phone) }),
    score: field.double(12),
  }),
  "time-series": define("workloads.TimeSeries", {
    timestamps: field.repeated(1, "int64"),
    values: field.repeated(2, "double"),
  }),
};

const JOBS = {
  decode: (type, bytes) => ({ run: type.decode, input: bytes }),
  encode: (type, bytes) => ({ run: type.encode, input: type.decode(bytes) }),
};

const rows = Object.entries(DEFINED).map(([name, defined]) => {
  const payload = PAYLOADS.find((candidate) => candidate.name === name);
  const { bytes } = payload;
  const loaded = ourType(payload);
  const outcomeOf = ({ engine, decode, encode }) => [engine, decode(bytes), encode(decode(bytes))];
  assert.deepEqual(outcomeOf(defined), outcomeOf(loaded));
  const calls = mapValues(JOBS, (callFor) => mapValues({ loaded, defined }, (type) => callFor(type, bytes)));
  return { payload: name, bytes: bytes.length, jobs: raceJobs(calls, TIMING) };
});

console.log(`${THIS_MACHINE}\n`);
console.log(formatTables(rows, { jobs: Object.keys(JOBS), rivals: ["loaded", "defined"], baseline: "loaded" }));
