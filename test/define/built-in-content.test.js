/** A defined type has no built-in files of its own, and finds them through the loaded `Any` that it holds. */
import { expect, test } from "vitest";
import { parse } from "wiretable";
import { define, field } from "wiretable/define";
import { fromJson, toJson } from "wiretable/json";
import { broughtTo, RUN_TIME_TIERS } from "../support/tiers.js";

const JSON_FORM = { detail: { "@type": "type.googleapis.com/google.protobuf.Duration", value: "2s" } };

test.each(RUN_TIME_TIERS)("an Any holds a built-in type that nothing imports, on $name", (tier) => {
  const Any = parse('import "google/protobuf/any.proto";').message("google.protobuf.Any");
  const type = broughtTo(tier, define("M", { detail: field.message(1, Any) }, tier.options));
  const message = type.decode(type.encode(fromJson(type, JSON_FORM)));
  expect(message.detail.value).toEqual(Uint8Array.of(8, 2));
  expect(toJson(type, message)).toEqual(JSON_FORM);
});
