/** The standard forms, for the lean types whose options or well-known kinds need more than the defaults. */

import { ConvertingDecode } from "../../codec/converting";
import type { FieldDescriptor, MessageDescriptor } from "../../descriptor/model";
import { camelCase } from "../../descriptor/names";
import { WellKnown } from "../../descriptor/special-types";
import { typedArrayFor } from "../../message/property";
import { standardForms } from "../../message/standard-forms";
import { notJsonForm } from "../../message/stray-keys";
import { copyBytes } from "../../wire/bytes";
import { copyWordsToPool } from "../../wire/pool";
import type { Definition, FieldFacts } from "./definition";
import { type Extras, hiddenOf } from "./table";

/** As much of a descriptor as the forms read. */
function describeField(facts: FieldFacts, message?: MessageDescriptor): FieldDescriptor {
  const { key, absent } = facts;
  const field = { ...facts, property: key, camelName: camelCase(key), defaultValue: absent, message };
  return field as unknown as FieldDescriptor;
}

function describe({ fullName, fields }: Definition): MessageDescriptor {
  const name = fullName.split(".").pop();
  const message = { fullName, name, fields: fields.map((facts) => describeField(facts)), extendedBy: [] };
  return message as unknown as MessageDescriptor;
}

/** Only for generated modules: what a type needs if it is well known, or has options other than the defaults. */
export const extras: Extras = {
  Reference: ConvertingDecode,
  ofField(facts, settings) {
    const forms = standardForms(settings);
    const message = facts.message ? describe(hiddenOf(facts.message).define()) : undefined;
    const { coerce, present, cutBytes, arrange } = forms.formOf(describeField(facts, message));
    const array = typedArrayFor(facts.kind);
    return { coerce, present, cutBytes, arrange, array, settings, ...(message && forms.heldFormOf(message)) };
  },
  ofShape: ({ wellKnown = WellKnown.None, keys, settings }) => ({
    forms: standardForms(settings),
    admits: notJsonForm(wellKnown, keys),
  }),
  copierOf: ({ buffers }) => (buffers === "pooled" ? copyWordsToPool : copyBytes),
};
