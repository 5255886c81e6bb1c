/** Only for the modules that are generated with `lean`. What it exports may change in any release. */

export * from "@wiretable/runtime/compiled/lean/helpers";
