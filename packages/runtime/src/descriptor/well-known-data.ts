// Written by scripts/well-known.js from the schemas of protoc 36.2.0 (Copyright Google LLC, BSD-3-Clause).

import { FieldType, type FileProto } from "./proto";
import { enumeration, feature, knownFile, message, optional, range, repeated, required } from "./well-known-parts";

/** By import path. Each function returns a new proto with no name, and costs nothing until its file is imported. */
// biome-ignore format: generated
export const BUILT_IN_FILES: Readonly<Record<string, () => Omit<FileProto, "name">>> = {
  "google/protobuf/any.proto": () => ({
    ...knownFile("Any"),
    messageType: [message("Any", [optional("type_url", FieldType.String), optional("value", FieldType.Bytes)])],
  }),
  "google/protobuf/source_context.proto": () => ({
    ...knownFile("SourceContext"),
    messageType: [message("SourceContext", [optional("file_name", FieldType.String)])],
  }),
  "google/protobuf/type.proto": () => ({
    ...knownFile("Type", true),
    dependency: ["google/protobuf/any.proto", "google/protobuf/source_context.proto"],
    messageType: [
      message("Type", [
        optional("name", FieldType.String),
        repeated("fields", "Field"),
        repeated("oneofs", FieldType.String),
        repeated("options", "Option"),
        optional("source_context", ""),
        optional("syntax", ""),
        optional("edition", FieldType.String),
      ]),
      message("Field", [
        optional("kind", ""),
        optional("cardinality", ""),
        optional("number", FieldType.Int32),
        optional("name", FieldType.String),
        optional("type_url", FieldType.String, 6),
        optional("oneof_index", FieldType.Int32),
        optional("packed", FieldType.Bool),
        repeated("options", "Option"),
        optional("json_name", FieldType.String),
        optional("default_value", FieldType.String),
      ], {
        enumType: [
          enumeration("Kind", "type_", [
            "unknown",
            "double",
            "float",
            "int64",
            "uint64",
            "int32",
            "fixed64",
            "fixed32",
            "bool",
            "string",
            "group",
            "message",
            "bytes",
            "uint32",
            "enum",
            "sfixed32",
            "sfixed64",
            "sint32",
            "sint64",
          ]),
          enumeration("Cardinality", "cardinality_", ["unknown", "optional", "required", "repeated"]),
        ],
      }),
      message("Enum", [
        optional("name", FieldType.String),
        repeated("enumvalue", "EnumValue"),
        repeated("options", "Option"),
        optional("source_context", ""),
        optional("syntax", ""),
        optional("edition", FieldType.String),
      ]),
      message("EnumValue", [
        optional("name", FieldType.String),
        optional("number", FieldType.Int32),
        repeated("options", "Option"),
      ]),
      message("Option", [optional("name", FieldType.String), optional("value", "Any")]),
    ],
    enumType: [enumeration("Syntax", "syntax_", ["proto2", "proto3", "editions"])],
  }),
  "google/protobuf/api.proto": () => ({
    ...knownFile("Api"),
    dependency: ["google/protobuf/source_context.proto", "google/protobuf/type.proto"],
    messageType: [
      message("Api", [
        optional("name", FieldType.String),
        repeated("methods", "Method"),
        repeated("options", "Option"),
        optional("version", FieldType.String),
        optional("source_context", ""),
        repeated("mixins", "Mixin"),
        optional("syntax", ""),
        optional("edition", FieldType.String),
      ]),
      message("Method", [
        optional("name", FieldType.String),
        optional("request_type_url", FieldType.String),
        optional("request_streaming", FieldType.Bool),
        optional("response_type_url", FieldType.String),
        optional("response_streaming", FieldType.Bool),
        repeated("options", "Option"),
        optional("syntax", "", 0, { options: { deprecated: true } }),
        optional("edition", FieldType.String, 0, { options: { deprecated: true } }),
      ]),
      message("Mixin", [optional("name", FieldType.String), optional("root", FieldType.String)]),
    ],
  }),
  "google/protobuf/descriptor.proto": () => ({
    package: "google.protobuf",
    messageType: [
      message("FileDescriptorSet", [repeated("file", "FileDescriptorProto")], { extensionRange: [range(536000000)] }),
      message("FileDescriptorProto", [
        optional("name", FieldType.String),
        optional("package", FieldType.String),
        repeated("dependency", FieldType.String),
        repeated("public_dependency", FieldType.Int32, 10),
        repeated("weak_dependency", FieldType.Int32),
        repeated("option_dependency", FieldType.String, 15),
        repeated("message_type", "DescriptorProto", 4),
        repeated("enum_type", "EnumDescriptorProto"),
        repeated("service", "ServiceDescriptorProto"),
        repeated("extension", "FieldDescriptorProto"),
        optional("options", "FileOptions"),
        optional("source_code_info", ""),
        optional("syntax", FieldType.String, 12),
        optional("edition", "", 14),
      ]),
      message("DescriptorProto", [
        optional("name", FieldType.String),
        repeated("field", "FieldDescriptorProto"),
        repeated("extension", "FieldDescriptorProto", 6),
        repeated("nested_type", "DescriptorProto", 3),
        repeated("enum_type", "EnumDescriptorProto"),
        repeated("extension_range", ""),
        repeated("oneof_decl", "OneofDescriptorProto", 8),
        optional("options", "MessageOptions", 7),
        repeated("reserved_range", "", 9),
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
        repeated("uninterpreted_option", "", 999),
        repeated("declaration", "", 2, { options: { retention: 2 } }),
        optional("features", "FeatureSet", 50),
        optional("verification", "VerificationState", 3, { defaultValue: "UNVERIFIED", options: { retention: 2 } }),
      ], {
        nestedType: [
          message("Declaration", [
            optional("number", FieldType.Int32),
            optional("full_name", FieldType.String),
            optional("type", FieldType.String),
            optional("reserved", FieldType.Bool, 5),
            optional("repeated", FieldType.Bool),
          ], { reservedRange: [range(4)] }),
        ],
        enumType: [enumeration("VerificationState", "", ["declaration", "unverified"])],
        extensionRange: [range(990, 999), range(1000, 536870912)],
      }),
      message("FieldDescriptorProto", [
        optional("name", FieldType.String),
        optional("number", FieldType.Int32, 3),
        optional("label", ""),
        optional("type", ""),
        optional("type_name", FieldType.String),
        optional("extendee", FieldType.String, 2),
        optional("default_value", FieldType.String, 7),
        optional("oneof_index", FieldType.Int32, 9),
        optional("json_name", FieldType.String),
        optional("options", "FieldOptions", 8),
        optional("proto3_optional", FieldType.Bool, 17),
      ], {
        enumType: [
          enumeration("Type", "type_", [
            1,
            "double",
            "float",
            "int64",
            "uint64",
            "int32",
            "fixed64",
            "fixed32",
            "bool",
            "string",
            "group",
            "message",
            "bytes",
            "uint32",
            "enum",
            "sfixed32",
            "sfixed64",
            "sint32",
            "sint64",
          ]),
          enumeration("Label", "label_", [1, "optional", 3, "repeated", 2, "required"]),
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
        optional("client_streaming", FieldType.Bool, 0, { defaultValue: "false" }),
        optional("server_streaming", FieldType.Bool, 0, { defaultValue: "false" }),
      ]),
      message("FileOptions", [
        optional("java_package", FieldType.String),
        optional("java_outer_classname", FieldType.String, 8),
        optional("java_multiple_files", FieldType.Bool, 10, {
          defaultValue: "false",
          options: {
            featureSupport: {
              editionIntroduced: 998,
              editionRemoved: 1001,
              removalError: "This behavior is enabled by default in editions 2024 and above. To disable it, you can set `features.(pb.java).nest_in_file_class = YES` on individual messages, enums, or services.",
            },
          },
        }),
        optional("java_generate_equals_and_hash", FieldType.Bool, 20, { options: { deprecated: true } }),
        optional("java_string_check_utf8", FieldType.Bool, 27, { defaultValue: "false" }),
        optional("optimize_for", "OptimizeMode", 9, { defaultValue: "SPEED" }),
        optional("go_package", FieldType.String, 11),
        optional("cc_generic_services", FieldType.Bool, 16, { defaultValue: "false" }),
        optional("java_generic_services", FieldType.Bool, 0, { defaultValue: "false" }),
        optional("py_generic_services", FieldType.Bool, 0, { defaultValue: "false" }),
        optional("deprecated", FieldType.Bool, 23, { defaultValue: "false" }),
        optional("cc_enable_arenas", FieldType.Bool, 31, {
          defaultValue: "true",
          options: {
            featureSupport: {
              editionRemoved: 1002,
              removalError: "cc_enable_arenas is enabled by default in every edition and overrides are ignored.This option is removed in editions 2026 and above.",
            },
          },
        }),
        optional("objc_class_prefix", FieldType.String, 36),
        optional("csharp_namespace", FieldType.String),
        optional("swift_prefix", FieldType.String, 39),
        optional("php_class_prefix", FieldType.String),
        optional("php_namespace", FieldType.String),
        optional("php_metadata_namespace", FieldType.String, 44),
        optional("ruby_package", FieldType.String),
        optional("features", "FeatureSet", 50),
        repeated("uninterpreted_option", "", 999),
      ], {
        enumType: [enumeration("OptimizeMode", "", [1, "speed", "code_size", "lite_runtime"])],
        extensionRange: [range(990, 999), range(1000, 536870912)],
        reservedRange: [range(42), range(38)],
        reservedName: ["php_generic_services"],
      }),
      message("MessageOptions", [
        optional("message_set_wire_format", FieldType.Bool, 0, { defaultValue: "false" }),
        optional("no_standard_descriptor_accessor", FieldType.Bool, 0, { defaultValue: "false" }),
        optional("deprecated", FieldType.Bool, 0, { defaultValue: "false" }),
        optional("map_entry", FieldType.Bool, 7),
        optional("deprecated_legacy_json_field_conflicts", FieldType.Bool, 11, { options: { deprecated: true } }),
        optional("features", "FeatureSet"),
        repeated("uninterpreted_option", "", 999),
      ], {
        extensionRange: [range(990, 999), range(1000, 536870912)],
        reservedRange: [range(4), range(5), range(6), range(8), range(9)],
      }),
      message("FieldOptions", [
        optional("ctype", "CType", 0, { defaultValue: "STRING" }),
        optional("packed", FieldType.Bool),
        optional("jstype", "JSType", 6, { defaultValue: "JS_NORMAL" }),
        optional("lazy", FieldType.Bool, 5, { defaultValue: "false" }),
        optional("unverified_lazy", FieldType.Bool, 15, { defaultValue: "false" }),
        optional("deprecated", FieldType.Bool, 3, { defaultValue: "false" }),
        optional("weak", FieldType.Bool, 10, { defaultValue: "false", options: { deprecated: true } }),
        optional("debug_redact", FieldType.Bool, 16, { defaultValue: "false" }),
        optional("retention", "OptionRetention"),
        repeated("targets", "OptionTargetType", 19),
        repeated("edition_defaults", "EditionDefault"),
        optional("features", "FeatureSet"),
        optional("feature_support", ""),
        repeated("uninterpreted_option", "", 999),
      ], {
        nestedType: [
          message("EditionDefault", [optional("edition", "", 3), optional("value", FieldType.String, 2)]),
          message("FeatureSupport", [
            optional("edition_introduced", "Edition"),
            optional("edition_deprecated", "Edition"),
            optional("deprecation_warning", FieldType.String),
            optional("edition_removed", "Edition"),
            optional("removal_error", FieldType.String),
          ]),
        ],
        enumType: [
          enumeration("CType", "", ["string", "cord", "string_piece"]),
          enumeration("JSType", "js_", ["normal", "string", "number"]),
          enumeration("OptionRetention", "retention_", ["unknown", "runtime", "source"]),
          enumeration("OptionTargetType", "target_type_", [
            "unknown",
            "file",
            "extension_range",
            "message",
            "field",
            "oneof",
            "enum",
            "enum_entry",
            "service",
            "method",
          ]),
        ],
        extensionRange: [range(990, 999), range(1000, 536870912)],
        reservedRange: [range(4), range(18)],
      }),
      message("OneofOptions", [optional("features", "FeatureSet"), repeated("uninterpreted_option", "", 999)], {
        extensionRange: [range(990, 999), range(1000, 536870912)],
      }),
      message("EnumOptions", [
        optional("allow_alias", FieldType.Bool, 2),
        optional("deprecated", FieldType.Bool, 0, { defaultValue: "false" }),
        optional("deprecated_legacy_json_field_conflicts", FieldType.Bool, 6, { options: { deprecated: true } }),
        optional("features", "FeatureSet"),
        repeated("uninterpreted_option", "", 999),
      ], { extensionRange: [range(990, 999), range(1000, 536870912)], reservedRange: [range(5)] }),
      message("EnumValueOptions", [
        optional("deprecated", FieldType.Bool, 0, { defaultValue: "false" }),
        optional("features", "FeatureSet"),
        optional("debug_redact", FieldType.Bool, 0, { defaultValue: "false" }),
        optional("feature_support", "FieldOptions.FeatureSupport"),
        repeated("uninterpreted_option", "", 999),
      ], { extensionRange: [range(990, 999), range(1000, 536870912)] }),
      message("ServiceOptions", [
        optional("features", "FeatureSet", 34),
        optional("deprecated", FieldType.Bool, 33, { defaultValue: "false" }),
        repeated("uninterpreted_option", "", 999),
      ], { extensionRange: [range(990, 999), range(1000, 536870912)] }),
      message("MethodOptions", [
        optional("deprecated", FieldType.Bool, 33, { defaultValue: "false" }),
        optional("idempotency_level", "", 0, { defaultValue: "IDEMPOTENCY_UNKNOWN" }),
        optional("features", "FeatureSet"),
        repeated("uninterpreted_option", "", 999),
      ], {
        enumType: [enumeration("IdempotencyLevel", "", ["idempotency_unknown", "no_side_effects", "idempotent"])],
        extensionRange: [range(990, 999), range(1000, 536870912)],
      }),
      message("UninterpretedOption", [
        repeated("name", "NamePart", 2),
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
        optional("field_presence", "", 0, feature(1, [4, 1], { 900: "explicit", 999: "implicit", 1000: "explicit" }, 1000)),
        optional("enum_type", "", 0, feature(1, [6, 1], { 900: "closed", 999: "open" }, 1000)),
        optional("repeated_field_encoding", "", 0, feature(1, [4, 1], { 900: "expanded", 999: "packed" }, 1000)),
        optional("utf8_validation", "", 0, feature(1, [4, 1], { 900: "none", 999: "verify" }, 1000)),
        optional("message_encoding", "", 0, feature(1, [4, 1], { 900: "length_prefixed" }, 1000)),
        optional("json_format", "", 0, feature(1, [3, 6, 1], { 900: "legacy_best_effort", 999: "allow" }, 1000)),
        optional("enforce_naming_style", "", 0, feature(2, [1, 2, 3, 4, 5, 6, 7, 8, 9], {
          900: "style_legacy",
          1001: "style2024",
          1002: "style2026",
        }, 1001)),
        optional("default_symbol_visibility", "VisibilityFeature.DefaultSymbolVisibility", 0, feature(2, [1], {
          900: "export_all",
          1001: "export_top_level",
          1002: "strict",
        }, 1001)),
        optional("enforce_proto_limits", "ProtoLimitsFeature.EnforceProtoLimits", 0, feature(2, [6, 3, 4, 5], {
          900: "legacy_no_explicit_limits",
          1002: "proto_limits2026",
        }, 1002)),
      ], {
        nestedType: [
          message("VisibilityFeature", [], {
            enumType: [
              enumeration("DefaultSymbolVisibility", "", [
                "default_symbol_visibility_unknown",
                "export_all",
                "export_top_level",
                "local_all",
                "strict",
              ]),
            ],
            reservedRange: [range(1, 536870912)],
          }),
          message("ProtoLimitsFeature", [], {
            enumType: [
              enumeration("EnforceProtoLimits", "", [
                "proto_limits_unknown",
                "legacy_no_explicit_limits",
                "proto_limits2026",
              ]),
            ],
          }),
        ],
        enumType: [
          enumeration("FieldPresence", "", ["field_presence_unknown", "explicit", "implicit", "legacy_required"]),
          enumeration("EnumType", "", ["enum_type_unknown", "open", "closed"]),
          enumeration("RepeatedFieldEncoding", "", ["repeated_field_encoding_unknown", "packed", "expanded"]),
          enumeration("Utf8Validation", "", ["utf8_validation_unknown", 2, "verify", "none"], {
            reservedRange: [{ start: 1, end: 1 }],
          }),
          enumeration("MessageEncoding", "", ["message_encoding_unknown", "length_prefixed", "delimited"]),
          enumeration("JsonFormat", "", ["json_format_unknown", "allow", "legacy_best_effort"]),
          enumeration("EnforceNamingStyle", "", [
            "enforce_naming_style_unknown",
            "style2024",
            "style_legacy",
            "style2026",
          ]),
        ],
        extensionRange: [range(1000, 9995), range(9995, 10000), range(10000)],
        reservedRange: [range(999)],
      }),
      message("FeatureSetDefaults", [
        repeated("defaults", "FeatureSetEditionDefault"),
        optional("minimum_edition", "Edition", 4),
        optional("maximum_edition", "Edition"),
      ], {
        nestedType: [
          message("FeatureSetEditionDefault", [
            optional("edition", "", 3),
            optional("overridable_features", "FeatureSet"),
            optional("fixed_features", "FeatureSet"),
          ], { reservedRange: [range(1), range(2)], reservedName: ["features"] }),
        ],
      }),
      message("SourceCodeInfo", [repeated("location", "")], {
        nestedType: [
          message("Location", [
            repeated("path", FieldType.Int32, 0, { options: { packed: true } }),
            repeated("span", FieldType.Int32, 0, { options: { packed: true } }),
            optional("leading_comments", FieldType.String),
            optional("trailing_comments", FieldType.String),
            repeated("leading_detached_comments", FieldType.String, 6),
          ]),
        ],
        extensionRange: [range(536000000)],
      }),
      message("GeneratedCodeInfo", [repeated("annotation", "")], {
        nestedType: [
          message("Annotation", [
            repeated("path", FieldType.Int32, 0, { options: { packed: true } }),
            optional("source_file", FieldType.String),
            optional("begin", FieldType.Int32),
            optional("end", FieldType.Int32),
            optional("semantic", ""),
          ], { enumType: [enumeration("Semantic", "", ["none", "set", "alias"])] }),
        ],
      }),
    ],
    enumType: [
      enumeration("Edition", "edition_", [
        "unknown",
        900,
        "legacy",
        998,
        "proto2",
        "proto3",
        "2023",
        "2024",
        "2026",
        9999,
        "unstable",
        1,
        "1_test_only",
        "2_test_only",
        99997,
        "99997_test_only",
        "99998_test_only",
        "99999_test_only",
        2147483647,
        "max",
      ]),
      enumeration("SymbolVisibility", "visibility_", ["unset", "local", "export"]),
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
        optional("nullable_reference_types", FieldType.Bool, 0, feature(1, [4, 3, 1], { 900: false }, 1002)),
      ]),
    ],
    extension: [optional("csharp", "CSharpFeatures", 1004, { extendee: ".google.protobuf.FeatureSet" })],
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
        repeated("proto_file", "FileDescriptorProto", 15),
        repeated("source_file_descriptors", "FileDescriptorProto", 17),
        optional("compiler_version", "Version", 3),
      ]),
      message("CodeGeneratorResponse", [
        optional("error", FieldType.String),
        optional("supported_features", FieldType.Uint64),
        optional("minimum_edition", FieldType.Int32),
        optional("maximum_edition", FieldType.Int32),
        repeated("file", "", 15),
      ], {
        nestedType: [
          message("File", [
            optional("name", FieldType.String),
            optional("insertion_point", FieldType.String),
            optional("content", FieldType.String, 15),
            optional("generated_code_info", ""),
          ]),
        ],
        enumType: [enumeration("Feature", "feature_", ["none", "proto3_optional", "supports_editions"])],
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
        optional("legacy_closed_enum", FieldType.Bool, 0, feature(1, [4, 1], { 900: true, 999: false }, 1000, {
          editionDeprecated: 1000,
          deprecationWarning: "The legacy closed enum behavior in C++ is deprecated and is scheduled to be removed in edition 2025.  See http://protobuf.dev/programming-guides/enum/#cpp for more information",
        })),
        optional("string_type", "", 0, feature(1, [4, 1], { 900: "string", 1001: "view" }, 1000)),
        optional("enum_name_uses_string_view", FieldType.Bool, 0, feature(1, [6, 1], { 900: false, 1001: true }, 1001)),
        optional("repeated_type", "", 0, feature(1, [4, 1], { 900: "legacy" }, 9999)),
      ], {
        enumType: [
          enumeration("StringType", "", ["string_type_unknown", "view", "cord", "string"]),
          enumeration("RepeatedType", "", ["repeated_type_unknown", "legacy", "proxy"]),
        ],
      }),
    ],
    extension: [optional("cpp", "CppFeatures", 1000, { extendee: ".google.protobuf.FeatureSet" })],
  }),
  "google/protobuf/cpp_file_options.proto": () => ({
    package: "pb.file",
    dependency: ["google/protobuf/descriptor.proto"],
    messageType: [message("CppFileOptions", [optional("namespace", FieldType.String)], { visibility: 1 })],
    extension: [
      optional("cpp", "CppFileOptions", 990, {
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
    ...knownFile("Duration", true),
    messageType: [message("Duration", [optional("seconds", FieldType.Int64), optional("nanos", FieldType.Int32)])],
  }),
  "google/protobuf/empty.proto": () => ({
    ...knownFile("Empty", true),
    messageType: [message("Empty", [])],
  }),
  "google/protobuf/field_mask.proto": () => ({
    ...knownFile("FieldMask", true),
    messageType: [message("FieldMask", [repeated("paths", FieldType.String)])],
  }),
  "google/protobuf/go_features.proto": () => ({
    package: "pb",
    dependency: ["google/protobuf/descriptor.proto"],
    messageType: [
      message("GoFeatures", [
        optional("legacy_unmarshal_json_enum", FieldType.Bool, 0, feature(1, [6, 1], { 900: true, 999: false }, 1000, {
          editionDeprecated: 1000,
          deprecationWarning: "The legacy UnmarshalJSON API is deprecated and will be removed in a future edition.",
        })),
        optional("api_level", "APILevel", 0, feature(1, [3, 1], { 900: "api_level_unspecified", 1001: "api_opaque" }, 1000)),
        optional("strip_enum_prefix", "", 0, feature(1, [6, 7, 1], { 900: "strip_enum_prefix_keep" }, 1001)),
        optional("optimize_mode", "OptimizeModeFeature.OptimizeMode", 0, feature(1, [3, 1], {
          900: "optimize_mode_unspecified",
        }, 1001)),
      ], {
        nestedType: [
          message("OptimizeModeFeature", [], {
            enumType: [enumeration("OptimizeMode", "", ["optimize_mode_unspecified", "speed", "code_size"])],
          }),
        ],
        enumType: [
          enumeration("APILevel", "api_", ["level_unspecified", "open", "hybrid", "opaque"]),
          enumeration("StripEnumPrefix", "strip_enum_prefix_", ["unspecified", "keep", "generate_both", "strip"]),
        ],
      }),
    ],
    extension: [optional("go", "GoFeatures", 1002, { extendee: ".google.protobuf.FeatureSet" })],
    options: { goPackage: "google.golang.org/protobuf/types/gofeaturespb" },
  }),
  "google/protobuf/java_features.proto": () => ({
    package: "pb",
    dependency: ["google/protobuf/descriptor.proto"],
    messageType: [
      message("JavaFeatures", [
        optional("legacy_closed_enum", FieldType.Bool, 0, feature(1, [4, 1], { 900: true, 999: false }, 1000, {
          editionDeprecated: 1000,
          deprecationWarning: "The legacy closed enum behavior in Java is deprecated and is scheduled to be removed in edition 2025.  See http://protobuf.dev/programming-guides/enum/#java for more information.",
        })),
        optional("utf8_validation", "", 0, feature(1, [4, 1], { 900: "default" }, 1000, {
          editionDeprecated: 1001,
          deprecationWarning: "The Java-specific utf8 validation feature is deprecated and is scheduled to be removed in edition 2025.  Utf8 validation behavior should use the global cross-language utf8_validation feature.",
        })),
        optional("large_enum", FieldType.Bool, 0, feature(1, [6, 1], { 900: false }, 1001)),
        optional("use_old_outer_classname_default", FieldType.Bool, 0, feature(1, [1], { 900: true, 1001: false }, 1001, {
          editionRemoved: 1001,
        })),
        optional("nest_in_file_class", "NestInFileClassFeature.NestInFileClass", 0, feature(1, [3, 6, 8], {
          900: "legacy",
          1001: "no",
        }, 1001)),
      ], {
        nestedType: [
          message("NestInFileClassFeature", [], {
            enumType: [
              enumeration("NestInFileClass", "", [
                "nest_in_file_class_unknown",
                "no",
                "yes",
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
        enumType: [enumeration("Utf8Validation", "", ["utf8_validation_unknown", "default", "verify"])],
        reservedRange: [range(6)],
      }),
    ],
    extension: [optional("java", "JavaFeatures", 1001, { extendee: ".google.protobuf.FeatureSet" })],
    options: { javaPackage: "com.google.protobuf", javaOuterClassname: "JavaFeaturesProto" },
  }),
  "google/protobuf/json_enumvalue_options.proto": () => ({
    package: "pb.enumvalue",
    dependency: ["google/protobuf/descriptor.proto"],
    messageType: [message("JsonEnumValueOptions", [optional("string", FieldType.String)], { visibility: 1 })],
    extension: [
      optional("json", "JsonEnumValueOptions", 998, {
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
    ...knownFile("Struct", true),
    messageType: [
      message("Struct", [repeated("fields", "FieldsEntry")], {
        nestedType: [
          message("FieldsEntry", [optional("key", FieldType.String), optional("value", "")], {
            options: { mapEntry: true },
          }),
        ],
      }),
      message("Value", [
        optional("null_value", "", 0, { oneofIndex: 0 }),
        optional("number_value", FieldType.Double, 0, { oneofIndex: 0 }),
        optional("string_value", FieldType.String, 0, { oneofIndex: 0 }),
        optional("bool_value", FieldType.Bool, 0, { oneofIndex: 0 }),
        optional("struct_value", "Struct", 0, { oneofIndex: 0 }),
        optional("list_value", "", 0, { oneofIndex: 0 }),
      ], { oneofDecl: [{ name: "kind" }] }),
      message("ListValue", [repeated("values", "Value")]),
    ],
    enumType: [enumeration("NullValue", "null_", ["value"])],
  }),
  "google/protobuf/timestamp.proto": () => ({
    ...knownFile("Timestamp", true),
    messageType: [message("Timestamp", [optional("seconds", FieldType.Int64), optional("nanos", FieldType.Int32)])],
  }),
  "google/protobuf/wrappers.proto": () => ({
    ...knownFile("Wrappers", true),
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
  }),
};
