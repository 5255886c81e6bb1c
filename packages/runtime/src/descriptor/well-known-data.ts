// Written by scripts/well-known.js from the schemas of protoc 36.2.0 (Copyright Google LLC, BSD-3-Clause).

import { FieldType, type FileProto } from "./proto";
import { enumeration, message, optional, range, repeated, required } from "./well-known-parts";

/** By import path. Each function returns a new proto with no name, and costs nothing until its file is imported. */
// biome-ignore format: generated
export const BUILT_IN_FILES: Readonly<Record<string, () => Omit<FileProto, "name">>> = {
  "google/protobuf/any.proto": () => ({
    package: "google.protobuf",
    messageType: [message("Any", [optional("type_url", FieldType.String), optional("value", FieldType.Bytes)])],
    options: {
      javaPackage: "com.google.protobuf",
      javaOuterClassname: "AnyProto",
      javaMultipleFiles: true,
      goPackage: "google.golang.org/protobuf/types/known/anypb",
      objcClassPrefix: "GPB",
      csharpNamespace: "Google.Protobuf.WellKnownTypes",
    },
    syntax: "proto3",
  }),
  "google/protobuf/source_context.proto": () => ({
    package: "google.protobuf",
    messageType: [message("SourceContext", [optional("file_name", FieldType.String)])],
    options: {
      javaPackage: "com.google.protobuf",
      javaOuterClassname: "SourceContextProto",
      javaMultipleFiles: true,
      goPackage: "google.golang.org/protobuf/types/known/sourcecontextpb",
      objcClassPrefix: "GPB",
      csharpNamespace: "Google.Protobuf.WellKnownTypes",
    },
    syntax: "proto3",
  }),
  "google/protobuf/type.proto": () => ({
    package: "google.protobuf",
    dependency: ["google/protobuf/any.proto", "google/protobuf/source_context.proto"],
    messageType: [
      message("Type", [
        optional("name", FieldType.String),
        repeated("fields", "Field"),
        repeated("oneofs", FieldType.String),
        repeated("options", "Option"),
        optional("source_context", "SourceContext"),
        optional("syntax", "Syntax"),
        optional("edition", FieldType.String),
      ]),
      message("Field", [
        optional("kind", "Kind"),
        optional("cardinality", "Cardinality"),
        optional("number", FieldType.Int32),
        optional("name", FieldType.String),
        optional("type_url", FieldType.String, { number: 6 }),
        optional("oneof_index", FieldType.Int32),
        optional("packed", FieldType.Bool),
        repeated("options", "Option"),
        optional("json_name", FieldType.String),
        optional("default_value", FieldType.String),
      ], {
        enumType: [
          enumeration("Kind", [
            "TYPE_UNKNOWN",
            "TYPE_DOUBLE",
            "TYPE_FLOAT",
            "TYPE_INT64",
            "TYPE_UINT64",
            "TYPE_INT32",
            "TYPE_FIXED64",
            "TYPE_FIXED32",
            "TYPE_BOOL",
            "TYPE_STRING",
            "TYPE_GROUP",
            "TYPE_MESSAGE",
            "TYPE_BYTES",
            "TYPE_UINT32",
            "TYPE_ENUM",
            "TYPE_SFIXED32",
            "TYPE_SFIXED64",
            "TYPE_SINT32",
            "TYPE_SINT64",
          ]),
          enumeration("Cardinality", [
            "CARDINALITY_UNKNOWN",
            "CARDINALITY_OPTIONAL",
            "CARDINALITY_REQUIRED",
            "CARDINALITY_REPEATED",
          ]),
        ],
      }),
      message("Enum", [
        optional("name", FieldType.String),
        repeated("enumvalue", "EnumValue"),
        repeated("options", "Option"),
        optional("source_context", "SourceContext"),
        optional("syntax", "Syntax"),
        optional("edition", FieldType.String),
      ]),
      message("EnumValue", [
        optional("name", FieldType.String),
        optional("number", FieldType.Int32),
        repeated("options", "Option"),
      ]),
      message("Option", [optional("name", FieldType.String), optional("value", "Any")]),
    ],
    enumType: [enumeration("Syntax", ["SYNTAX_PROTO2", "SYNTAX_PROTO3", "SYNTAX_EDITIONS"])],
    options: {
      javaPackage: "com.google.protobuf",
      javaOuterClassname: "TypeProto",
      javaMultipleFiles: true,
      goPackage: "google.golang.org/protobuf/types/known/typepb",
      ccEnableArenas: true,
      objcClassPrefix: "GPB",
      csharpNamespace: "Google.Protobuf.WellKnownTypes",
    },
    syntax: "proto3",
  }),
  "google/protobuf/api.proto": () => ({
    package: "google.protobuf",
    dependency: ["google/protobuf/source_context.proto", "google/protobuf/type.proto"],
    messageType: [
      message("Api", [
        optional("name", FieldType.String),
        repeated("methods", "Method"),
        repeated("options", "Option"),
        optional("version", FieldType.String),
        optional("source_context", "SourceContext"),
        repeated("mixins", "Mixin"),
        optional("syntax", "Syntax"),
        optional("edition", FieldType.String),
      ]),
      message("Method", [
        optional("name", FieldType.String),
        optional("request_type_url", FieldType.String),
        optional("request_streaming", FieldType.Bool),
        optional("response_type_url", FieldType.String),
        optional("response_streaming", FieldType.Bool),
        repeated("options", "Option"),
        optional("syntax", "Syntax", { options: { deprecated: true } }),
        optional("edition", FieldType.String, { options: { deprecated: true } }),
      ]),
      message("Mixin", [optional("name", FieldType.String), optional("root", FieldType.String)]),
    ],
    options: {
      javaPackage: "com.google.protobuf",
      javaOuterClassname: "ApiProto",
      javaMultipleFiles: true,
      goPackage: "google.golang.org/protobuf/types/known/apipb",
      objcClassPrefix: "GPB",
      csharpNamespace: "Google.Protobuf.WellKnownTypes",
    },
    syntax: "proto3",
  }),
  "google/protobuf/descriptor.proto": () => ({
    package: "google.protobuf",
    messageType: [
      message("FileDescriptorSet", [repeated("file", "FileDescriptorProto")], { extensionRange: [range(536000000)] }),
      message("FileDescriptorProto", [
        optional("name", FieldType.String),
        optional("package", FieldType.String),
        repeated("dependency", FieldType.String),
        repeated("public_dependency", FieldType.Int32, { number: 10 }),
        repeated("weak_dependency", FieldType.Int32),
        repeated("option_dependency", FieldType.String, { number: 15 }),
        repeated("message_type", "DescriptorProto", { number: 4 }),
        repeated("enum_type", "EnumDescriptorProto"),
        repeated("service", "ServiceDescriptorProto"),
        repeated("extension", "FieldDescriptorProto"),
        optional("options", "FileOptions"),
        optional("source_code_info", "SourceCodeInfo"),
        optional("syntax", FieldType.String, { number: 12 }),
        optional("edition", "Edition", { number: 14 }),
      ]),
      message("DescriptorProto", [
        optional("name", FieldType.String),
        repeated("field", "FieldDescriptorProto"),
        repeated("extension", "FieldDescriptorProto", { number: 6 }),
        repeated("nested_type", "DescriptorProto", { number: 3 }),
        repeated("enum_type", "EnumDescriptorProto"),
        repeated("extension_range", "ExtensionRange"),
        repeated("oneof_decl", "OneofDescriptorProto", { number: 8 }),
        optional("options", "MessageOptions", { number: 7 }),
        repeated("reserved_range", "ReservedRange", { number: 9 }),
        repeated("reserved_name", FieldType.String),
        optional("visibility", "SymbolVisibility"),
      ], {
        nestedType: [
          message("ExtensionRange", [
            optional("start", FieldType.Int32),
            optional("end", FieldType.Int32),
            optional("options", "ExtensionRangeOptions"),
          ]),
          message("ReservedRange", [optional("start", FieldType.Int32), optional("end", FieldType.Int32)]),
        ],
      }),
      message("ExtensionRangeOptions", [
        repeated("uninterpreted_option", "UninterpretedOption", { number: 999 }),
        repeated("declaration", "Declaration", { number: 2, options: { retention: 2 } }),
        optional("features", "FeatureSet", { number: 50 }),
        optional("verification", "VerificationState", {
          number: 3,
          defaultValue: "UNVERIFIED",
          options: { retention: 2 },
        }),
      ], {
        nestedType: [
          message("Declaration", [
            optional("number", FieldType.Int32),
            optional("full_name", FieldType.String),
            optional("type", FieldType.String),
            optional("reserved", FieldType.Bool, { number: 5 }),
            optional("repeated", FieldType.Bool),
          ], { reservedRange: [range(4)] }),
        ],
        enumType: [enumeration("VerificationState", ["DECLARATION", "UNVERIFIED"])],
        extensionRange: [range(990, 999), range(1000, 536870912)],
      }),
      message("FieldDescriptorProto", [
        optional("name", FieldType.String),
        optional("number", FieldType.Int32, { number: 3 }),
        optional("label", "Label"),
        optional("type", "Type"),
        optional("type_name", FieldType.String),
        optional("extendee", FieldType.String, { number: 2 }),
        optional("default_value", FieldType.String, { number: 7 }),
        optional("oneof_index", FieldType.Int32, { number: 9 }),
        optional("json_name", FieldType.String),
        optional("options", "FieldOptions", { number: 8 }),
        optional("proto3_optional", FieldType.Bool, { number: 17 }),
      ], {
        enumType: [
          enumeration("Type", [
            { name: "TYPE_DOUBLE", number: 1 },
            "TYPE_FLOAT",
            "TYPE_INT64",
            "TYPE_UINT64",
            "TYPE_INT32",
            "TYPE_FIXED64",
            "TYPE_FIXED32",
            "TYPE_BOOL",
            "TYPE_STRING",
            "TYPE_GROUP",
            "TYPE_MESSAGE",
            "TYPE_BYTES",
            "TYPE_UINT32",
            "TYPE_ENUM",
            "TYPE_SFIXED32",
            "TYPE_SFIXED64",
            "TYPE_SINT32",
            "TYPE_SINT64",
          ]),
          enumeration("Label", [
            { name: "LABEL_OPTIONAL", number: 1 },
            { name: "LABEL_REPEATED", number: 3 },
            { name: "LABEL_REQUIRED", number: 2 },
          ]),
        ],
      }),
      message("OneofDescriptorProto", [optional("name", FieldType.String), optional("options", "OneofOptions")]),
      message("EnumDescriptorProto", [
        optional("name", FieldType.String),
        repeated("value", "EnumValueDescriptorProto"),
        optional("options", "EnumOptions"),
        repeated("reserved_range", "EnumReservedRange"),
        repeated("reserved_name", FieldType.String),
        optional("visibility", "SymbolVisibility"),
      ], {
        nestedType: [
          message("EnumReservedRange", [optional("start", FieldType.Int32), optional("end", FieldType.Int32)]),
        ],
      }),
      message("EnumValueDescriptorProto", [
        optional("name", FieldType.String),
        optional("number", FieldType.Int32),
        optional("options", "EnumValueOptions"),
      ]),
      message("ServiceDescriptorProto", [
        optional("name", FieldType.String),
        repeated("method", "MethodDescriptorProto"),
        optional("options", "ServiceOptions"),
      ], { reservedRange: [range(4)], reservedName: ["stream"] }),
      message("MethodDescriptorProto", [
        optional("name", FieldType.String),
        optional("input_type", FieldType.String),
        optional("output_type", FieldType.String),
        optional("options", "MethodOptions"),
        optional("client_streaming", FieldType.Bool, { defaultValue: "false" }),
        optional("server_streaming", FieldType.Bool, { defaultValue: "false" }),
      ]),
      message("FileOptions", [
        optional("java_package", FieldType.String),
        optional("java_outer_classname", FieldType.String, { number: 8 }),
        optional("java_multiple_files", FieldType.Bool, {
          number: 10,
          defaultValue: "false",
          options: {
            featureSupport: {
              editionIntroduced: 998,
              editionRemoved: 1001,
              removalError: "This behavior is enabled by default in editions 2024 and above. To disable it, you can set `features.(pb.java).nest_in_file_class = YES` on individual messages, enums, or services.",
            },
          },
        }),
        optional("java_generate_equals_and_hash", FieldType.Bool, { number: 20, options: { deprecated: true } }),
        optional("java_string_check_utf8", FieldType.Bool, { number: 27, defaultValue: "false" }),
        optional("optimize_for", "OptimizeMode", { number: 9, defaultValue: "SPEED" }),
        optional("go_package", FieldType.String, { number: 11 }),
        optional("cc_generic_services", FieldType.Bool, { number: 16, defaultValue: "false" }),
        optional("java_generic_services", FieldType.Bool, { defaultValue: "false" }),
        optional("py_generic_services", FieldType.Bool, { defaultValue: "false" }),
        optional("deprecated", FieldType.Bool, { number: 23, defaultValue: "false" }),
        optional("cc_enable_arenas", FieldType.Bool, {
          number: 31,
          defaultValue: "true",
          options: {
            featureSupport: {
              editionRemoved: 1002,
              removalError: "cc_enable_arenas is enabled by default in every edition and overrides are ignored.This option is removed in editions 2026 and above.",
            },
          },
        }),
        optional("objc_class_prefix", FieldType.String, { number: 36 }),
        optional("csharp_namespace", FieldType.String),
        optional("swift_prefix", FieldType.String, { number: 39 }),
        optional("php_class_prefix", FieldType.String),
        optional("php_namespace", FieldType.String),
        optional("php_metadata_namespace", FieldType.String, { number: 44 }),
        optional("ruby_package", FieldType.String),
        optional("features", "FeatureSet", { number: 50 }),
        repeated("uninterpreted_option", "UninterpretedOption", { number: 999 }),
      ], {
        enumType: [enumeration("OptimizeMode", [{ name: "SPEED", number: 1 }, "CODE_SIZE", "LITE_RUNTIME"])],
        extensionRange: [range(990, 999), range(1000, 536870912)],
        reservedRange: [range(42), range(38)],
        reservedName: ["php_generic_services"],
      }),
      message("MessageOptions", [
        optional("message_set_wire_format", FieldType.Bool, { defaultValue: "false" }),
        optional("no_standard_descriptor_accessor", FieldType.Bool, { defaultValue: "false" }),
        optional("deprecated", FieldType.Bool, { defaultValue: "false" }),
        optional("map_entry", FieldType.Bool, { number: 7 }),
        optional("deprecated_legacy_json_field_conflicts", FieldType.Bool, {
          number: 11,
          options: { deprecated: true },
        }),
        optional("features", "FeatureSet"),
        repeated("uninterpreted_option", "UninterpretedOption", { number: 999 }),
      ], {
        extensionRange: [range(990, 999), range(1000, 536870912)],
        reservedRange: [range(4), range(5), range(6), range(8), range(9)],
      }),
      message("FieldOptions", [
        optional("ctype", "CType", { defaultValue: "STRING" }),
        optional("packed", FieldType.Bool),
        optional("jstype", "JSType", { number: 6, defaultValue: "JS_NORMAL" }),
        optional("lazy", FieldType.Bool, { number: 5, defaultValue: "false" }),
        optional("unverified_lazy", FieldType.Bool, { number: 15, defaultValue: "false" }),
        optional("deprecated", FieldType.Bool, { number: 3, defaultValue: "false" }),
        optional("weak", FieldType.Bool, { number: 10, defaultValue: "false", options: { deprecated: true } }),
        optional("debug_redact", FieldType.Bool, { number: 16, defaultValue: "false" }),
        optional("retention", "OptionRetention"),
        repeated("targets", "OptionTargetType", { number: 19 }),
        repeated("edition_defaults", "EditionDefault"),
        optional("features", "FeatureSet"),
        optional("feature_support", "FeatureSupport"),
        repeated("uninterpreted_option", "UninterpretedOption", { number: 999 }),
      ], {
        nestedType: [
          message("EditionDefault", [
            optional("edition", "Edition", { number: 3 }),
            optional("value", FieldType.String, { number: 2 }),
          ]),
          message("FeatureSupport", [
            optional("edition_introduced", "Edition"),
            optional("edition_deprecated", "Edition"),
            optional("deprecation_warning", FieldType.String),
            optional("edition_removed", "Edition"),
            optional("removal_error", FieldType.String),
          ]),
        ],
        enumType: [
          enumeration("CType", ["STRING", "CORD", "STRING_PIECE"]),
          enumeration("JSType", ["JS_NORMAL", "JS_STRING", "JS_NUMBER"]),
          enumeration("OptionRetention", ["RETENTION_UNKNOWN", "RETENTION_RUNTIME", "RETENTION_SOURCE"]),
          enumeration("OptionTargetType", [
            "TARGET_TYPE_UNKNOWN",
            "TARGET_TYPE_FILE",
            "TARGET_TYPE_EXTENSION_RANGE",
            "TARGET_TYPE_MESSAGE",
            "TARGET_TYPE_FIELD",
            "TARGET_TYPE_ONEOF",
            "TARGET_TYPE_ENUM",
            "TARGET_TYPE_ENUM_ENTRY",
            "TARGET_TYPE_SERVICE",
            "TARGET_TYPE_METHOD",
          ]),
        ],
        extensionRange: [range(990, 999), range(1000, 536870912)],
        reservedRange: [range(4), range(18)],
      }),
      message("OneofOptions", [
        optional("features", "FeatureSet"),
        repeated("uninterpreted_option", "UninterpretedOption", { number: 999 }),
      ], { extensionRange: [range(990, 999), range(1000, 536870912)] }),
      message("EnumOptions", [
        optional("allow_alias", FieldType.Bool, { number: 2 }),
        optional("deprecated", FieldType.Bool, { defaultValue: "false" }),
        optional("deprecated_legacy_json_field_conflicts", FieldType.Bool, { number: 6, options: { deprecated: true } }),
        optional("features", "FeatureSet"),
        repeated("uninterpreted_option", "UninterpretedOption", { number: 999 }),
      ], { extensionRange: [range(990, 999), range(1000, 536870912)], reservedRange: [range(5)] }),
      message("EnumValueOptions", [
        optional("deprecated", FieldType.Bool, { defaultValue: "false" }),
        optional("features", "FeatureSet"),
        optional("debug_redact", FieldType.Bool, { defaultValue: "false" }),
        optional("feature_support", "FieldOptions.FeatureSupport"),
        repeated("uninterpreted_option", "UninterpretedOption", { number: 999 }),
      ], { extensionRange: [range(990, 999), range(1000, 536870912)] }),
      message("ServiceOptions", [
        optional("features", "FeatureSet", { number: 34 }),
        optional("deprecated", FieldType.Bool, { number: 33, defaultValue: "false" }),
        repeated("uninterpreted_option", "UninterpretedOption", { number: 999 }),
      ], { extensionRange: [range(990, 999), range(1000, 536870912)] }),
      message("MethodOptions", [
        optional("deprecated", FieldType.Bool, { number: 33, defaultValue: "false" }),
        optional("idempotency_level", "IdempotencyLevel", { defaultValue: "IDEMPOTENCY_UNKNOWN" }),
        optional("features", "FeatureSet"),
        repeated("uninterpreted_option", "UninterpretedOption", { number: 999 }),
      ], {
        enumType: [enumeration("IdempotencyLevel", ["IDEMPOTENCY_UNKNOWN", "NO_SIDE_EFFECTS", "IDEMPOTENT"])],
        extensionRange: [range(990, 999), range(1000, 536870912)],
      }),
      message("UninterpretedOption", [
        repeated("name", "NamePart", { number: 2 }),
        optional("identifier_value", FieldType.String),
        optional("positive_int_value", FieldType.Uint64),
        optional("negative_int_value", FieldType.Int64),
        optional("double_value", FieldType.Double),
        optional("string_value", FieldType.Bytes),
        optional("aggregate_value", FieldType.String),
      ], {
        nestedType: [
          message("NamePart", [required("name_part", FieldType.String), required("is_extension", FieldType.Bool)]),
        ],
      }),
      message("FeatureSet", [
        optional("field_presence", "FieldPresence", {
          options: {
            retention: 1,
            targets: [4, 1],
            editionDefaults: [
              { value: "EXPLICIT", edition: 900 },
              { value: "IMPLICIT", edition: 999 },
              { value: "EXPLICIT", edition: 1000 },
            ],
            featureSupport: { editionIntroduced: 1000 },
          },
        }),
        optional("enum_type", "EnumType", {
          options: {
            retention: 1,
            targets: [6, 1],
            editionDefaults: [{ value: "CLOSED", edition: 900 }, { value: "OPEN", edition: 999 }],
            featureSupport: { editionIntroduced: 1000 },
          },
        }),
        optional("repeated_field_encoding", "RepeatedFieldEncoding", {
          options: {
            retention: 1,
            targets: [4, 1],
            editionDefaults: [{ value: "EXPANDED", edition: 900 }, { value: "PACKED", edition: 999 }],
            featureSupport: { editionIntroduced: 1000 },
          },
        }),
        optional("utf8_validation", "Utf8Validation", {
          options: {
            retention: 1,
            targets: [4, 1],
            editionDefaults: [{ value: "NONE", edition: 900 }, { value: "VERIFY", edition: 999 }],
            featureSupport: { editionIntroduced: 1000 },
          },
        }),
        optional("message_encoding", "MessageEncoding", {
          options: {
            retention: 1,
            targets: [4, 1],
            editionDefaults: [{ value: "LENGTH_PREFIXED", edition: 900 }],
            featureSupport: { editionIntroduced: 1000 },
          },
        }),
        optional("json_format", "JsonFormat", {
          options: {
            retention: 1,
            targets: [3, 6, 1],
            editionDefaults: [{ value: "LEGACY_BEST_EFFORT", edition: 900 }, { value: "ALLOW", edition: 999 }],
            featureSupport: { editionIntroduced: 1000 },
          },
        }),
        optional("enforce_naming_style", "EnforceNamingStyle", {
          options: {
            retention: 2,
            targets: [1, 2, 3, 4, 5, 6, 7, 8, 9],
            editionDefaults: [
              { value: "STYLE_LEGACY", edition: 900 },
              { value: "STYLE2024", edition: 1001 },
              { value: "STYLE2026", edition: 1002 },
            ],
            featureSupport: { editionIntroduced: 1001 },
          },
        }),
        optional("default_symbol_visibility", "VisibilityFeature.DefaultSymbolVisibility", {
          options: {
            retention: 2,
            targets: [1],
            editionDefaults: [
              { value: "EXPORT_ALL", edition: 900 },
              { value: "EXPORT_TOP_LEVEL", edition: 1001 },
              { value: "STRICT", edition: 1002 },
            ],
            featureSupport: { editionIntroduced: 1001 },
          },
        }),
        optional("enforce_proto_limits", "ProtoLimitsFeature.EnforceProtoLimits", {
          options: {
            retention: 2,
            targets: [6, 3, 4, 5],
            editionDefaults: [
              { value: "LEGACY_NO_EXPLICIT_LIMITS", edition: 900 },
              { value: "PROTO_LIMITS2026", edition: 1002 },
            ],
            featureSupport: { editionIntroduced: 1002 },
          },
        }),
      ], {
        nestedType: [
          message("VisibilityFeature", [], {
            enumType: [
              enumeration("DefaultSymbolVisibility", [
                "DEFAULT_SYMBOL_VISIBILITY_UNKNOWN",
                "EXPORT_ALL",
                "EXPORT_TOP_LEVEL",
                "LOCAL_ALL",
                "STRICT",
              ]),
            ],
            reservedRange: [range(1, 536870912)],
          }),
          message("ProtoLimitsFeature", [], {
            enumType: [
              enumeration("EnforceProtoLimits", [
                "PROTO_LIMITS_UNKNOWN",
                "LEGACY_NO_EXPLICIT_LIMITS",
                "PROTO_LIMITS2026",
              ]),
            ],
          }),
        ],
        enumType: [
          enumeration("FieldPresence", ["FIELD_PRESENCE_UNKNOWN", "EXPLICIT", "IMPLICIT", "LEGACY_REQUIRED"]),
          enumeration("EnumType", ["ENUM_TYPE_UNKNOWN", "OPEN", "CLOSED"]),
          enumeration("RepeatedFieldEncoding", ["REPEATED_FIELD_ENCODING_UNKNOWN", "PACKED", "EXPANDED"]),
          enumeration("Utf8Validation", ["UTF8_VALIDATION_UNKNOWN", { name: "VERIFY", number: 2 }, "NONE"], {
            reservedRange: [{ start: 1, end: 1 }],
          }),
          enumeration("MessageEncoding", ["MESSAGE_ENCODING_UNKNOWN", "LENGTH_PREFIXED", "DELIMITED"]),
          enumeration("JsonFormat", ["JSON_FORMAT_UNKNOWN", "ALLOW", "LEGACY_BEST_EFFORT"]),
          enumeration("EnforceNamingStyle", ["ENFORCE_NAMING_STYLE_UNKNOWN", "STYLE2024", "STYLE_LEGACY", "STYLE2026"]),
        ],
        extensionRange: [range(1000, 9995), range(9995, 10000), range(10000)],
        reservedRange: [range(999)],
      }),
      message("FeatureSetDefaults", [
        repeated("defaults", "FeatureSetEditionDefault"),
        optional("minimum_edition", "Edition", { number: 4 }),
        optional("maximum_edition", "Edition"),
      ], {
        nestedType: [
          message("FeatureSetEditionDefault", [
            optional("edition", "Edition", { number: 3 }),
            optional("overridable_features", "FeatureSet"),
            optional("fixed_features", "FeatureSet"),
          ], { reservedRange: [range(1), range(2)], reservedName: ["features"] }),
        ],
      }),
      message("SourceCodeInfo", [repeated("location", "Location")], {
        nestedType: [
          message("Location", [
            repeated("path", FieldType.Int32, { options: { packed: true } }),
            repeated("span", FieldType.Int32, { options: { packed: true } }),
            optional("leading_comments", FieldType.String),
            optional("trailing_comments", FieldType.String),
            repeated("leading_detached_comments", FieldType.String, { number: 6 }),
          ]),
        ],
        extensionRange: [range(536000000)],
      }),
      message("GeneratedCodeInfo", [repeated("annotation", "Annotation")], {
        nestedType: [
          message("Annotation", [
            repeated("path", FieldType.Int32, { options: { packed: true } }),
            optional("source_file", FieldType.String),
            optional("begin", FieldType.Int32),
            optional("end", FieldType.Int32),
            optional("semantic", "Semantic"),
          ], { enumType: [enumeration("Semantic", ["NONE", "SET", "ALIAS"])] }),
        ],
      }),
    ],
    enumType: [
      enumeration("Edition", [
        "EDITION_UNKNOWN",
        { name: "EDITION_LEGACY", number: 900 },
        { name: "EDITION_PROTO2", number: 998 },
        "EDITION_PROTO3",
        "EDITION_2023",
        "EDITION_2024",
        "EDITION_2026",
        { name: "EDITION_UNSTABLE", number: 9999 },
        { name: "EDITION_1_TEST_ONLY", number: 1 },
        "EDITION_2_TEST_ONLY",
        { name: "EDITION_99997_TEST_ONLY", number: 99997 },
        "EDITION_99998_TEST_ONLY",
        "EDITION_99999_TEST_ONLY",
        { name: "EDITION_MAX", number: 2147483647 },
      ]),
      enumeration("SymbolVisibility", ["VISIBILITY_UNSET", "VISIBILITY_LOCAL", "VISIBILITY_EXPORT"]),
    ],
    options: {
      javaPackage: "com.google.protobuf",
      javaOuterClassname: "DescriptorProtos",
      optimizeFor: 1,
      goPackage: "google.golang.org/protobuf/types/descriptorpb",
      ccEnableArenas: true,
      objcClassPrefix: "GPB",
      csharpNamespace: "Google.Protobuf.Reflection",
    },
  }),
  "google/protobuf/c_sharp_features.proto": () => ({
    package: "pb",
    dependency: ["google/protobuf/descriptor.proto"],
    messageType: [
      message("CSharpFeatures", [
        optional("nullable_reference_types", FieldType.Bool, {
          options: {
            retention: 1,
            targets: [4, 3, 1],
            editionDefaults: [{ value: "false", edition: 900 }],
            featureSupport: { editionIntroduced: 1002 },
          },
        }),
      ]),
    ],
    extension: [optional("csharp", "CSharpFeatures", { number: 1004, extendee: ".google.protobuf.FeatureSet" })],
    options: {
      javaOuterClassname: "CSharpFeaturesOuterClass",
      javaMultipleFiles: true,
      csharpNamespace: "Google.Protobuf.Reflection",
    },
  }),
  "google/protobuf/compiler/plugin.proto": () => ({
    package: "google.protobuf.compiler",
    dependency: ["google/protobuf/descriptor.proto"],
    messageType: [
      message("Version", [
        optional("major", FieldType.Int32),
        optional("minor", FieldType.Int32),
        optional("patch", FieldType.Int32),
        optional("suffix", FieldType.String),
      ]),
      message("CodeGeneratorRequest", [
        repeated("file_to_generate", FieldType.String),
        optional("parameter", FieldType.String),
        repeated("proto_file", "FileDescriptorProto", { number: 15 }),
        repeated("source_file_descriptors", "FileDescriptorProto", { number: 17 }),
        optional("compiler_version", "Version", { number: 3 }),
      ]),
      message("CodeGeneratorResponse", [
        optional("error", FieldType.String),
        optional("supported_features", FieldType.Uint64),
        optional("minimum_edition", FieldType.Int32),
        optional("maximum_edition", FieldType.Int32),
        repeated("file", "File", { number: 15 }),
      ], {
        nestedType: [
          message("File", [
            optional("name", FieldType.String),
            optional("insertion_point", FieldType.String),
            optional("content", FieldType.String, { number: 15 }),
            optional("generated_code_info", "GeneratedCodeInfo"),
          ]),
        ],
        enumType: [enumeration("Feature", ["FEATURE_NONE", "FEATURE_PROTO3_OPTIONAL", "FEATURE_SUPPORTS_EDITIONS"])],
      }),
    ],
    options: {
      javaPackage: "com.google.protobuf.compiler",
      javaOuterClassname: "PluginProtos",
      goPackage: "google.golang.org/protobuf/types/pluginpb",
      csharpNamespace: "Google.Protobuf.Compiler",
    },
  }),
  "google/protobuf/cpp_features.proto": () => ({
    package: "pb",
    dependency: ["google/protobuf/descriptor.proto"],
    messageType: [
      message("CppFeatures", [
        optional("legacy_closed_enum", FieldType.Bool, {
          options: {
            retention: 1,
            targets: [4, 1],
            editionDefaults: [{ value: "true", edition: 900 }, { value: "false", edition: 999 }],
            featureSupport: {
              editionIntroduced: 1000,
              editionDeprecated: 1000,
              deprecationWarning: "The legacy closed enum behavior in C++ is deprecated and is scheduled to be removed in edition 2025.  See http://protobuf.dev/programming-guides/enum/#cpp for more information",
            },
          },
        }),
        optional("string_type", "StringType", {
          options: {
            retention: 1,
            targets: [4, 1],
            editionDefaults: [{ value: "STRING", edition: 900 }, { value: "VIEW", edition: 1001 }],
            featureSupport: { editionIntroduced: 1000 },
          },
        }),
        optional("enum_name_uses_string_view", FieldType.Bool, {
          options: {
            retention: 1,
            targets: [6, 1],
            editionDefaults: [{ value: "false", edition: 900 }, { value: "true", edition: 1001 }],
            featureSupport: { editionIntroduced: 1001 },
          },
        }),
        optional("repeated_type", "RepeatedType", {
          options: {
            retention: 1,
            targets: [4, 1],
            editionDefaults: [{ value: "LEGACY", edition: 900 }],
            featureSupport: { editionIntroduced: 9999 },
          },
        }),
      ], {
        enumType: [
          enumeration("StringType", ["STRING_TYPE_UNKNOWN", "VIEW", "CORD", "STRING"]),
          enumeration("RepeatedType", ["REPEATED_TYPE_UNKNOWN", "LEGACY", "PROXY"]),
        ],
      }),
    ],
    extension: [optional("cpp", "CppFeatures", { number: 1000, extendee: ".google.protobuf.FeatureSet" })],
  }),
  "google/protobuf/cpp_file_options.proto": () => ({
    package: "pb.file",
    dependency: ["google/protobuf/descriptor.proto"],
    messageType: [message("CppFileOptions", [optional("namespace", FieldType.String)], { visibility: 1 })],
    extension: [
      optional("cpp", "CppFileOptions", {
        number: 990,
        extendee: ".google.protobuf.FileOptions",
        options: { featureSupport: { editionIntroduced: 1002 } },
      }),
    ],
    syntax: "editions",
    edition: 1001,
  }),
  "google/protobuf/cpp_options.proto": () => ({
    package: "pb",
    dependency: ["google/protobuf/cpp_file_options.proto"],
    publicDependency: [0],
    syntax: "editions",
    edition: 1001,
  }),
  "google/protobuf/duration.proto": () => ({
    package: "google.protobuf",
    messageType: [message("Duration", [optional("seconds", FieldType.Int64), optional("nanos", FieldType.Int32)])],
    options: {
      javaPackage: "com.google.protobuf",
      javaOuterClassname: "DurationProto",
      javaMultipleFiles: true,
      goPackage: "google.golang.org/protobuf/types/known/durationpb",
      ccEnableArenas: true,
      objcClassPrefix: "GPB",
      csharpNamespace: "Google.Protobuf.WellKnownTypes",
    },
    syntax: "proto3",
  }),
  "google/protobuf/empty.proto": () => ({
    package: "google.protobuf",
    messageType: [message("Empty", [])],
    options: {
      javaPackage: "com.google.protobuf",
      javaOuterClassname: "EmptyProto",
      javaMultipleFiles: true,
      goPackage: "google.golang.org/protobuf/types/known/emptypb",
      ccEnableArenas: true,
      objcClassPrefix: "GPB",
      csharpNamespace: "Google.Protobuf.WellKnownTypes",
    },
    syntax: "proto3",
  }),
  "google/protobuf/field_mask.proto": () => ({
    package: "google.protobuf",
    messageType: [message("FieldMask", [repeated("paths", FieldType.String)])],
    options: {
      javaPackage: "com.google.protobuf",
      javaOuterClassname: "FieldMaskProto",
      javaMultipleFiles: true,
      goPackage: "google.golang.org/protobuf/types/known/fieldmaskpb",
      ccEnableArenas: true,
      objcClassPrefix: "GPB",
      csharpNamespace: "Google.Protobuf.WellKnownTypes",
    },
    syntax: "proto3",
  }),
  "google/protobuf/go_features.proto": () => ({
    package: "pb",
    dependency: ["google/protobuf/descriptor.proto"],
    messageType: [
      message("GoFeatures", [
        optional("legacy_unmarshal_json_enum", FieldType.Bool, {
          options: {
            retention: 1,
            targets: [6, 1],
            editionDefaults: [{ value: "true", edition: 900 }, { value: "false", edition: 999 }],
            featureSupport: {
              editionIntroduced: 1000,
              editionDeprecated: 1000,
              deprecationWarning: "The legacy UnmarshalJSON API is deprecated and will be removed in a future edition.",
            },
          },
        }),
        optional("api_level", "APILevel", {
          options: {
            retention: 1,
            targets: [3, 1],
            editionDefaults: [{ value: "API_LEVEL_UNSPECIFIED", edition: 900 }, { value: "API_OPAQUE", edition: 1001 }],
            featureSupport: { editionIntroduced: 1000 },
          },
        }),
        optional("strip_enum_prefix", "StripEnumPrefix", {
          options: {
            retention: 1,
            targets: [6, 7, 1],
            editionDefaults: [{ value: "STRIP_ENUM_PREFIX_KEEP", edition: 900 }],
            featureSupport: { editionIntroduced: 1001 },
          },
        }),
        optional("optimize_mode", "OptimizeModeFeature.OptimizeMode", {
          options: {
            retention: 1,
            targets: [3, 1],
            editionDefaults: [{ value: "OPTIMIZE_MODE_UNSPECIFIED", edition: 900 }],
            featureSupport: { editionIntroduced: 1001 },
          },
        }),
      ], {
        nestedType: [
          message("OptimizeModeFeature", [], {
            enumType: [enumeration("OptimizeMode", ["OPTIMIZE_MODE_UNSPECIFIED", "SPEED", "CODE_SIZE"])],
          }),
        ],
        enumType: [
          enumeration("APILevel", ["API_LEVEL_UNSPECIFIED", "API_OPEN", "API_HYBRID", "API_OPAQUE"]),
          enumeration("StripEnumPrefix", [
            "STRIP_ENUM_PREFIX_UNSPECIFIED",
            "STRIP_ENUM_PREFIX_KEEP",
            "STRIP_ENUM_PREFIX_GENERATE_BOTH",
            "STRIP_ENUM_PREFIX_STRIP",
          ]),
        ],
      }),
    ],
    extension: [optional("go", "GoFeatures", { number: 1002, extendee: ".google.protobuf.FeatureSet" })],
    options: { goPackage: "google.golang.org/protobuf/types/gofeaturespb" },
  }),
  "google/protobuf/java_features.proto": () => ({
    package: "pb",
    dependency: ["google/protobuf/descriptor.proto"],
    messageType: [
      message("JavaFeatures", [
        optional("legacy_closed_enum", FieldType.Bool, {
          options: {
            retention: 1,
            targets: [4, 1],
            editionDefaults: [{ value: "true", edition: 900 }, { value: "false", edition: 999 }],
            featureSupport: {
              editionIntroduced: 1000,
              editionDeprecated: 1000,
              deprecationWarning: "The legacy closed enum behavior in Java is deprecated and is scheduled to be removed in edition 2025.  See http://protobuf.dev/programming-guides/enum/#java for more information.",
            },
          },
        }),
        optional("utf8_validation", "Utf8Validation", {
          options: {
            retention: 1,
            targets: [4, 1],
            editionDefaults: [{ value: "DEFAULT", edition: 900 }],
            featureSupport: {
              editionIntroduced: 1000,
              editionDeprecated: 1001,
              deprecationWarning: "The Java-specific utf8 validation feature is deprecated and is scheduled to be removed in edition 2025.  Utf8 validation behavior should use the global cross-language utf8_validation feature.",
            },
          },
        }),
        optional("large_enum", FieldType.Bool, {
          options: {
            retention: 1,
            targets: [6, 1],
            editionDefaults: [{ value: "false", edition: 900 }],
            featureSupport: { editionIntroduced: 1001 },
          },
        }),
        optional("use_old_outer_classname_default", FieldType.Bool, {
          options: {
            retention: 1,
            targets: [1],
            editionDefaults: [{ value: "true", edition: 900 }, { value: "false", edition: 1001 }],
            featureSupport: { editionIntroduced: 1001, editionRemoved: 1001 },
          },
        }),
        optional("nest_in_file_class", "NestInFileClassFeature.NestInFileClass", {
          options: {
            retention: 1,
            targets: [3, 6, 8],
            editionDefaults: [{ value: "LEGACY", edition: 900 }, { value: "NO", edition: 1001 }],
            featureSupport: { editionIntroduced: 1001 },
          },
        }),
      ], {
        nestedType: [
          message("NestInFileClassFeature", [], {
            enumType: [
              enumeration("NestInFileClass", [
                "NEST_IN_FILE_CLASS_UNKNOWN",
                "NO",
                "YES",
                {
                  name: "LEGACY",
                  number: 3,
                  options: { featureSupport: { editionIntroduced: 1001, editionRemoved: 1001 } },
                },
              ]),
            ],
            reservedRange: [range(1, 536870912)],
          }),
        ],
        enumType: [enumeration("Utf8Validation", ["UTF8_VALIDATION_UNKNOWN", "DEFAULT", "VERIFY"])],
        reservedRange: [range(6)],
      }),
    ],
    extension: [optional("java", "JavaFeatures", { number: 1001, extendee: ".google.protobuf.FeatureSet" })],
    options: { javaPackage: "com.google.protobuf", javaOuterClassname: "JavaFeaturesProto" },
  }),
  "google/protobuf/json_enumvalue_options.proto": () => ({
    package: "pb.enumvalue",
    dependency: ["google/protobuf/descriptor.proto"],
    messageType: [message("JsonEnumValueOptions", [optional("string", FieldType.String)], { visibility: 1 })],
    extension: [
      optional("json", "JsonEnumValueOptions", {
        number: 998,
        extendee: ".google.protobuf.EnumValueOptions",
        options: { featureSupport: { editionIntroduced: 1002 } },
      }),
    ],
    options: { javaPackage: "com.google.protobuf.util" },
    syntax: "editions",
    edition: 1001,
  }),
  "google/protobuf/json_options.proto": () => ({
    package: "pb",
    dependency: ["google/protobuf/json_enumvalue_options.proto"],
    options: { javaPackage: "com.google.protobuf.util" },
    publicDependency: [0],
    syntax: "editions",
    edition: 1001,
  }),
  "google/protobuf/struct.proto": () => ({
    package: "google.protobuf",
    messageType: [
      message("Struct", [repeated("fields", "FieldsEntry")], {
        nestedType: [
          message("FieldsEntry", [optional("key", FieldType.String), optional("value", "Value")], {
            options: { mapEntry: true },
          }),
        ],
      }),
      message("Value", [
        optional("null_value", "NullValue", { oneofIndex: 0 }),
        optional("number_value", FieldType.Double, { oneofIndex: 0 }),
        optional("string_value", FieldType.String, { oneofIndex: 0 }),
        optional("bool_value", FieldType.Bool, { oneofIndex: 0 }),
        optional("struct_value", "Struct", { oneofIndex: 0 }),
        optional("list_value", "ListValue", { oneofIndex: 0 }),
      ], { oneofDecl: [{ name: "kind" }] }),
      message("ListValue", [repeated("values", "Value")]),
    ],
    enumType: [enumeration("NullValue", ["NULL_VALUE"])],
    options: {
      javaPackage: "com.google.protobuf",
      javaOuterClassname: "StructProto",
      javaMultipleFiles: true,
      goPackage: "google.golang.org/protobuf/types/known/structpb",
      ccEnableArenas: true,
      objcClassPrefix: "GPB",
      csharpNamespace: "Google.Protobuf.WellKnownTypes",
    },
    syntax: "proto3",
  }),
  "google/protobuf/timestamp.proto": () => ({
    package: "google.protobuf",
    messageType: [message("Timestamp", [optional("seconds", FieldType.Int64), optional("nanos", FieldType.Int32)])],
    options: {
      javaPackage: "com.google.protobuf",
      javaOuterClassname: "TimestampProto",
      javaMultipleFiles: true,
      goPackage: "google.golang.org/protobuf/types/known/timestamppb",
      ccEnableArenas: true,
      objcClassPrefix: "GPB",
      csharpNamespace: "Google.Protobuf.WellKnownTypes",
    },
    syntax: "proto3",
  }),
  "google/protobuf/wrappers.proto": () => ({
    package: "google.protobuf",
    messageType: [
      message("DoubleValue", [optional("value", FieldType.Double)]),
      message("FloatValue", [optional("value", FieldType.Float)]),
      message("Int64Value", [optional("value", FieldType.Int64)]),
      message("UInt64Value", [optional("value", FieldType.Uint64)]),
      message("Int32Value", [optional("value", FieldType.Int32)]),
      message("UInt32Value", [optional("value", FieldType.Uint32)]),
      message("BoolValue", [optional("value", FieldType.Bool)]),
      message("StringValue", [optional("value", FieldType.String)]),
      message("BytesValue", [optional("value", FieldType.Bytes)]),
    ],
    options: {
      javaPackage: "com.google.protobuf",
      javaOuterClassname: "WrappersProto",
      javaMultipleFiles: true,
      goPackage: "google.golang.org/protobuf/types/known/wrapperspb",
      ccEnableArenas: true,
      objcClassPrefix: "GPB",
      csharpNamespace: "Google.Protobuf.WellKnownTypes",
    },
    syntax: "proto3",
  }),
};
