/**
 * Schemas that protoc refuses, each with a part of our message. `¶` is a line break: every part that could be at fault
 * stands on a line of its own, so that agreeing on the line means agreeing on the part.
 */

const proto2 = (body) => `syntax = "proto2";¶${body}`;
const proto3 = (body) => `syntax = "proto3";¶${body}`;
const edition = (body, year = 2023) => `edition = "${year}";¶${body}`;
const message = (body) => `message¶M {¶${body}¶}`;
const enumOf = (body) => `enum¶E {¶${body}¶}¶message After {}`;

/** Spreads a field over lines. */
const field = (text) => text.replace(/ /g, "¶");

const OPTIONS = `import "google/protobuf/descriptor.proto";
message Rule {
  optional int32 n = 1; repeated Rule more = 2; optional Rule inner = 3; oneof kind { int32 a = 4; int32 b = 5; }
  optional int32 on_fields = 6 [targets = TARGET_TYPE_FIELD];
}
message Strict { required int32 n = 1; optional int32 m = 2; }
enum Level { LOW = 0; }
extend google.protobuf.FileOptions {
  optional int32 count = 5000; optional uint32 size = 5001; optional bool flag = 5002; optional string label = 5003;
  optional Rule rule = 5004; optional Level level = 5005; optional double ratio = 5006; optional Strict strict = 5007;
}
extend google.protobuf.FieldOptions { optional int32 weight = 5000; }¶`;
const option = (statement) => proto2(`${OPTIONS}option¶${statement};`);

const declared = (declaration, extension = "") =>
  proto2(`message M {¶extensions¶1 to 9¶[${declaration}];¶}¶${extension && `extend¶M {¶${field(extension)}¶}`}`);
const DECLARATION = 'declaration = { number: 1 full_name: ".x" type: "int32" }';

const jsonStrings = (values) =>
  edition(`import "google/protobuf/json_enumvalue_options.proto";¶${enumOf(values)}`, 2026);
const json = (text) => `[(pb.enumvalue.json).string = "${text}"]`;

const many = (count, item) => Array.from({ length: count }, (_, index) => item(index + 1)).join(" ");

/** The files that a bad schema may import. */
export const NEIGHBOURS = {
  "plain.proto": 'syntax = "proto2"; package p; message Plain { extensions 1 to 9; } enum Closed { ONE = 1; }',
  "via.proto": 'syntax = "proto2"; import "plain.proto";',
  "loop.proto": 'syntax = "proto2"; import "bad.proto";',
  "lite.proto": 'syntax = "proto2"; option optimize_for = LITE_RUNTIME;',
  "hidden.proto": 'edition = "2024"; local message Secret { extensions 1; } message Outer { enum Inner { A = 0; } }',
  "strict.proto": 'edition = "2026"; message Top {}',
};

