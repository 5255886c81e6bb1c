/** The reference decode for forms that convert the outermost message, or find a message inside a `bytes` field. */

import type { DecodeContent } from "../message/form";
import type { Message } from "../message/object";
import { tableOf } from "../table/lower";
import { ConvertingDecode } from "./converting";
import { explainDecode } from "./explain";

/** Such a message shares the depth and the budget of the call. */
export class ContentDecode extends ConvertingDecode {
  override run(): Message {
    const message = super.run();
    const { outermostForm, settings } = this.table.shape;
    const { fromMessage } = outermostForm;
    return fromMessage ? (fromMessage(message, this.contentAt(settings.maxDepth)) as Message) : message;
  }

  /** The content takes the place of the message that held it, and so its depth. */
  protected override contentAt(depth: number): DecodeContent {
    return (type, bytes) => {
      this.hasContent = true;
      const table = tableOf(type, this.table.settings);
      try {
        return this.decode(table, bytes, depth);
      } catch (error) {
        throw explainDecode(table.shape, error);
      }
    };
  }
}
