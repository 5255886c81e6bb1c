import type { escapingUtf8 } from "../wire/escaped-utf8";
import type { nullFormOf, withoutSpareNulls } from "./null-value";
import type { FormKit } from "./settings";

/** A kit lacks one of these only if neither its options nor its schemas can ask for it. */
export interface RareParts extends FormKit {
  /** For a string that need not be UTF-8. */
  readonly escapingUtf8?: typeof escapingUtf8;
  /** For a field of the enum `NullValue`. */
  readonly nullFormOf?: typeof nullFormOf;
  readonly withoutSpareNulls?: typeof withoutSpareNulls;
}
