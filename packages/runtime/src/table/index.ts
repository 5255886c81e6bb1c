/** `@wiretable/runtime/table`: the settled facts of a type, and what its values cost. */

export { Cost } from "../abi/cost";
export { Op } from "../abi/op";
export { budgetFor, tooLarge } from "./cost";
export { childOf, tableOf } from "./lower";
export { tablesFrom } from "./reach";
export { Room } from "./room";
export type { Field, Table } from "./table";
