// Written by scripts/well-known.js from the schemas of protoc 36.2.0 (Copyright Google LLC, BSD-3-Clause).

import type { Target } from "../syntax/source";

/** The standard options that are one string or bool, and that proto2 and proto3 allow without condition. */
// biome-ignore format: generated
export const PLAIN_OPTIONS: Readonly<Record<Target, Record<string, "string" | "bool">>> = {
  ExtensionRange: {},
  File: {
    java_package: "string",
    java_outer_classname: "string",
    java_multiple_files: "bool",
    java_generate_equals_and_hash: "bool",
    java_string_check_utf8: "bool",
    go_package: "string",
    cc_generic_services: "bool",
    java_generic_services: "bool",
    py_generic_services: "bool",
    deprecated: "bool",
    cc_enable_arenas: "bool",
    objc_class_prefix: "string",
    csharp_namespace: "string",
    swift_prefix: "string",
    php_class_prefix: "string",
    php_namespace: "string",
    php_metadata_namespace: "string",
    ruby_package: "string",
  },
  Message: {
    message_set_wire_format: "bool",
    no_standard_descriptor_accessor: "bool",
    deprecated: "bool",
    deprecated_legacy_json_field_conflicts: "bool",
  },
  Field: {
    packed: "bool",
    lazy: "bool",
    unverified_lazy: "bool",
    deprecated: "bool",
    weak: "bool",
    debug_redact: "bool",
  },
  Oneof: {},
  Enum: { allow_alias: "bool", deprecated: "bool", deprecated_legacy_json_field_conflicts: "bool" },
  EnumValue: { deprecated: "bool", debug_redact: "bool" },
  Service: { deprecated: "bool" },
  Method: { deprecated: "bool" },
};
