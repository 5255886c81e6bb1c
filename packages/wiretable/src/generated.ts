/** Only for generated modules. */

export * from "@wiretable/runtime/generated/entry";