export const BAD_SCHEMAS = [
  // Tokens
  [proto2("/* open¶¶message M {}"), "never closed"],
  [proto2("/* a¶/* b */"), 'cannot hold "/*"'],
  [proto2('option java_package =¶"a¶b";'), "not closed"],
  [proto2('option java_package =¶"\\q";'), "invalid escape"],
  [proto2('option java_package =¶"\\u12";'), "invalid escape"],
  [proto2('option java_package =¶"\\x";'), "invalid escape"],
  [proto2(message(field("optional int32 a = 09 ;"))), "malformed number"],
  [proto2(message(field("optional int32 a = 0x ;"))), "malformed number"],
  [proto2(message(field("optional int32 a = 1a ;"))), "malformed number"],
  [proto2(message(field("optional float a = 1 [default= 1.5f ];"))), "malformed number"],
  [proto2(message(field("optional float a = 1 [default= 1e ];"))), "malformed number"],
  [proto2("message¶Café {}"), "U+00E9"],
  [proto2("message M {}¶\u0001"), "U+0001"],
  [proto2("// a\0b¶message M {}"), "a NUL character"],
  [proto2("/* a¶\0b */¶message M {}"), "a NUL character"],
  [proto2('option java_package =¶"a\0b";'), "a NUL character"],
  [proto2("# comment"), "expected a declaration"],

  // Files
  ['syntax =¶"proto4";', 'unknown syntax "proto4"'],
  ['edition =¶"2025";', 'unknown edition "2025"'],
  ['edition =¶"proto3";', 'unknown edition "proto3"'],
  ["syntax =¶proto3;", "a quoted string"],
  ['syntax = "proto3"¶message M {}', 'expected ";"'],
  ['package a;¶syntax = "proto3";', "must come first"],
  [proto3("package a;¶package b;"), "only one package"],
  [proto3("package¶.a;"), "name of a package"],
  [proto3(`package ${"a.".repeat(101)}a;`), "101 parts"],
  [proto3("mesage M {}"), 'did you mean "message"'],
  [proto3("message M {¶int32 a = 1;¶"), 'expected "}"'],
  [proto3("message M {}¶}"), "expected a declaration"],
  [proto3(`${"message M {¶".repeat(32)}${"}".repeat(32)}`), "nest only 31"],

  // Imports
  [proto3('¶import "absent.proto";'), "cannot find"],
  [proto3('import "plain.proto";¶import "plain.proto";'), "imported twice"],
  [proto3('¶import "bad.proto";'), "bad.proto -> bad.proto"],
  [proto3('import "plain.proto";¶import "loop.proto";'), "bad.proto -> loop.proto -> bad.proto"],
  [proto3('import "../plain.proto";'), "import path"],
  [proto3('import "./plain.proto";'), "import path"],
  [proto3('import "lite.proto";'), "LITE_RUNTIME"],
  [proto3(`import "via.proto";¶${message(field("p.Plain a = 1 ;"))}`), 'add: import "plain.proto"'],
  [proto3(message(field("google.protobuf.Timestamp a = 1 ;"))), 'add: import "google/protobuf/timestamp.proto"'],
  [proto3('import "plain.proto";¶message¶p {}'), "already declared in plain.proto"],
  [proto3('import "plain.proto";¶package p.Plain;'), "already declared in plain.proto"],
  [edition('import¶option "plain.proto";'), "import option"],
  [edition('import¶weak "plain.proto";', 2024), "import weak"],
  [edition('import option "plain.proto";¶import "via.proto";', 2024), "must follow"],
  [edition('import option "absent.proto";¶option (a) = 1;', 2024), "cannot find"],
  [edition(`import option "plain.proto";¶${message(field("p.Plain a = 1 ;"))}`, 2024), "unknown type"],

  // Names
  [proto3(`message Money {}¶${message(field("Mony a = 1 ;"))}`), 'unknown type "Mony"; did you mean "Money"?'],
  [proto3(message(field("strng a = 1 ;"))), 'did you mean "string"?'],
  [proto3(`message A { message B {} }¶${message(`message A {}¶${field("A.B b = 1 ;")}`)}`), 'write ".A.B"'],
  [proto3(message(`int32 a = 1;¶${field("M.a b = 2 ;")}`)), "is not a type"],
  [proto3(`package a;¶${message(field("a b = 2 ;"))}`), "is not a type"],
  [proto3("message M {}¶message¶M {}"), "already declared"],
  [proto3(message(`int32 a = 1;¶${field("int32 a = 2 ;")}`)), "already declared"],
  [proto3("enum A { X = 0; }¶enum B {¶X¶= 0; }"), "already declared"],
  [proto3(message("map<int32, int32> a = 1;¶message¶AEntry {}")), "already declared"],
  [proto3(message("oneof a { int32 b = 1; }¶int32¶a = 2;")), "already declared"],
  [proto3("enum¶M { X = 0; }¶message¶M {}"), "already declared"],
  [proto3(message("message¶N {}¶enum¶N { X = 0; }")), "already declared"],
  [proto2(message("extensions 1;¶message¶n {}¶extend M { optional int32¶n = 1; }")), "already declared"],
  [proto2(message("extensions 1;¶enum¶n { X = 0; }¶extend M { optional int32¶n = 1; }")), "already declared"],
  [proto3(message("message¶a {}¶int32¶a = 1;")), "already declared"],
  [proto3(enumOf("E¶= 0;")), "already declared"],
  [proto3("service¶M {}¶enum¶M { X = 0; }"), "already declared"],
  [proto3(message(`int32 a_b = 1;¶${field("int32 aB = 2 ;")}`)), "JSON name"],
  [proto3(message(`int32 a = 1;¶${field('int32 b = 2 [json_name="a"];')}`)), "JSON name"],
  [
    proto2(message(`optional int32 a = 1 [json_name="c"];¶${field('optional int32 b = 2 [json_name="c"];')}`)),
    "JSON name",
  ],
  [proto3(message(field('int32 a = 1 [ json_name = "[a]" ];'))), "brackets"],
  [proto3(message(field('int32 a = 1 [ json_name = "a\\0" ];'))), "NUL"],

  // Fields
  [proto2(message(field("int32 a = 1 ;"))), 'starts with "optional"'],
  [proto3(message(field("required int32 a = 1 ;"))), "only proto2"],
  [proto3(message(field("group A = 1 {}"))), "only proto2"],
  [proto2(message(field("optional group a = 1 {}"))), "capital letter"],
  [proto2(message(field("optional group A = 1 ;"))), 'expected "{"'],
  [proto3(message(field("int32 = 1 ;"))), "a field name"],
  [proto3(message(field("int32 a ;"))), 'expected "="'],
  [proto3(message(field("int32 a = -1 ;"))), "a field number"],
  [proto3(message(field("int32 a = 0 ;"))), "from 1 to"],
  [proto3(message(field("int32 a = 536870912 ;"))), "from 1 to"],
  [proto3(message(field("int32 a = 2147483648 ;"))), "out of range"],
  [proto3(message(field("int32 a = 19000 ;"))), "19000"],
  [proto3(message(`int32 a = 1;¶${field("int32 b = 1 ;")}`)), 'also used by "a"'],
  [proto3(message(field("int32 a = 1 [ packed = true ];"))), "packed"],
  [proto3(message(field("repeated string a = 1 [ packed = true ];"))), "packed"],
  [proto3(message(field("int32 a = 1 [ lazy = true ];"))), "lazy"],
  [proto3(message(field("int32 a = 1 [ jstype = JS_STRING ];"))), "jstype"],
  [proto3(message(field('int32 a = 1 [ json_name="b", json_name ="c" ];'))), "set twice"],
  [proto3(`import "plain.proto";¶${message(field("p.Closed a = 1 ;"))}`), "closed enum"],

  // Defaults
  [proto3(message(field("int32 a = 1 [ default = 1 ];"))), "cannot have a default"],
  [proto2(message(field("repeated int32 a = 1 [ default = 1 ];"))), "cannot have a default"],
  [proto2(message(field("optional M a = 1 [ default = 1 ];"))), "cannot have a default"],
  [proto2(message(field("optional int32 a = 1 [ default = 2147483648 ];"))), "out of range"],
  [proto2(message(field("optional uint32 a = 1 [ default = -1 ];"))), "out of range"],
  [proto2(message(field("optional int64 a = 1 [ default = -9223372036854775809 ];"))), "out of range"],
  [proto2(message(field("optional int32 a = 1 [ default = 1.5 ];"))), "an integer"],
  [proto2(message(field("optional bool a = 1 [ default = 1 ];"))), "true or false"],
  [proto2(message(field("optional string a = 1 [ default = a ];"))), "quoted string"],
  [proto2(message(field("optional float a = 1 [ default = infinity ];"))), "a number"],
  [proto2(message(field("optional int32 a = 1 [ default=1, default =2 ];"))), "set twice"],
  [proto2(`enum E { A = 0; }¶${message(field("optional E a = 1 [ default = B ];"))}`), "invalid default"],
  [proto2(`enum E { A = 0; }¶${message(field("optional E a = 1 [ default = 0 ];"))}`), "invalid default"],

  // Maps and oneofs
  [proto3(message(field("map< float ,int32> a = 1 ;"))), "map key"],
  [proto3(message(field("map< bytes ,int32> a = 1 ;"))), "map key"],
  [proto3(message(field("map< M ,int32> a = 1 ;"))), "map key"],
  [proto3(`enum E { A = 0; }¶${message(field("map< E ,int32> a = 1 ;"))}`), "map key"],
  [proto2(`enum E { A = 1; }¶${message(field("map< int32 ,E> a = 1 ;"))}`), "must be 0"],
  [proto3(message(field("repeated map <int32,int32> a = 1 ;"))), "a map cannot"],
  [proto3(message(field("map<int32, map <int32,int32>> a = 1 ;"))), 'expected ">"'],
  [proto3(message(`oneof o {¶${field("map <int32,int32> a = 1 ;")} }`)), "a map cannot"],
  [proto3(message(`map<int32, int32> a = 1;¶${field("AEntry b = 2 ;")}`)), "entry of a map"],
  [proto3(message("option¶map_entry¶= true;")), "map_entry"],
  [proto3(message("oneof o {¶}")), "expected a type"],
  [proto3(message("oneof o {¶optional¶int32 a = 1; }")), "in a oneof"],
  [
    proto2(
      `${OPTIONS}extend google.protobuf.OneofOptions { optional int32 x = 5000; }¶${message("oneof o { option (x) = 1; }")}`,
    ),
    "needs a field",
  ],

  // Ranges
  [proto2(message(`reserved¶1;¶${field("optional int32 a = 1 ;")}`)), "also used"],
  [proto2(message(`reserved¶"a";¶${field("optional int32 a = 1 ;")}`)), "is reserved"],
  [proto2(message('reserved "a",¶"a";')), "reserved twice"],
  [proto2(message("reserved¶1 to 5,¶5;")), "also used"],
  [proto2(message("reserved¶0;")), "invalid range"],
  [proto2(message("reserved¶5 to¶2;")), "invalid range"],
  [proto2(message("reserved¶a;")), "quotes"],
  [edition(message('reserved¶"a";')), "no quotes"],
  [proto2(message('reserved 1,¶"a";')), "in one statement"],
  [proto2(message(`extensions¶1 to 5;¶${field("optional int32 a = 3 ;")}`)), "also used"],
  [proto2(message("extensions¶1 to 5,¶3 to 9;")), "also used"],
  [proto2(message("reserved¶3;¶extensions¶1 to 5;")), "also used"],
  [proto2(message("extensions¶0;")), "invalid range"],
  [proto2(message("extensions¶1 to¶536870912;")), "invalid range"],
  [proto3(message("extensions¶1;")), "no extension ranges"],

  // Enums
  [proto2(enumOf("")), "needs a value"],
  [proto3(enumOf(field("A = 1 ;"))), "must be 0"],
  [proto3(enumOf(`A = 0;¶${field("B = 0 ;")}`)), 'also used by "A"'],
  [proto3(enumOf("option allow_alias = true;¶A = 0;")), "allow_alias"],
  [proto3(enumOf("option allow_alias = false;¶A = 0;")), "allow_alias"],
  [proto2(enumOf(field("A = 2147483648 ;"))), "out of range"],
  [proto2(enumOf(field("A ;"))), 'expected "="'],
  [proto2(enumOf(`reserved¶-3 to 3;¶${field("A = 3 ;")}`)), "also used"],
  [proto2(enumOf(`option allow_alias = true; B = 1; C = 1;¶reserved¶3;¶${field("A = 3 ;")}`)), "also used"],
  [proto2(enumOf(`reserved "A";¶${field("A = 3 ;")}`)), "is reserved"],
  [proto2(enumOf("A = 0; reserved¶5 to¶2;")), "invalid range"],
  [proto3(enumOf(`E_A = 0;¶${field("A = 1 ;")}`)), "generated code"],
  [proto2(enumOf(`a = 0;¶${field("A = 1 ;")}`)), "generated code"],
  [jsonStrings(`A = 0 ${json("B")};¶${field("B = 1 ;")}`), "JSON string"],
  [jsonStrings(`A¶=¶0¶${json("7")};`), "JSON string"],
  [jsonStrings(`option allow_alias = true; A = 0 ${json("a")};¶${field("B = 0 ;")}`), "JSON string"],

  // Extensions
  [proto2(`extend¶N {¶${field("optional int32 a = 1 ;")} }`), "unknown type"],
  [proto2(`enum E { A = 0; }¶extend¶E {¶${field("optional int32 a = 1 ;")} }`), "not a message"],
  [proto2("extend¶int32 { optional int32 a = 1; }"), "a message type"],
  [proto2("message M { extensions 1; }¶extend M {¶}"), "expected a type"],
  [declared("verification = UNVERIFIED", "optional int32 a = 10 ;"), "no extension range"],
  [declared("verification = UNVERIFIED", "required int32 a = 1 ;"), "cannot be required"],
  [declared("verification = UNVERIFIED", "map <int32,int32> a = 1 ;"), "a map cannot"],
  [declared("verification = UNVERIFIED", 'optional int32 a = 1 [ json_name = "b"];'), "JSON name"],
  [declared("verification = UNVERIFIED", "optional M a = 1 [ unverified_lazy = true];"), "unverified_lazy"],
  [declared("verification = UNVERIFIED", "optional int32 a = 1 ; optional int32 b = 1 ;"), "also used"],
  [declared("verification = DECLARATION", "optional int32 x = 1 ;"), "does not declare"],
  [declared(DECLARATION, "optional int32 y = 1 ;"), "declares number 1 as int32 .x"],
  [declared(DECLARATION, "optional bool x = 1 ;"), "declares number 1"],
  [declared(DECLARATION, "repeated int32 x = 1 ;"), "declares number 1"],
  [declared("declaration = { number: 1 reserved: true }", "optional int32 x = 1 ;"), "reserves number 1"],
  [declared(`${DECLARATION}, ${DECLARATION}`), "repeats"],
  [declared(`${DECLARATION}, verification = UNVERIFIED`), "UNVERIFIED"],
  [declared(DECLARATION.replace("1", "10")), "outside its range"],
  [declared(DECLARATION.replace(".x", "x")), "starts with a dot"],
  [declared("declaration = { number: 1 }"), "needs a full_name"],
  [proto3(`import "plain.proto";¶extend¶p.Plain {¶${field("int32 a = 1 ;")} }`), "only options"],
  [
    proto2(`import "plain.proto"; option optimize_for = LITE_RUNTIME;¶extend¶p.Plain {¶optional int32 a = 1; }`),
    "LITE_RUNTIME",
  ],
  [proto2(message(`option message_set_wire_format = true;¶${field("optional int32 a = 1 ;")}`)), "MessageSet"],
  [proto3(message("option message_set_wire_format = true;")), "MessageSet"],
  [
    proto2(
      `message M { option message_set_wire_format = true; extensions 4 to max; }¶extend M {¶${field("optional int32 a = 4 ;")} }`,
    ),
    "MessageSet",
  ],

  // Services
  [proto3("message M {}¶service S { rpc¶F(¶N¶) returns (M); }"), "unknown type"],
  [proto3("enum E { A = 0; } message M {}¶service S { rpc¶F(M) returns (¶E¶); }"), "not a message"],
  [proto3("message M {}¶service S { rpc¶M(¶M¶) returns (.M); }"), "not a message"],
  [proto3("service S { rpc F(¶string¶) returns (string); }"), "a message type"],
  [proto3("message M {}¶service S { rpc F(M)¶(M); }"), 'expected "returns"'],
  [proto3("message M {}¶service S { rpc F(M) returns (M);¶rpc¶F(M) returns (M); }"), "already declared"],
  [proto3("service S {¶message M {} }"), 'expected "rpc"'],
  [proto2("option optimize_for = LITE_RUNTIME; option cc_generic_services = true;¶service¶S {}"), "generic services"],

  // Options
  [option(field('java_pakage = "a"')), 'did you mean "java_package"?'],
  [option(field("java_package = 1")), "quoted string"],
  [option(field("optimize_for = SPED")), 'did you mean "SPEED"?'],
  [option(field("uninterpreted_option = {}")), "has no option"],
  [option('java_package = "a";¶option¶java_package¶= "b"'), "set twice"],
  [option(field("(cuont) = 1")), 'did you mean "count"?'],
  [option(field("(weight) = 1")), "belongs to google.protobuf.FieldOptions"],
  [option(field("(Rule) = 1")), "unknown option"],
  [option(field("(count) = 2147483648")), "out of range"],
  [option(field("(count) = 1.0")), "an integer"],
  [option(field("(count) = {}")), "an integer"],
  [option(field("(size) = -1")), "out of range"],
  [option(field("(flag) = 1")), "true or false"],
  [option(field("(label) = a")), "quoted string"],
  [option(field('(ratio) = "1"')), "a number"],
  [option(field("(level) = 0")), "no value of Level"],
  [option(field("(count) = ")), "a value"],
  [option(field("(count).a = 1")), "as a whole"],
  [option(field("(rule).more.n = 1")), "as a whole"],
  [option(field("(rule).m = 1")), "has no option"],
  [option(field("(rule) = 1")), 'expected "{"'],
  [option(field("(rule) = { m:1 }")), 'no field "m"'],
  [option(field("(rule) = { n:1 n:2 }")), "twice"],
  [option(field("(rule) = { a:1 b:2 }")), "oneof"],
  [option(field("(rule) = { n 1 }")), 'expected ":"'],
  [option(field("(rule) = { n:1")), 'expected "}"'],
  [option(field("(strict) = { }")), "required"],
  [option(field("(strict).m = 1")), "required"],
  [option(field("(ratio) = 0x1ffffffffffffffff")), "out of range"],
  [option(field("(rule) = { [example.com/Rule]{} }")), "type URL"],
  [option("(rule) = { n: 1 };¶option¶(rule).n¶= 2"), "set twice"],
  [option("(rule).n = 1;¶option¶(rule)¶= {}"), "set twice"],
  [option(field("(rule).on_fields = 1")), "only on: Field"],
  [option(field("(rule) = { inner{on_fields:1} }")), "only on: Field"],
  [
    proto2(message(field("optional int32 a = 1 [feature_support={edition_deprecated:EDITION_2023}];"))),
    "deprecation_warning",
  ],

  // Editions
  [proto3("option¶features.field_presence¶= EXPLICIT;"), "edition"],
  [proto2(message(field("optional int32 a = 1 [ features.field_presence = EXPLICIT];"))), "edition"],
  [edition(message(field("optional int32 a = 1 ;"))), "field_presence"],
  [edition(message(field("required int32 a = 1 ;"))), "field_presence"],
  [edition(message(field("group A = 1 {}"))), "only proto2"],
  [edition(message(field("repeated int32 a = 1 [ packed = true ];"))), "repeated_field_encoding"],
  [edition(message(field("string a = 1 [ ctype = CORD ];")), 2024), "string_type"],
  [edition("option¶features.field_presence = LEGACY_REQUIRED;"), "required by default"],
  [edition("option¶features.field_presence = FIELD_PRESENCE_UNKNOWN;"), "known value"],
  [edition("option¶features.enforce_naming_style = STYLE2024;"), "needs edition 2024"],
  [edition("package a;¶option¶java_multiple_files = true;", 2024), "gone from edition 2024"],
  [edition("option¶java_string_check_utf8 = true;"), "java_string_check_utf8"],
  [edition(message("option¶features.enum_type = OPEN;")), "only on: Enum, File"],
  [edition(message(field("int32 a = 1 [ features.field_presence=IMPLICIT, default = 1];"))), "cannot have a default"],
  [edition(message(field("M a = 1 [ features.field_presence=IMPLICIT];"))), "field_presence"],
  [edition(message(field("repeated int32 a = 1 [ features.field_presence=EXPLICIT];"))), "field_presence"],
  [edition(message(`oneof o {¶${field("int32 a = 1 [ features.field_presence=EXPLICIT];")} }`)), "field_presence"],
  [edition(message(field("int32 a = 1 [ features.repeated_field_encoding=EXPANDED];"))), "repeated_field_encoding"],
  [
    edition(message(field("repeated string a = 1 [ features.repeated_field_encoding=PACKED];"))),
    "repeated_field_encoding",
  ],
  [edition(message(field("bytes a = 1 [ features.utf8_validation=NONE];"))), "utf8_validation"],
  [edition(message(field("map<int32,M> a = 1 [ features.message_encoding=DELIMITED];"))), "message_encoding"],
  [
    edition(`import "plain.proto";¶${message(field("p.Closed a = 1 [ features.field_presence=IMPLICIT];"))}`),
    "closed enum",
  ],
  [
    edition(
      `import "plain.proto";¶extend p.Plain {¶${field("int32 a = 1 [ features.field_presence=LEGACY_REQUIRED];")} }`,
    ),
    "required",
  ],
  [edition(enumOf(field("A = 1 ;"))), "must be 0"],
  [edition("¶package¶Shop;", 2024), "lower_snake_case"],
  [edition("message¶order {}", 2024), "TitleCase"],
  [edition(message(field("int32 line_1 = 1 ;")), 2024), "lower_snake_case"],
  [edition(enumOf(field("Low = 0 ;")), 2024), "UPPER_SNAKE_CASE"],
  [edition(message(`int32 a = 1;¶${field("int32 has_a = 2 ;")}`), 2026), "clash"],
  [edition(message(field("int32 descriptor = 2 ;")), 2026), "clash"],
  [edition(message(many(1501, (n) => `int32 f${n} = ${n};`)), 2026), "more than 1500 fields"],
  [edition(message(many(1001, (n) => `oneof o${n} { int32 f${n} = ${n}; }`)), 2026), "more than 1000 oneofs"],
  [edition(message(`oneof o { ${many(1201, (n) => `int32 f${n} = ${n};`)} }`), 2026), "more than 1200 fields"],
  [edition(enumOf(many(1701, (n) => `V${n} = ${n - 1};`)), 2026), "more than 1700 values"],
  [edition(`message M { int32 a = 1; extensions 2; }¶extend M {¶${field("int32 has_a = 2 ;")} }`, 2026), "clash"],
  [
    edition(`import "google/protobuf/descriptor.proto";
extend google.protobuf.FeatureSet { F f = 9995; } message F { bool b = 1; }¶option¶features.(f).b¶= true;`),
    "file that defines it",
  ],
  [edition("export¶message M {}"), "needs edition 2024"],
  [edition("export¶service S {}", 2024), '"message" or "enum"'],
  [edition(message("export message¶N {}"), 2026), "STRICT"],
  [edition(`import "hidden.proto";¶${message(field("Secret a = 1 ;"))}`), "is local"],
  [edition(`import "hidden.proto";¶${message(field("Outer.Inner a = 1 ;"))}`), "is local"],
  [edition(`import "hidden.proto";¶extend¶Secret {¶${field("int32 a = 1 ;")} }`), "is local"],
  [edition('import "hidden.proto";¶service S { rpc¶F(¶Secret¶) returns (Outer); }'), "is local"],
  [edition(`import "strict.proto";¶${message(field("Top a = 1 ;"))}`), "is local"],
].map(([text, problem]) => ({ text: text.replaceAll("¶", "\n"), problem }));
