/** Only for the modules that are generated with `lean`. Those of earlier releases call it too, so it may only grow. */

export * from "@wiretable/runtime/compiled/lean/helpers";
