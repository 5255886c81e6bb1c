/** The layouts of the transcoder, a second module that turns the binary format into JSON text and back. */

/** Its memory, from address 0. After the tables come a call's input, its output, and at the top its stack of spans. */
export const enum Place {
  /** All below `IsAscii` stays zero. Read from here, a field of any kind has its zero value. */
  Zeros = 16,
  /** A word that says whether the JSON that was last written is all ASCII. */
  IsAscii = 64,
  /** Each power of ten up to `Power.Exact`, as a double. */
  Powers = 72,
  /** From `Power.Least` to `Power.Most`, the first 128 bits of each power of ten, rounded up. The low half is first. */
  WidePowers = 256,
  Tables = 10944,
  /** Addresses stay below 2 GiB, so that adding a size to one cannot wrap. */
  Limit = 0x7fff0000,
}

export const enum Power {
  Least = -342,
  /** The last that a double holds exactly. */
  Exact = 22,
  Most = 324,
}

export const enum Gap {
  /** Between the input and the output. A loop may read a tag and a vector before it tests its position. */
  AfterInput = 32,
  /** Between the output and the spans. It holds any number or time, and what a vector writes past its range. */
  AfterOutput = 128,
}

/** What a call returns in place of the end of its output. */
export const enum Outcome {
  /** The input is bad, or rare. Decoding and encoding give the result or the error. */
  Declined,
  /** It may succeed in a larger memory. */
  Full,
}

/** The options of a call, as bits. */
export const enum Mode {
  IgnoreUnknownKeys = 1,
  AlwaysEmitImplicit = 2,
  EnumAsInteger = 4,
  UseProtoFieldName = 8,
  Deterministic = 16,
  /** Decline binary input that has a field which JSON would leave out. */
  DeclineUnknownFields = 32,
  /** The JSON is known to be valid UTF-8. */
  WellFormed = 64,
}

/** The estimate of what parsed JSON takes, in bytes of heap. `maxDecodedBytes` limits it, apart from the message. */
export const enum ParsedCost {
  /** An object or an array, with its first value. */
  Container = 64,
  /** Each later value. */
  Value = 10,
  /** More for a string. Its characters take no more than they do in the text. */
  String = 24,
  /** More for a key that no object has had after the same keys, since V8 makes a hidden class for it. */
  NewKey = 160,
  /** No text takes more for each of its characters, so one that is short enough is not measured. */
  MostPerCharacter = 56,
  /** So much is allowed under any limit. */
  Free = 1 << 20,
}

/** How a message looks in JSON. */
export const enum Form {
  Object,
  /** As its only field: `Struct`, `ListValue` and the wrappers. */
  Bare,
  /** As the member of its oneof that is set. */
  Value,
  Timestamp,
  Duration,
  FieldMask,
  /** The transcoder declines any input that holds such a message. */
  Declined,
}

/**
 * A message type, in 32-bit words: this header; the address of the field for each number below `DenseCount`, or 0; the
 * field numbers in order. The fields lie in a row, in the same order.
 */
export const enum TypeWord {
  Form,
  Fields,
  FieldCount,
  RequiredCount,
  /** The address of the dictionary from keys to fields. */
  Names,
  /** Set by the transcoder once it has met fields out of order. It decides only the speed of later messages. */
  IsUnordered,
  /** Set by the transcoder too: the field whose key last came first in an object, or 0. */
  FirstKey,
  DenseCount,
  Size,
}

export const enum MemberWord {
  Tag,
  /** The tag of a packed run. For a field that cannot be packed, `Tag` again. */
  PackedTag,
  Op,
  Traits,
  /** One bit, for a member of a oneof. Past 32 oneofs the bits repeat, which can only make a call decline. */
  Oneof,
  /** What one value adds to the estimate that `maxDecodedBytes` limits. */
  Cost,
  /** The address of the type of a message or a map's entry, or of an enum. */
  Target,
  /** The addresses of two texts: its key between a comma and a colon, under each name. */
  JsonLabel,
  ProtoLabel,
  /** As `FirstKey`, for the key after this one. */
  NextKey,
  Size,
}

export const enum Trait {
  Repeated = 1,
  /** Is written packed. */
  Packed = 2,
  /** Its zero value is left out. */
  Implicit = 4,
  Required = 8,
  /** `alwaysEmitImplicit` writes it even if it is empty. */
  Emitted = 16,
  /** JSON's `null` is one of its values. */
  HasNull = 32,
  /** It stands for its whole message, and so has no key. */
  Bare = 64,
  /** A member of `Value`. */
  InValue = 128,
  /** Where it is absent its value is not zero, as with an enum whose first value is another number. */
  NonzeroDefault = 256,
}

/** An enum: this header, the declared numbers in order, and for each the address of its name as a text in quotes. */
export const enum ValuesWord {
  Count,
  /** The address of the dictionary from names to numbers. */
  Names,
  Size,
}

/** A dictionary is a word that holds its number of slots less one, and then the slots. A power of two, never all full. */
export const enum SlotWord {
  /** The address of a text, which is a word that holds its length and then its UTF-8. 0 in a free slot. */
  Name,
  Value,
  Size,
}
