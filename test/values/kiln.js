/** The schema of the tests of what goes into a message. */
import { concat, lengthField } from "../support/wire.js";

export const KILN = `syntax = "proto3";
  ${["any", "duration", "struct", "timestamp"].map((name) => `import "google/protobuf/${name}.proto";`).join("")}
  message Kiln {
    string kiln_id = 1; int32 shelves = 2; Kiln twin = 3; repeated Kiln row = 4; map<string, Kiln> by_name = 5;
    oneof fuel { string gas_line = 6; int32 watts = 7; Kiln shared = 8; google.protobuf.NullValue unfired = 9; }
    google.protobuf.Timestamp fired_at = 10; google.protobuf.Duration soak = 11; google.protobuf.Any detail = 12;
    google.protobuf.Value extra = 13; google.protobuf.Struct notes = 14; google.protobuf.ListValue log = 15;
    optional google.protobuf.NullValue nothing = 16; repeated int32 cones = 17; map<string, int32> counts = 18;
  }`;

/** Where a `Kiln` can be in another: the value that puts it there, the same for its bytes, and the path to it. */
export const PLACES = [
  { path: "Kiln", place: (kiln) => kiln, wrap: (bytes) => concat(bytes) },
  { path: "Kiln.twin", place: (twin) => ({ twin }), wrap: (bytes) => lengthField(3, bytes) },
  {
    path: "Kiln.row[1]",
    place: (kiln) => ({ row: [{}, kiln] }),
    wrap: (bytes) => concat(lengthField(4), lengthField(4, bytes)),
  },
  {
    path: 'Kiln.byName["a"]',
    place: (a) => ({ byName: { a } }),
    wrap: (bytes) => lengthField(5, lengthField(1, "a"), lengthField(2, bytes)),
  },
  {
    path: "Kiln.shared.twin",
    place: (twin) => ({ shared: { twin } }),
    wrap: (bytes) => lengthField(8, lengthField(3, bytes)),
  },
];
