// Written by scripts/well-known.js from the schemas of protoc 36.2.0 (Copyright Google LLC, BSD-3-Clause).

import { FieldType, type FileProto, Label } from "./proto";

/** By import path. Each function returns a new proto, and costs nothing until its file is imported. */
// biome-ignore format: generated
export const BUILT_IN_FILES: Readonly<Record<string, () => FileProto>> = {
  "google/protobuf/any.proto": () => ({
    name: "google/protobuf/any.proto",
    package: "google.protobuf",
    messageType: [
      {
        name: "Any",
        field: [
          { name: "type_url", number: 1, label: Label.Optional, type: FieldType.String },
          { name: "value", number: 2, label: Label.Optional, type: FieldType.Bytes },
        ],
      },
    ],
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
    name: "google/protobuf/source_context.proto",
    package: "google.protobuf",
    messageType: [
      {
        name: "SourceContext",
        field: [{ name: "file_name", number: 1, label: Label.Optional, type: FieldType.String }],
      },
    ],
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
    name: "google/protobuf/type.proto",
    package: "google.protobuf",
    dependency: ["google/protobuf/any.proto", "google/protobuf/source_context.proto"],
    messageType: [
      {
        name: "Type",
        field: [
          { name: "name", number: 1, label: Label.Optional, type: FieldType.String },
          { name: "fields", number: 2, label: Label.Repeated, typeName: "Field" },
          { name: "oneofs", number: 3, label: Label.Repeated, type: FieldType.String },
          { name: "options", number: 4, label: Label.Repeated, typeName: "Option" },
          { name: "source_context", number: 5, label: Label.Optional, typeName: "SourceContext" },
          { name: "syntax", number: 6, label: Label.Optional, typeName: "Syntax" },
          { name: "edition", number: 7, label: Label.Optional, type: FieldType.String },
        ],
      },
      {
        name: "Field",
        field: [
          { name: "kind", number: 1, label: Label.Optional, typeName: "Kind" },
          { name: "cardinality", number: 2, label: Label.Optional, typeName: "Cardinality" },
          { name: "number", number: 3, label: Label.Optional, type: FieldType.Int32 },
          { name: "name", number: 4, label: Label.Optional, type: FieldType.String },
          { name: "type_url", number: 6, label: Label.Optional, type: FieldType.String },
          { name: "oneof_index", number: 7, label: Label.Optional, type: FieldType.Int32 },
          { name: "packed", number: 8, label: Label.Optional, type: FieldType.Bool },
          { name: "options", number: 9, label: Label.Repeated, typeName: "Option" },
          { name: "json_name", number: 10, label: Label.Optional, type: FieldType.String },
          { name: "default_value", number: 11, label: Label.Optional, type: FieldType.String },
        ],
        enumType: [
          {
            name: "Kind",
            value: [
              { name: "TYPE_UNKNOWN", number: 0 },
              { name: "TYPE_DOUBLE", number: 1 },
              { name: "TYPE_FLOAT", number: 2 },
              { name: "TYPE_INT64", number: 3 },
              { name: "TYPE_UINT64", number: 4 },
              { name: "TYPE_INT32", number: 5 },
              { name: "TYPE_FIXED64", number: 6 },
              { name: "TYPE_FIXED32", number: 7 },
              { name: "TYPE_BOOL", number: 8 },
              { name: "TYPE_STRING", number: 9 },
              { name: "TYPE_GROUP", number: 10 },
              { name: "TYPE_MESSAGE", number: 11 },
              { name: "TYPE_BYTES", number: 12 },
              { name: "TYPE_UINT32", number: 13 },
              { name: "TYPE_ENUM", number: 14 },
              { name: "TYPE_SFIXED32", number: 15 },
              { name: "TYPE_SFIXED64", number: 16 },
              { name: "TYPE_SINT32", number: 17 },
              { name: "TYPE_SINT64", number: 18 },
            ],
          },
          {
            name: "Cardinality",
            value: [
              { name: "CARDINALITY_UNKNOWN", number: 0 },
              { name: "CARDINALITY_OPTIONAL", number: 1 },
              { name: "CARDINALITY_REQUIRED", number: 2 },
              { name: "CARDINALITY_REPEATED", number: 3 },
            ],
          },
        ],
      },
      {
        name: "Enum",
        field: [
          { name: "name", number: 1, label: Label.Optional, type: FieldType.String },
          { name: "enumvalue", number: 2, label: Label.Repeated, typeName: "EnumValue" },
          { name: "options", number: 3, label: Label.Repeated, typeName: "Option" },
          { name: "source_context", number: 4, label: Label.Optional, typeName: "SourceContext" },
          { name: "syntax", number: 5, label: Label.Optional, typeName: "Syntax" },
          { name: "edition", number: 6, label: Label.Optional, type: FieldType.String },
        ],
      },
      {
        name: "EnumValue",
        field: [
          { name: "name", number: 1, label: Label.Optional, type: FieldType.String },
          { name: "number", number: 2, label: Label.Optional, type: FieldType.Int32 },
          { name: "options", number: 3, label: Label.Repeated, typeName: "Option" },
        ],
      },
      {
        name: "Option",
        field: [
          { name: "name", number: 1, label: Label.Optional, type: FieldType.String },
          { name: "value", number: 2, label: Label.Optional, typeName: "Any" },
        ],
      },
    ],
    enumType: [
      {
        name: "Syntax",
        value: [
          { name: "SYNTAX_PROTO2", number: 0 },
          { name: "SYNTAX_PROTO3", number: 1 },
          { name: "SYNTAX_EDITIONS", number: 2 },
        ],
      },
    ],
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
    name: "google/protobuf/api.proto",
    package: "google.protobuf",
    dependency: ["google/protobuf/source_context.proto", "google/protobuf/type.proto"],
    messageType: [
      {
        name: "Api",
        field: [
          { name: "name", number: 1, label: Label.Optional, type: FieldType.String },
          { name: "methods", number: 2, label: Label.Repeated, typeName: "Method" },
          { name: "options", number: 3, label: Label.Repeated, typeName: "Option" },
          { name: "version", number: 4, label: Label.Optional, type: FieldType.String },
          { name: "source_context", number: 5, label: Label.Optional, typeName: "SourceContext" },
          { name: "mixins", number: 6, label: Label.Repeated, typeName: "Mixin" },
          { name: "syntax", number: 7, label: Label.Optional, typeName: "Syntax" },
          { name: "edition", number: 8, label: Label.Optional, type: FieldType.String },
        ],
      },
      {
        name: "Method",
        field: [
          { name: "name", number: 1, label: Label.Optional, type: FieldType.String },
          { name: "request_type_url", number: 2, label: Label.Optional, type: FieldType.String },
          { name: "request_streaming", number: 3, label: Label.Optional, type: FieldType.Bool },
          { name: "response_type_url", number: 4, label: Label.Optional, type: FieldType.String },
          { name: "response_streaming", number: 5, label: Label.Optional, type: FieldType.Bool },
          { name: "options", number: 6, label: Label.Repeated, typeName: "Option" },
          { name: "syntax", number: 7, label: Label.Optional, typeName: "Syntax", options: { deprecated: true } },
          { name: "edition", number: 8, label: Label.Optional, type: FieldType.String, options: { deprecated: true } },
        ],
      },
      {
        name: "Mixin",
        field: [
          { name: "name", number: 1, label: Label.Optional, type: FieldType.String },
          { name: "root", number: 2, label: Label.Optional, type: FieldType.String },
        ],
      },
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
    name: "google/protobuf/descriptor.proto",
    package: "google.protobuf",
    messageType: [
      {
        name: "FileDescriptorSet",
        field: [{ name: "file", number: 1, label: Label.Repeated, typeName: "FileDescriptorProto" }],
        extensionRange: [{ start: 536000000, end: 536000001 }],
      },
      {
        name: "FileDescriptorProto",
        field: [
          { name: "name", number: 1, label: Label.Optional, type: FieldType.String },
          { name: "package", number: 2, label: Label.Optional, type: FieldType.String },
          { name: "dependency", number: 3, label: Label.Repeated, type: FieldType.String },
          { name: "public_dependency", number: 10, label: Label.Repeated, type: FieldType.Int32 },
          { name: "weak_dependency", number: 11, label: Label.Repeated, type: FieldType.Int32 },
          { name: "option_dependency", number: 15, label: Label.Repeated, type: FieldType.String },
          { name: "message_type", number: 4, label: Label.Repeated, typeName: "DescriptorProto" },
          { name: "enum_type", number: 5, label: Label.Repeated, typeName: "EnumDescriptorProto" },
          { name: "service", number: 6, label: Label.Repeated, typeName: "ServiceDescriptorProto" },
          { name: "extension", number: 7, label: Label.Repeated, typeName: "FieldDescriptorProto" },
          { name: "options", number: 8, label: Label.Optional, typeName: "FileOptions" },
          { name: "source_code_info", number: 9, label: Label.Optional, typeName: "SourceCodeInfo" },
          { name: "syntax", number: 12, label: Label.Optional, type: FieldType.String },
          { name: "edition", number: 14, label: Label.Optional, typeName: "Edition" },
        ],
      },
      {
        name: "DescriptorProto",
        field: [
          { name: "name", number: 1, label: Label.Optional, type: FieldType.String },
          { name: "field", number: 2, label: Label.Repeated, typeName: "FieldDescriptorProto" },
          { name: "extension", number: 6, label: Label.Repeated, typeName: "FieldDescriptorProto" },
          { name: "nested_type", number: 3, label: Label.Repeated, typeName: "DescriptorProto" },
          { name: "enum_type", number: 4, label: Label.Repeated, typeName: "EnumDescriptorProto" },
          { name: "extension_range", number: 5, label: Label.Repeated, typeName: "ExtensionRange" },
          { name: "oneof_decl", number: 8, label: Label.Repeated, typeName: "OneofDescriptorProto" },
          { name: "options", number: 7, label: Label.Optional, typeName: "MessageOptions" },
          { name: "reserved_range", number: 9, label: Label.Repeated, typeName: "ReservedRange" },
          { name: "reserved_name", number: 10, label: Label.Repeated, type: FieldType.String },
          { name: "visibility", number: 11, label: Label.Optional, typeName: "SymbolVisibility" },
        ],
        nestedType: [
          {
            name: "ExtensionRange",
            field: [
              { name: "start", number: 1, label: Label.Optional, type: FieldType.Int32 },
              { name: "end", number: 2, label: Label.Optional, type: FieldType.Int32 },
              { name: "options", number: 3, label: Label.Optional, typeName: "ExtensionRangeOptions" },
            ],
          },
          {
            name: "ReservedRange",
            field: [
              { name: "start", number: 1, label: Label.Optional, type: FieldType.Int32 },
              { name: "end", number: 2, label: Label.Optional, type: FieldType.Int32 },
            ],
          },
        ],
      },
      {
        name: "ExtensionRangeOptions",
        field: [
          { name: "uninterpreted_option", number: 999, label: Label.Repeated, typeName: "UninterpretedOption" },
          { name: "declaration", number: 2, label: Label.Repeated, typeName: "Declaration", options: { retention: 2 } },
          { name: "features", number: 50, label: Label.Optional, typeName: "FeatureSet" },
          {
            name: "verification",
            number: 3,
            label: Label.Optional,
            typeName: "VerificationState",
            defaultValue: "UNVERIFIED",
            options: { retention: 2 },
          },
        ],
        nestedType: [
          {
            name: "Declaration",
            field: [
              { name: "number", number: 1, label: Label.Optional, type: FieldType.Int32 },
              { name: "full_name", number: 2, label: Label.Optional, type: FieldType.String },
              { name: "type", number: 3, label: Label.Optional, type: FieldType.String },
              { name: "reserved", number: 5, label: Label.Optional, type: FieldType.Bool },
              { name: "repeated", number: 6, label: Label.Optional, type: FieldType.Bool },
            ],
            reservedRange: [{ start: 4, end: 5 }],
          },
        ],
        enumType: [
          { name: "VerificationState", value: [{ name: "DECLARATION", number: 0 }, { name: "UNVERIFIED", number: 1 }] },
        ],
        extensionRange: [{ start: 990, end: 999 }, { start: 1000, end: 536870912 }],
      },
      {
        name: "FieldDescriptorProto",
        field: [
          { name: "name", number: 1, label: Label.Optional, type: FieldType.String },
          { name: "number", number: 3, label: Label.Optional, type: FieldType.Int32 },
          { name: "label", number: 4, label: Label.Optional, typeName: "Label" },
          { name: "type", number: 5, label: Label.Optional, typeName: "Type" },
          { name: "type_name", number: 6, label: Label.Optional, type: FieldType.String },
          { name: "extendee", number: 2, label: Label.Optional, type: FieldType.String },
          { name: "default_value", number: 7, label: Label.Optional, type: FieldType.String },
          { name: "oneof_index", number: 9, label: Label.Optional, type: FieldType.Int32 },
          { name: "json_name", number: 10, label: Label.Optional, type: FieldType.String },
          { name: "options", number: 8, label: Label.Optional, typeName: "FieldOptions" },
          { name: "proto3_optional", number: 17, label: Label.Optional, type: FieldType.Bool },
        ],
        enumType: [
          {
            name: "Type",
            value: [
              { name: "TYPE_DOUBLE", number: 1 },
              { name: "TYPE_FLOAT", number: 2 },
              { name: "TYPE_INT64", number: 3 },
              { name: "TYPE_UINT64", number: 4 },
              { name: "TYPE_INT32", number: 5 },
              { name: "TYPE_FIXED64", number: 6 },
              { name: "TYPE_FIXED32", number: 7 },
              { name: "TYPE_BOOL", number: 8 },
              { name: "TYPE_STRING", number: 9 },
              { name: "TYPE_GROUP", number: 10 },
              { name: "TYPE_MESSAGE", number: 11 },
              { name: "TYPE_BYTES", number: 12 },
              { name: "TYPE_UINT32", number: 13 },
              { name: "TYPE_ENUM", number: 14 },
              { name: "TYPE_SFIXED32", number: 15 },
              { name: "TYPE_SFIXED64", number: 16 },
              { name: "TYPE_SINT32", number: 17 },
              { name: "TYPE_SINT64", number: 18 },
            ],
          },
          {
            name: "Label",
            value: [
              { name: "LABEL_OPTIONAL", number: 1 },
              { name: "LABEL_REPEATED", number: 3 },
              { name: "LABEL_REQUIRED", number: 2 },
            ],
          },
        ],
      },
      {
        name: "OneofDescriptorProto",
        field: [
          { name: "name", number: 1, label: Label.Optional, type: FieldType.String },
          { name: "options", number: 2, label: Label.Optional, typeName: "OneofOptions" },
        ],
      },
      {
        name: "EnumDescriptorProto",
        field: [
          { name: "name", number: 1, label: Label.Optional, type: FieldType.String },
          { name: "value", number: 2, label: Label.Repeated, typeName: "EnumValueDescriptorProto" },
          { name: "options", number: 3, label: Label.Optional, typeName: "EnumOptions" },
          { name: "reserved_range", number: 4, label: Label.Repeated, typeName: "EnumReservedRange" },
          { name: "reserved_name", number: 5, label: Label.Repeated, type: FieldType.String },
          { name: "visibility", number: 6, label: Label.Optional, typeName: "SymbolVisibility" },
        ],
        nestedType: [
          {
            name: "EnumReservedRange",
            field: [
              { name: "start", number: 1, label: Label.Optional, type: FieldType.Int32 },
              { name: "end", number: 2, label: Label.Optional, type: FieldType.Int32 },
            ],
          },
        ],
      },
      {
        name: "EnumValueDescriptorProto",
        field: [
          { name: "name", number: 1, label: Label.Optional, type: FieldType.String },
          { name: "number", number: 2, label: Label.Optional, type: FieldType.Int32 },
          { name: "options", number: 3, label: Label.Optional, typeName: "EnumValueOptions" },
        ],
      },
      {
        name: "ServiceDescriptorProto",
        field: [
          { name: "name", number: 1, label: Label.Optional, type: FieldType.String },
          { name: "method", number: 2, label: Label.Repeated, typeName: "MethodDescriptorProto" },
          { name: "options", number: 3, label: Label.Optional, typeName: "ServiceOptions" },
        ],
        reservedRange: [{ start: 4, end: 5 }],
        reservedName: ["stream"],
      },
      {
        name: "MethodDescriptorProto",
        field: [
          { name: "name", number: 1, label: Label.Optional, type: FieldType.String },
          { name: "input_type", number: 2, label: Label.Optional, type: FieldType.String },
          { name: "output_type", number: 3, label: Label.Optional, type: FieldType.String },
          { name: "options", number: 4, label: Label.Optional, typeName: "MethodOptions" },
          { name: "client_streaming", number: 5, label: Label.Optional, type: FieldType.Bool, defaultValue: "false" },
          { name: "server_streaming", number: 6, label: Label.Optional, type: FieldType.Bool, defaultValue: "false" },
        ],
      },
      {
        name: "FileOptions",
        field: [
          { name: "java_package", number: 1, label: Label.Optional, type: FieldType.String },
          { name: "java_outer_classname", number: 8, label: Label.Optional, type: FieldType.String },
          {
            name: "java_multiple_files",
            number: 10,
            label: Label.Optional,
            type: FieldType.Bool,
            defaultValue: "false",
            options: {
              featureSupport: {
                editionIntroduced: 998,
                editionRemoved: 1001,
                removalError: "This behavior is enabled by default in editions 2024 and above. To disable it, you can set `features.(pb.java).nest_in_file_class = YES` on individual messages, enums, or services.",
              },
            },
          },
          {
            name: "java_generate_equals_and_hash",
            number: 20,
            label: Label.Optional,
            type: FieldType.Bool,
            options: { deprecated: true },
          },
          {
            name: "java_string_check_utf8",
            number: 27,
            label: Label.Optional,
            type: FieldType.Bool,
            defaultValue: "false",
          },
          { name: "optimize_for", number: 9, label: Label.Optional, typeName: "OptimizeMode", defaultValue: "SPEED" },
          { name: "go_package", number: 11, label: Label.Optional, type: FieldType.String },
          {
            name: "cc_generic_services",
            number: 16,
            label: Label.Optional,
            type: FieldType.Bool,
            defaultValue: "false",
          },
          {
            name: "java_generic_services",
            number: 17,
            label: Label.Optional,
            type: FieldType.Bool,
            defaultValue: "false",
          },
          {
            name: "py_generic_services",
            number: 18,
            label: Label.Optional,
            type: FieldType.Bool,
            defaultValue: "false",
          },
          { name: "deprecated", number: 23, label: Label.Optional, type: FieldType.Bool, defaultValue: "false" },
          {
            name: "cc_enable_arenas",
            number: 31,
            label: Label.Optional,
            type: FieldType.Bool,
            defaultValue: "true",
            options: {
              featureSupport: {
                editionRemoved: 1002,
                removalError: "cc_enable_arenas is enabled by default in every edition and overrides are ignored.This option is removed in editions 2026 and above.",
              },
            },
          },
          { name: "objc_class_prefix", number: 36, label: Label.Optional, type: FieldType.String },
          { name: "csharp_namespace", number: 37, label: Label.Optional, type: FieldType.String },
          { name: "swift_prefix", number: 39, label: Label.Optional, type: FieldType.String },
          { name: "php_class_prefix", number: 40, label: Label.Optional, type: FieldType.String },
          { name: "php_namespace", number: 41, label: Label.Optional, type: FieldType.String },
          { name: "php_metadata_namespace", number: 44, label: Label.Optional, type: FieldType.String },
          { name: "ruby_package", number: 45, label: Label.Optional, type: FieldType.String },
          { name: "features", number: 50, label: Label.Optional, typeName: "FeatureSet" },
          { name: "uninterpreted_option", number: 999, label: Label.Repeated, typeName: "UninterpretedOption" },
        ],
        enumType: [
          {
            name: "OptimizeMode",
            value: [
              { name: "SPEED", number: 1 },
              { name: "CODE_SIZE", number: 2 },
              { name: "LITE_RUNTIME", number: 3 },
            ],
          },
        ],
        extensionRange: [{ start: 990, end: 999 }, { start: 1000, end: 536870912 }],
        reservedRange: [{ start: 42, end: 43 }, { start: 38, end: 39 }],
        reservedName: ["php_generic_services"],
      },
      {
        name: "MessageOptions",
        field: [
          {
            name: "message_set_wire_format",
            number: 1,
            label: Label.Optional,
            type: FieldType.Bool,
            defaultValue: "false",
          },
          {
            name: "no_standard_descriptor_accessor",
            number: 2,
            label: Label.Optional,
            type: FieldType.Bool,
            defaultValue: "false",
          },
          { name: "deprecated", number: 3, label: Label.Optional, type: FieldType.Bool, defaultValue: "false" },
          { name: "map_entry", number: 7, label: Label.Optional, type: FieldType.Bool },
          {
            name: "deprecated_legacy_json_field_conflicts",
            number: 11,
            label: Label.Optional,
            type: FieldType.Bool,
            options: { deprecated: true },
          },
          { name: "features", number: 12, label: Label.Optional, typeName: "FeatureSet" },
          { name: "uninterpreted_option", number: 999, label: Label.Repeated, typeName: "UninterpretedOption" },
        ],
        extensionRange: [{ start: 990, end: 999 }, { start: 1000, end: 536870912 }],
        reservedRange: [
          { start: 4, end: 5 },
          { start: 5, end: 6 },
          { start: 6, end: 7 },
          { start: 8, end: 9 },
          { start: 9, end: 10 },
        ],
      },
      {
        name: "FieldOptions",
        field: [
          { name: "ctype", number: 1, label: Label.Optional, typeName: "CType", defaultValue: "STRING" },
          { name: "packed", number: 2, label: Label.Optional, type: FieldType.Bool },
          { name: "jstype", number: 6, label: Label.Optional, typeName: "JSType", defaultValue: "JS_NORMAL" },
          { name: "lazy", number: 5, label: Label.Optional, type: FieldType.Bool, defaultValue: "false" },
          { name: "unverified_lazy", number: 15, label: Label.Optional, type: FieldType.Bool, defaultValue: "false" },
          { name: "deprecated", number: 3, label: Label.Optional, type: FieldType.Bool, defaultValue: "false" },
          {
            name: "weak",
            number: 10,
            label: Label.Optional,
            type: FieldType.Bool,
            defaultValue: "false",
            options: { deprecated: true },
          },
          { name: "debug_redact", number: 16, label: Label.Optional, type: FieldType.Bool, defaultValue: "false" },
          { name: "retention", number: 17, label: Label.Optional, typeName: "OptionRetention" },
          { name: "targets", number: 19, label: Label.Repeated, typeName: "OptionTargetType" },
          { name: "edition_defaults", number: 20, label: Label.Repeated, typeName: "EditionDefault" },
          { name: "features", number: 21, label: Label.Optional, typeName: "FeatureSet" },
          { name: "feature_support", number: 22, label: Label.Optional, typeName: "FeatureSupport" },
          { name: "uninterpreted_option", number: 999, label: Label.Repeated, typeName: "UninterpretedOption" },
        ],
        nestedType: [
          {
            name: "EditionDefault",
            field: [
              { name: "edition", number: 3, label: Label.Optional, typeName: "Edition" },
              { name: "value", number: 2, label: Label.Optional, type: FieldType.String },
            ],
          },
          {
            name: "FeatureSupport",
            field: [
              { name: "edition_introduced", number: 1, label: Label.Optional, typeName: "Edition" },
              { name: "edition_deprecated", number: 2, label: Label.Optional, typeName: "Edition" },
              { name: "deprecation_warning", number: 3, label: Label.Optional, type: FieldType.String },
              { name: "edition_removed", number: 4, label: Label.Optional, typeName: "Edition" },
              { name: "removal_error", number: 5, label: Label.Optional, type: FieldType.String },
            ],
          },
        ],
        enumType: [
          {
            name: "CType",
            value: [{ name: "STRING", number: 0 }, { name: "CORD", number: 1 }, { name: "STRING_PIECE", number: 2 }],
          },
          {
            name: "JSType",
            value: [
              { name: "JS_NORMAL", number: 0 },
              { name: "JS_STRING", number: 1 },
              { name: "JS_NUMBER", number: 2 },
            ],
          },
          {
            name: "OptionRetention",
            value: [
              { name: "RETENTION_UNKNOWN", number: 0 },
              { name: "RETENTION_RUNTIME", number: 1 },
              { name: "RETENTION_SOURCE", number: 2 },
            ],
          },
          {
            name: "OptionTargetType",
            value: [
              { name: "TARGET_TYPE_UNKNOWN", number: 0 },
              { name: "TARGET_TYPE_FILE", number: 1 },
              { name: "TARGET_TYPE_EXTENSION_RANGE", number: 2 },
              { name: "TARGET_TYPE_MESSAGE", number: 3 },
              { name: "TARGET_TYPE_FIELD", number: 4 },
              { name: "TARGET_TYPE_ONEOF", number: 5 },
              { name: "TARGET_TYPE_ENUM", number: 6 },
              { name: "TARGET_TYPE_ENUM_ENTRY", number: 7 },
              { name: "TARGET_TYPE_SERVICE", number: 8 },
              { name: "TARGET_TYPE_METHOD", number: 9 },
            ],
          },
        ],
        extensionRange: [{ start: 990, end: 999 }, { start: 1000, end: 536870912 }],
        reservedRange: [{ start: 4, end: 5 }, { start: 18, end: 19 }],
      },
      {
        name: "OneofOptions",
        field: [
          { name: "features", number: 1, label: Label.Optional, typeName: "FeatureSet" },
          { name: "uninterpreted_option", number: 999, label: Label.Repeated, typeName: "UninterpretedOption" },
        ],
        extensionRange: [{ start: 990, end: 999 }, { start: 1000, end: 536870912 }],
      },
      {
        name: "EnumOptions",
        field: [
          { name: "allow_alias", number: 2, label: Label.Optional, type: FieldType.Bool },
          { name: "deprecated", number: 3, label: Label.Optional, type: FieldType.Bool, defaultValue: "false" },
          {
            name: "deprecated_legacy_json_field_conflicts",
            number: 6,
            label: Label.Optional,
            type: FieldType.Bool,
            options: { deprecated: true },
          },
          { name: "features", number: 7, label: Label.Optional, typeName: "FeatureSet" },
          { name: "uninterpreted_option", number: 999, label: Label.Repeated, typeName: "UninterpretedOption" },
        ],
        extensionRange: [{ start: 990, end: 999 }, { start: 1000, end: 536870912 }],
        reservedRange: [{ start: 5, end: 6 }],
      },
      {
        name: "EnumValueOptions",
        field: [
          { name: "deprecated", number: 1, label: Label.Optional, type: FieldType.Bool, defaultValue: "false" },
          { name: "features", number: 2, label: Label.Optional, typeName: "FeatureSet" },
          { name: "debug_redact", number: 3, label: Label.Optional, type: FieldType.Bool, defaultValue: "false" },
          { name: "feature_support", number: 4, label: Label.Optional, typeName: "FieldOptions.FeatureSupport" },
          { name: "uninterpreted_option", number: 999, label: Label.Repeated, typeName: "UninterpretedOption" },
        ],
        extensionRange: [{ start: 990, end: 999 }, { start: 1000, end: 536870912 }],
      },
      {
        name: "ServiceOptions",
        field: [
          { name: "features", number: 34, label: Label.Optional, typeName: "FeatureSet" },
          { name: "deprecated", number: 33, label: Label.Optional, type: FieldType.Bool, defaultValue: "false" },
          { name: "uninterpreted_option", number: 999, label: Label.Repeated, typeName: "UninterpretedOption" },
        ],
        extensionRange: [{ start: 990, end: 999 }, { start: 1000, end: 536870912 }],
      },
      {
        name: "MethodOptions",
        field: [
          { name: "deprecated", number: 33, label: Label.Optional, type: FieldType.Bool, defaultValue: "false" },
          {
            name: "idempotency_level",
            number: 34,
            label: Label.Optional,
            typeName: "IdempotencyLevel",
            defaultValue: "IDEMPOTENCY_UNKNOWN",
          },
          { name: "features", number: 35, label: Label.Optional, typeName: "FeatureSet" },
          { name: "uninterpreted_option", number: 999, label: Label.Repeated, typeName: "UninterpretedOption" },
        ],
        enumType: [
          {
            name: "IdempotencyLevel",
            value: [
              { name: "IDEMPOTENCY_UNKNOWN", number: 0 },
              { name: "NO_SIDE_EFFECTS", number: 1 },
              { name: "IDEMPOTENT", number: 2 },
            ],
          },
        ],
        extensionRange: [{ start: 990, end: 999 }, { start: 1000, end: 536870912 }],
      },
      {
        name: "UninterpretedOption",
        field: [
          { name: "name", number: 2, label: Label.Repeated, typeName: "NamePart" },
          { name: "identifier_value", number: 3, label: Label.Optional, type: FieldType.String },
          { name: "positive_int_value", number: 4, label: Label.Optional, type: FieldType.Uint64 },
          { name: "negative_int_value", number: 5, label: Label.Optional, type: FieldType.Int64 },
          { name: "double_value", number: 6, label: Label.Optional, type: FieldType.Double },
          { name: "string_value", number: 7, label: Label.Optional, type: FieldType.Bytes },
          { name: "aggregate_value", number: 8, label: Label.Optional, type: FieldType.String },
        ],
        nestedType: [
          {
            name: "NamePart",
            field: [
              { name: "name_part", number: 1, label: Label.Required, type: FieldType.String },
              { name: "is_extension", number: 2, label: Label.Required, type: FieldType.Bool },
            ],
          },
        ],
      },
      {
        name: "FeatureSet",
        field: [
          {
            name: "field_presence",
            number: 1,
            label: Label.Optional,
            typeName: "FieldPresence",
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
          },
          {
            name: "enum_type",
            number: 2,
            label: Label.Optional,
            typeName: "EnumType",
            options: {
              retention: 1,
              targets: [6, 1],
              editionDefaults: [{ value: "CLOSED", edition: 900 }, { value: "OPEN", edition: 999 }],
              featureSupport: { editionIntroduced: 1000 },
            },
          },
          {
            name: "repeated_field_encoding",
            number: 3,
            label: Label.Optional,
            typeName: "RepeatedFieldEncoding",
            options: {
              retention: 1,
              targets: [4, 1],
              editionDefaults: [{ value: "EXPANDED", edition: 900 }, { value: "PACKED", edition: 999 }],
              featureSupport: { editionIntroduced: 1000 },
            },
          },
          {
            name: "utf8_validation",
            number: 4,
            label: Label.Optional,
            typeName: "Utf8Validation",
            options: {
              retention: 1,
              targets: [4, 1],
              editionDefaults: [{ value: "NONE", edition: 900 }, { value: "VERIFY", edition: 999 }],
              featureSupport: { editionIntroduced: 1000 },
            },
          },
          {
            name: "message_encoding",
            number: 5,
            label: Label.Optional,
            typeName: "MessageEncoding",
            options: {
              retention: 1,
              targets: [4, 1],
              editionDefaults: [{ value: "LENGTH_PREFIXED", edition: 900 }],
              featureSupport: { editionIntroduced: 1000 },
            },
          },
          {
            name: "json_format",
            number: 6,
            label: Label.Optional,
            typeName: "JsonFormat",
            options: {
              retention: 1,
              targets: [3, 6, 1],
              editionDefaults: [{ value: "LEGACY_BEST_EFFORT", edition: 900 }, { value: "ALLOW", edition: 999 }],
              featureSupport: { editionIntroduced: 1000 },
            },
          },
          {
            name: "enforce_naming_style",
            number: 7,
            label: Label.Optional,
            typeName: "EnforceNamingStyle",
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
          },
          {
            name: "default_symbol_visibility",
            number: 8,
            label: Label.Optional,
            typeName: "VisibilityFeature.DefaultSymbolVisibility",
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
          },
          {
            name: "enforce_proto_limits",
            number: 9,
            label: Label.Optional,
            typeName: "ProtoLimitsFeature.EnforceProtoLimits",
            options: {
              retention: 2,
              targets: [6, 3, 4, 5],
              editionDefaults: [
                { value: "LEGACY_NO_EXPLICIT_LIMITS", edition: 900 },
                { value: "PROTO_LIMITS2026", edition: 1002 },
              ],
              featureSupport: { editionIntroduced: 1002 },
            },
          },
        ],
        nestedType: [
          {
            name: "VisibilityFeature",
            enumType: [
              {
                name: "DefaultSymbolVisibility",
                value: [
                  { name: "DEFAULT_SYMBOL_VISIBILITY_UNKNOWN", number: 0 },
                  { name: "EXPORT_ALL", number: 1 },
                  { name: "EXPORT_TOP_LEVEL", number: 2 },
                  { name: "LOCAL_ALL", number: 3 },
                  { name: "STRICT", number: 4 },
                ],
              },
            ],
            reservedRange: [{ start: 1, end: 536870912 }],
          },
          {
            name: "ProtoLimitsFeature",
            enumType: [
              {
                name: "EnforceProtoLimits",
                value: [
                  { name: "PROTO_LIMITS_UNKNOWN", number: 0 },
                  { name: "LEGACY_NO_EXPLICIT_LIMITS", number: 1 },
                  { name: "PROTO_LIMITS2026", number: 2 },
                ],
              },
            ],
          },
        ],
        enumType: [
          {
            name: "FieldPresence",
            value: [
              { name: "FIELD_PRESENCE_UNKNOWN", number: 0 },
              { name: "EXPLICIT", number: 1 },
              { name: "IMPLICIT", number: 2 },
              { name: "LEGACY_REQUIRED", number: 3 },
            ],
          },
          {
            name: "EnumType",
            value: [
              { name: "ENUM_TYPE_UNKNOWN", number: 0 },
              { name: "OPEN", number: 1 },
              { name: "CLOSED", number: 2 },
            ],
          },
          {
            name: "RepeatedFieldEncoding",
            value: [
              { name: "REPEATED_FIELD_ENCODING_UNKNOWN", number: 0 },
              { name: "PACKED", number: 1 },
              { name: "EXPANDED", number: 2 },
            ],
          },
          {
            name: "Utf8Validation",
            value: [
              { name: "UTF8_VALIDATION_UNKNOWN", number: 0 },
              { name: "VERIFY", number: 2 },
              { name: "NONE", number: 3 },
            ],
            reservedRange: [{ start: 1, end: 1 }],
          },
          {
            name: "MessageEncoding",
            value: [
              { name: "MESSAGE_ENCODING_UNKNOWN", number: 0 },
              { name: "LENGTH_PREFIXED", number: 1 },
              { name: "DELIMITED", number: 2 },
            ],
          },
          {
            name: "JsonFormat",
            value: [
              { name: "JSON_FORMAT_UNKNOWN", number: 0 },
              { name: "ALLOW", number: 1 },
              { name: "LEGACY_BEST_EFFORT", number: 2 },
            ],
          },
          {
            name: "EnforceNamingStyle",
            value: [
              { name: "ENFORCE_NAMING_STYLE_UNKNOWN", number: 0 },
              { name: "STYLE2024", number: 1 },
              { name: "STYLE_LEGACY", number: 2 },
              { name: "STYLE2026", number: 3 },
            ],
          },
        ],
        extensionRange: [{ start: 1000, end: 9995 }, { start: 9995, end: 10000 }, { start: 10000, end: 10001 }],
        reservedRange: [{ start: 999, end: 1000 }],
      },
      {
        name: "FeatureSetDefaults",
        field: [
          { name: "defaults", number: 1, label: Label.Repeated, typeName: "FeatureSetEditionDefault" },
          { name: "minimum_edition", number: 4, label: Label.Optional, typeName: "Edition" },
          { name: "maximum_edition", number: 5, label: Label.Optional, typeName: "Edition" },
        ],
        nestedType: [
          {
            name: "FeatureSetEditionDefault",
            field: [
              { name: "edition", number: 3, label: Label.Optional, typeName: "Edition" },
              { name: "overridable_features", number: 4, label: Label.Optional, typeName: "FeatureSet" },
              { name: "fixed_features", number: 5, label: Label.Optional, typeName: "FeatureSet" },
            ],
            reservedRange: [{ start: 1, end: 2 }, { start: 2, end: 3 }],
            reservedName: ["features"],
          },
        ],
      },
      {
        name: "SourceCodeInfo",
        field: [{ name: "location", number: 1, label: Label.Repeated, typeName: "Location" }],
        nestedType: [
          {
            name: "Location",
            field: [
              { name: "path", number: 1, label: Label.Repeated, type: FieldType.Int32, options: { packed: true } },
              { name: "span", number: 2, label: Label.Repeated, type: FieldType.Int32, options: { packed: true } },
              { name: "leading_comments", number: 3, label: Label.Optional, type: FieldType.String },
              { name: "trailing_comments", number: 4, label: Label.Optional, type: FieldType.String },
              { name: "leading_detached_comments", number: 6, label: Label.Repeated, type: FieldType.String },
            ],
          },
        ],
        extensionRange: [{ start: 536000000, end: 536000001 }],
      },
      {
        name: "GeneratedCodeInfo",
        field: [{ name: "annotation", number: 1, label: Label.Repeated, typeName: "Annotation" }],
        nestedType: [
          {
            name: "Annotation",
            field: [
              { name: "path", number: 1, label: Label.Repeated, type: FieldType.Int32, options: { packed: true } },
              { name: "source_file", number: 2, label: Label.Optional, type: FieldType.String },
              { name: "begin", number: 3, label: Label.Optional, type: FieldType.Int32 },
              { name: "end", number: 4, label: Label.Optional, type: FieldType.Int32 },
              { name: "semantic", number: 5, label: Label.Optional, typeName: "Semantic" },
            ],
            enumType: [
              {
                name: "Semantic",
                value: [{ name: "NONE", number: 0 }, { name: "SET", number: 1 }, { name: "ALIAS", number: 2 }],
              },
            ],
          },
        ],
      },
    ],
    enumType: [
      {
        name: "Edition",
        value: [
          { name: "EDITION_UNKNOWN", number: 0 },
          { name: "EDITION_LEGACY", number: 900 },
          { name: "EDITION_PROTO2", number: 998 },
          { name: "EDITION_PROTO3", number: 999 },
          { name: "EDITION_2023", number: 1000 },
          { name: "EDITION_2024", number: 1001 },
          { name: "EDITION_2026", number: 1002 },
          { name: "EDITION_UNSTABLE", number: 9999 },
          { name: "EDITION_1_TEST_ONLY", number: 1 },
          { name: "EDITION_2_TEST_ONLY", number: 2 },
          { name: "EDITION_99997_TEST_ONLY", number: 99997 },
          { name: "EDITION_99998_TEST_ONLY", number: 99998 },
          { name: "EDITION_99999_TEST_ONLY", number: 99999 },
          { name: "EDITION_MAX", number: 2147483647 },
        ],
      },
      {
        name: "SymbolVisibility",
        value: [
          { name: "VISIBILITY_UNSET", number: 0 },
          { name: "VISIBILITY_LOCAL", number: 1 },
          { name: "VISIBILITY_EXPORT", number: 2 },
        ],
      },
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
    name: "google/protobuf/c_sharp_features.proto",
    package: "pb",
    dependency: ["google/protobuf/descriptor.proto"],
    messageType: [
      {
        name: "CSharpFeatures",
        field: [
          {
            name: "nullable_reference_types",
            number: 1,
            label: Label.Optional,
            type: FieldType.Bool,
            options: {
              retention: 1,
              targets: [4, 3, 1],
              editionDefaults: [{ value: "false", edition: 900 }],
              featureSupport: { editionIntroduced: 1002 },
            },
          },
        ],
      },
    ],
    extension: [
      {
        name: "csharp",
        number: 1004,
        label: Label.Optional,
        typeName: "CSharpFeatures",
        extendee: ".google.protobuf.FeatureSet",
      },
    ],
    options: {
      javaOuterClassname: "CSharpFeaturesOuterClass",
      javaMultipleFiles: true,
      csharpNamespace: "Google.Protobuf.Reflection",
    },
  }),
  "google/protobuf/compiler/plugin.proto": () => ({
    name: "google/protobuf/compiler/plugin.proto",
    package: "google.protobuf.compiler",
    dependency: ["google/protobuf/descriptor.proto"],
    messageType: [
      {
        name: "Version",
        field: [
          { name: "major", number: 1, label: Label.Optional, type: FieldType.Int32 },
          { name: "minor", number: 2, label: Label.Optional, type: FieldType.Int32 },
          { name: "patch", number: 3, label: Label.Optional, type: FieldType.Int32 },
          { name: "suffix", number: 4, label: Label.Optional, type: FieldType.String },
        ],
      },
      {
        name: "CodeGeneratorRequest",
        field: [
          { name: "file_to_generate", number: 1, label: Label.Repeated, type: FieldType.String },
          { name: "parameter", number: 2, label: Label.Optional, type: FieldType.String },
          { name: "proto_file", number: 15, label: Label.Repeated, typeName: "FileDescriptorProto" },
          { name: "source_file_descriptors", number: 17, label: Label.Repeated, typeName: "FileDescriptorProto" },
          { name: "compiler_version", number: 3, label: Label.Optional, typeName: "Version" },
        ],
      },
      {
        name: "CodeGeneratorResponse",
        field: [
          { name: "error", number: 1, label: Label.Optional, type: FieldType.String },
          { name: "supported_features", number: 2, label: Label.Optional, type: FieldType.Uint64 },
          { name: "minimum_edition", number: 3, label: Label.Optional, type: FieldType.Int32 },
          { name: "maximum_edition", number: 4, label: Label.Optional, type: FieldType.Int32 },
          { name: "file", number: 15, label: Label.Repeated, typeName: "File" },
        ],
        nestedType: [
          {
            name: "File",
            field: [
              { name: "name", number: 1, label: Label.Optional, type: FieldType.String },
              { name: "insertion_point", number: 2, label: Label.Optional, type: FieldType.String },
              { name: "content", number: 15, label: Label.Optional, type: FieldType.String },
              { name: "generated_code_info", number: 16, label: Label.Optional, typeName: "GeneratedCodeInfo" },
            ],
          },
        ],
        enumType: [
          {
            name: "Feature",
            value: [
              { name: "FEATURE_NONE", number: 0 },
              { name: "FEATURE_PROTO3_OPTIONAL", number: 1 },
              { name: "FEATURE_SUPPORTS_EDITIONS", number: 2 },
            ],
          },
        ],
      },
    ],
    options: {
      javaPackage: "com.google.protobuf.compiler",
      javaOuterClassname: "PluginProtos",
      goPackage: "google.golang.org/protobuf/types/pluginpb",
      csharpNamespace: "Google.Protobuf.Compiler",
    },
  }),
  "google/protobuf/cpp_features.proto": () => ({
    name: "google/protobuf/cpp_features.proto",
    package: "pb",
    dependency: ["google/protobuf/descriptor.proto"],
    messageType: [
      {
        name: "CppFeatures",
        field: [
          {
            name: "legacy_closed_enum",
            number: 1,
            label: Label.Optional,
            type: FieldType.Bool,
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
          },
          {
            name: "string_type",
            number: 2,
            label: Label.Optional,
            typeName: "StringType",
            options: {
              retention: 1,
              targets: [4, 1],
              editionDefaults: [{ value: "STRING", edition: 900 }, { value: "VIEW", edition: 1001 }],
              featureSupport: { editionIntroduced: 1000 },
            },
          },
          {
            name: "enum_name_uses_string_view",
            number: 3,
            label: Label.Optional,
            type: FieldType.Bool,
            options: {
              retention: 1,
              targets: [6, 1],
              editionDefaults: [{ value: "false", edition: 900 }, { value: "true", edition: 1001 }],
              featureSupport: { editionIntroduced: 1001 },
            },
          },
          {
            name: "repeated_type",
            number: 4,
            label: Label.Optional,
            typeName: "RepeatedType",
            options: {
              retention: 1,
              targets: [4, 1],
              editionDefaults: [{ value: "LEGACY", edition: 900 }],
              featureSupport: { editionIntroduced: 9999 },
            },
          },
        ],
        enumType: [
          {
            name: "StringType",
            value: [
              { name: "STRING_TYPE_UNKNOWN", number: 0 },
              { name: "VIEW", number: 1 },
              { name: "CORD", number: 2 },
              { name: "STRING", number: 3 },
            ],
          },
          {
            name: "RepeatedType",
            value: [
              { name: "REPEATED_TYPE_UNKNOWN", number: 0 },
              { name: "LEGACY", number: 1 },
              { name: "PROXY", number: 2 },
            ],
          },
        ],
      },
    ],
    extension: [
      {
        name: "cpp",
        number: 1000,
        label: Label.Optional,
        typeName: "CppFeatures",
        extendee: ".google.protobuf.FeatureSet",
      },
    ],
  }),
  "google/protobuf/cpp_file_options.proto": () => ({
    name: "google/protobuf/cpp_file_options.proto",
    package: "pb.file",
    dependency: ["google/protobuf/descriptor.proto"],
    messageType: [
      {
        name: "CppFileOptions",
        field: [{ name: "namespace", number: 1, label: Label.Optional, type: FieldType.String }],
        visibility: 1,
      },
    ],
    extension: [
      {
        name: "cpp",
        number: 990,
        label: Label.Optional,
        typeName: "CppFileOptions",
        extendee: ".google.protobuf.FileOptions",
        options: { featureSupport: { editionIntroduced: 1002 } },
      },
    ],
    syntax: "editions",
    edition: 1001,
  }),
  "google/protobuf/cpp_options.proto": () => ({
    name: "google/protobuf/cpp_options.proto",
    package: "pb",
    dependency: ["google/protobuf/cpp_file_options.proto"],
    publicDependency: [0],
    syntax: "editions",
    edition: 1001,
  }),
  "google/protobuf/duration.proto": () => ({
    name: "google/protobuf/duration.proto",
    package: "google.protobuf",
    messageType: [
      {
        name: "Duration",
        field: [
          { name: "seconds", number: 1, label: Label.Optional, type: FieldType.Int64 },
          { name: "nanos", number: 2, label: Label.Optional, type: FieldType.Int32 },
        ],
      },
    ],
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
    name: "google/protobuf/empty.proto",
    package: "google.protobuf",
    messageType: [{ name: "Empty" }],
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
    name: "google/protobuf/field_mask.proto",
    package: "google.protobuf",
    messageType: [
      { name: "FieldMask", field: [{ name: "paths", number: 1, label: Label.Repeated, type: FieldType.String }] },
    ],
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
    name: "google/protobuf/go_features.proto",
    package: "pb",
    dependency: ["google/protobuf/descriptor.proto"],
    messageType: [
      {
        name: "GoFeatures",
        field: [
          {
            name: "legacy_unmarshal_json_enum",
            number: 1,
            label: Label.Optional,
            type: FieldType.Bool,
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
          },
          {
            name: "api_level",
            number: 2,
            label: Label.Optional,
            typeName: "APILevel",
            options: {
              retention: 1,
              targets: [3, 1],
              editionDefaults: [
                { value: "API_LEVEL_UNSPECIFIED", edition: 900 },
                { value: "API_OPAQUE", edition: 1001 },
              ],
              featureSupport: { editionIntroduced: 1000 },
            },
          },
          {
            name: "strip_enum_prefix",
            number: 3,
            label: Label.Optional,
            typeName: "StripEnumPrefix",
            options: {
              retention: 1,
              targets: [6, 7, 1],
              editionDefaults: [{ value: "STRIP_ENUM_PREFIX_KEEP", edition: 900 }],
              featureSupport: { editionIntroduced: 1001 },
            },
          },
          {
            name: "optimize_mode",
            number: 4,
            label: Label.Optional,
            typeName: "OptimizeModeFeature.OptimizeMode",
            options: {
              retention: 1,
              targets: [3, 1],
              editionDefaults: [{ value: "OPTIMIZE_MODE_UNSPECIFIED", edition: 900 }],
              featureSupport: { editionIntroduced: 1001 },
            },
          },
        ],
        nestedType: [
          {
            name: "OptimizeModeFeature",
            enumType: [
              {
                name: "OptimizeMode",
                value: [
                  { name: "OPTIMIZE_MODE_UNSPECIFIED", number: 0 },
                  { name: "SPEED", number: 1 },
                  { name: "CODE_SIZE", number: 2 },
                ],
              },
            ],
          },
        ],
        enumType: [
          {
            name: "APILevel",
            value: [
              { name: "API_LEVEL_UNSPECIFIED", number: 0 },
              { name: "API_OPEN", number: 1 },
              { name: "API_HYBRID", number: 2 },
              { name: "API_OPAQUE", number: 3 },
            ],
          },
          {
            name: "StripEnumPrefix",
            value: [
              { name: "STRIP_ENUM_PREFIX_UNSPECIFIED", number: 0 },
              { name: "STRIP_ENUM_PREFIX_KEEP", number: 1 },
              { name: "STRIP_ENUM_PREFIX_GENERATE_BOTH", number: 2 },
              { name: "STRIP_ENUM_PREFIX_STRIP", number: 3 },
            ],
          },
        ],
      },
    ],
    extension: [
      {
        name: "go",
        number: 1002,
        label: Label.Optional,
        typeName: "GoFeatures",
        extendee: ".google.protobuf.FeatureSet",
      },
    ],
    options: { goPackage: "google.golang.org/protobuf/types/gofeaturespb" },
  }),
  "google/protobuf/java_features.proto": () => ({
    name: "google/protobuf/java_features.proto",
    package: "pb",
    dependency: ["google/protobuf/descriptor.proto"],
    messageType: [
      {
        name: "JavaFeatures",
        field: [
          {
            name: "legacy_closed_enum",
            number: 1,
            label: Label.Optional,
            type: FieldType.Bool,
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
          },
          {
            name: "utf8_validation",
            number: 2,
            label: Label.Optional,
            typeName: "Utf8Validation",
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
          },
          {
            name: "large_enum",
            number: 3,
            label: Label.Optional,
            type: FieldType.Bool,
            options: {
              retention: 1,
              targets: [6, 1],
              editionDefaults: [{ value: "false", edition: 900 }],
              featureSupport: { editionIntroduced: 1001 },
            },
          },
          {
            name: "use_old_outer_classname_default",
            number: 4,
            label: Label.Optional,
            type: FieldType.Bool,
            options: {
              retention: 1,
              targets: [1],
              editionDefaults: [{ value: "true", edition: 900 }, { value: "false", edition: 1001 }],
              featureSupport: { editionIntroduced: 1001, editionRemoved: 1001 },
            },
          },
          {
            name: "nest_in_file_class",
            number: 5,
            label: Label.Optional,
            typeName: "NestInFileClassFeature.NestInFileClass",
            options: {
              retention: 1,
              targets: [3, 6, 8],
              editionDefaults: [{ value: "LEGACY", edition: 900 }, { value: "NO", edition: 1001 }],
              featureSupport: { editionIntroduced: 1001 },
            },
          },
        ],
        nestedType: [
          {
            name: "NestInFileClassFeature",
            enumType: [
              {
                name: "NestInFileClass",
                value: [
                  { name: "NEST_IN_FILE_CLASS_UNKNOWN", number: 0 },
                  { name: "NO", number: 1 },
                  { name: "YES", number: 2 },
                  {
                    name: "LEGACY",
                    number: 3,
                    options: { featureSupport: { editionIntroduced: 1001, editionRemoved: 1001 } },
                  },
                ],
              },
            ],
            reservedRange: [{ start: 1, end: 536870912 }],
          },
        ],
        enumType: [
          {
            name: "Utf8Validation",
            value: [
              { name: "UTF8_VALIDATION_UNKNOWN", number: 0 },
              { name: "DEFAULT", number: 1 },
              { name: "VERIFY", number: 2 },
            ],
          },
        ],
        reservedRange: [{ start: 6, end: 7 }],
      },
    ],
    extension: [
      {
        name: "java",
        number: 1001,
        label: Label.Optional,
        typeName: "JavaFeatures",
        extendee: ".google.protobuf.FeatureSet",
      },
    ],
    options: { javaPackage: "com.google.protobuf", javaOuterClassname: "JavaFeaturesProto" },
  }),
  "google/protobuf/json_enumvalue_options.proto": () => ({
    name: "google/protobuf/json_enumvalue_options.proto",
    package: "pb.enumvalue",
    dependency: ["google/protobuf/descriptor.proto"],
    messageType: [
      {
        name: "JsonEnumValueOptions",
        field: [{ name: "string", number: 1, label: Label.Optional, type: FieldType.String }],
        visibility: 1,
      },
    ],
    extension: [
      {
        name: "json",
        number: 998,
        label: Label.Optional,
        typeName: "JsonEnumValueOptions",
        extendee: ".google.protobuf.EnumValueOptions",
        options: { featureSupport: { editionIntroduced: 1002 } },
      },
    ],
    options: { javaPackage: "com.google.protobuf.util" },
    syntax: "editions",
    edition: 1001,
  }),
  "google/protobuf/json_options.proto": () => ({
    name: "google/protobuf/json_options.proto",
    package: "pb",
    dependency: ["google/protobuf/json_enumvalue_options.proto"],
    options: { javaPackage: "com.google.protobuf.util" },
    publicDependency: [0],
    syntax: "editions",
    edition: 1001,
  }),
  "google/protobuf/struct.proto": () => ({
    name: "google/protobuf/struct.proto",
    package: "google.protobuf",
    messageType: [
      {
        name: "Struct",
        field: [{ name: "fields", number: 1, label: Label.Repeated, typeName: "FieldsEntry" }],
        nestedType: [
          {
            name: "FieldsEntry",
            field: [
              { name: "key", number: 1, label: Label.Optional, type: FieldType.String },
              { name: "value", number: 2, label: Label.Optional, typeName: "Value" },
            ],
            options: { mapEntry: true },
          },
        ],
      },
      {
        name: "Value",
        field: [
          { name: "null_value", number: 1, label: Label.Optional, typeName: "NullValue", oneofIndex: 0 },
          { name: "number_value", number: 2, label: Label.Optional, type: FieldType.Double, oneofIndex: 0 },
          { name: "string_value", number: 3, label: Label.Optional, type: FieldType.String, oneofIndex: 0 },
          { name: "bool_value", number: 4, label: Label.Optional, type: FieldType.Bool, oneofIndex: 0 },
          { name: "struct_value", number: 5, label: Label.Optional, typeName: "Struct", oneofIndex: 0 },
          { name: "list_value", number: 6, label: Label.Optional, typeName: "ListValue", oneofIndex: 0 },
        ],
        oneofDecl: [{ name: "kind" }],
      },
      { name: "ListValue", field: [{ name: "values", number: 1, label: Label.Repeated, typeName: "Value" }] },
    ],
    enumType: [{ name: "NullValue", value: [{ name: "NULL_VALUE", number: 0 }] }],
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
    name: "google/protobuf/timestamp.proto",
    package: "google.protobuf",
    messageType: [
      {
        name: "Timestamp",
        field: [
          { name: "seconds", number: 1, label: Label.Optional, type: FieldType.Int64 },
          { name: "nanos", number: 2, label: Label.Optional, type: FieldType.Int32 },
        ],
      },
    ],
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
    name: "google/protobuf/wrappers.proto",
    package: "google.protobuf",
    messageType: [
      { name: "DoubleValue", field: [{ name: "value", number: 1, label: Label.Optional, type: FieldType.Double }] },
      { name: "FloatValue", field: [{ name: "value", number: 1, label: Label.Optional, type: FieldType.Float }] },
      { name: "Int64Value", field: [{ name: "value", number: 1, label: Label.Optional, type: FieldType.Int64 }] },
      { name: "UInt64Value", field: [{ name: "value", number: 1, label: Label.Optional, type: FieldType.Uint64 }] },
      { name: "Int32Value", field: [{ name: "value", number: 1, label: Label.Optional, type: FieldType.Int32 }] },
      { name: "UInt32Value", field: [{ name: "value", number: 1, label: Label.Optional, type: FieldType.Uint32 }] },
      { name: "BoolValue", field: [{ name: "value", number: 1, label: Label.Optional, type: FieldType.Bool }] },
      { name: "StringValue", field: [{ name: "value", number: 1, label: Label.Optional, type: FieldType.String }] },
      { name: "BytesValue", field: [{ name: "value", number: 1, label: Label.Optional, type: FieldType.Bytes }] },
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
