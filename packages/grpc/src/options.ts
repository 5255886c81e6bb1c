/** The options of `@grpc/proto-loader`. As there, an unknown option is ignored, and an unknown value means the default. */
export interface Options {
  /** Keep the names of the `.proto` file, rather than lowerCamelCase. */
  keepCase?: boolean;
  /** `String`, `Number`, `BigInt`, or the class `Long`. Default: the `Long` that `require("long")` gives. */
  // biome-ignore lint/complexity/noBannedTypes: the type that callers' options already have
  longs?: Function;
  /** `String` for names. Default: numbers. */
  // biome-ignore lint/complexity/noBannedTypes: as above
  enums?: Function;
  /** `String` for base64, or `Array`. Default: `Buffer`. */
  // biome-ignore lint/complexity/noBannedTypes: as above
  bytes?: Function;
  /** Give absent fields their defaults, and absent messages `null`. Implies `arrays` and `objects`. */
  defaults?: boolean;
  /** Give absent lists as `[]`. */
  arrays?: boolean;
  /** Give absent maps as `{}`. */
  objects?: boolean;
  /** Add a property for each oneof that is set, which names its member. */
  oneofs?: boolean;
  /** Give `NaN` and the infinities as strings, and unpack each `Any` whose type is known. */
  json?: boolean;
  /** Where files are sought, in this order, before the directory of the file that imports them. */
  includeDirs?: readonly string[];
  /** Has no effect. */
  alternateCommentMode?: boolean;
  /** Has no effect. */
  preferTrailingComment?: boolean;
}

/** The options, and where the schema came from: proto-loader treats the two sources differently. */
export interface Style extends Options {
  /** Names are kept whatever `keepCase` says, and a map is a list of its entries. */
  isDescriptorSet?: boolean;
}
