/** The message types of one compiled module, in any format. */

import { deferredType } from "../deferred-type";
import type { Settings } from "../message/options";
import type { MessageType } from "../message-type";
import type { Schema } from "../schema";
import { tableOf } from "../table/lower";
import { attachCode, type ModuleCode } from "./code";

export const OTHER_RELEASE = "it was written by another release of wiretable";

export interface Linked {
  readonly schema: Schema;
  /** Why the module's code cannot be used, if there is a reason. */
  readonly objection: string | undefined;
}

/** Returns the function that makes each of a module's types. `link` is called when one of them is first used. */
export function typeMaker(settings: Settings, link: () => Linked): (fullName: string, code: unknown) => MessageType {
  let hasWarned = false;
  return (fullName, code) =>
    deferredType(() => {
      const { schema, objection } = link();
      const type = schema.message(fullName, settings);
      const isUsed = !objection && attachCode(tableOf(type.descriptor, settings), code as ModuleCode);
      if (!isUsed && !hasWarned) {
        hasWarned = true;
        const reason = objection ?? "a module that it imports has changed";
        console.warn(`wiretable: the module of ${fullName} may be slower, since ${reason}; compile it again`);
      }
      return type;
    }, settings);
}
