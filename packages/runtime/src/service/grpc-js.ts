/** The types of handlers and clients for plain `@grpc/grpc-js`. They describe its objects, so that it need not be imported. */

/** The usual methods of grpc-js's `Metadata`. For all of them, pass that class to `Handlers` or `Client` as the second type. */
export interface MetadataLike {
  /** Returns all the values of a key. */
  get(key: string): (string | Uint8Array)[];
  /** Returns the first value of each key. */
  getMap(): Record<string, string | Uint8Array>;
  /** Replaces the values of a key. */
  set(key: string, value: string | Uint8Array): void;
  /** Adds a value to those of a key. */
  add(key: string, value: string | Uint8Array): void;
  /** Removes a key and its values. */
  remove(key: string): void;
}

interface Status<Metadata> {
  /** The gRPC status code, as in grpc-js's `status`. 0 is success. */
  code: number;
  /** The text that explains the code. */
  details: string;
  /** The trailers. */
  metadata: Metadata;
}

type Failure<Metadata> = Error & Status<Metadata>;

/** The members of a method that its types are read from. */
interface Method {
  readonly requestStream: boolean;
  readonly responseStream: boolean;
  requestSerialize(request: never): unknown;
  requestDeserialize(bytes: never): unknown;
  responseSerialize(response: never): unknown;
  responseDeserialize(bytes: never): unknown;
}

type RequestInput<M extends Method> = Parameters<M["requestSerialize"]>[0];
type ResponseInput<M extends Method> = Parameters<M["responseSerialize"]>[0];
type Request<M extends Method> = ReturnType<M["requestDeserialize"]>;
type Response<M extends Method> = ReturnType<M["responseDeserialize"]>;

/** Listens to the events that `Events` has the arguments of. */
interface Emitter<Events extends Record<keyof Events, unknown[]>> {
  /** Adds a listener. */
  on<Name extends keyof Events & string>(event: Name, listener: (...values: Events[Name]) => void): this;
  /** Adds a listener for the next such event only. */
  once<Name extends keyof Events & string>(event: Name, listener: (...values: Events[Name]) => void): this;
  /** Removes a listener. */
  off<Name extends keyof Events & string>(event: Name, listener: (...values: Events[Name]) => void): this;
}

interface Readable<Message> extends AsyncIterable<Message> {
  /** Stops the `"data"` events until `resume` is called. */
  pause(): unknown;
  /** Starts the `"data"` events again. */
  resume(): unknown;
}

interface Writable<Message> {
  /** Sends a message, which Node refuses to be `null`. Returns false when the caller should wait for the event `"drain"`. */
  write(message: Exclude<Message, null>, written?: (error?: Error | null) => void): boolean;
  /** Ends the stream of messages. */
  end(): unknown;
}

type Events<Message> = { data: [Message]; end: []; drain: []; finish: []; close: [] };

interface ServerCall<Message, Metadata> extends Emitter<Events<Message> & { cancelled: []; error: [Error] }> {
  /** The headers that the client sent. */
  readonly metadata: Metadata;
  /** Whether the call was cancelled, or has passed its deadline. */
  readonly cancelled: boolean;
  /** Returns the address of the client. */
  getPeer(): string;
  /** Returns the path of the method, such as `/shop.Orders/GetOrder`. */
  getPath(): string;
  /** Returns when the call expires, or `Infinity` if it has no deadline. */
  getDeadline(): Date | number;
  /** Sends the headers of the response, before its first message. */
  sendMetadata(metadata: Metadata): void;
}

/** grpc-js takes trailers only of its own class, which has private members. So no look-alike may stand for it here. */
// biome-ignore lint/suspicious/noExplicitAny: with any other type, `addService` would refuse the handlers
type Trailers<Metadata> = MetadataLike extends Metadata ? any : Metadata;

/** How a handler fails a call. */
type Refusal<Metadata> = Partial<Status<Trailers<Metadata>>> | Error;

interface ServerWritable<Message, Metadata> extends Writable<Message> {
  /** Ends the call with success. */
  end(trailers?: Metadata): unknown;
  /** Fails the call with this status. */
  emit(event: "error", error: Refusal<Metadata>): boolean;
}

type Incoming<M extends Method, Metadata> = ServerCall<Request<M>, Metadata> &
  (M["requestStream"] extends true ? Readable<Request<M>> : { readonly request: Request<M> });

type Respond<Message, Metadata> = (
  error: Refusal<Metadata> | null,
  response?: Message,
  trailers?: Trailers<Metadata>,
) => void;

// biome-ignore lint/suspicious/noExplicitAny: a definition with no generated type does not say which kind a call is
type Untyped = (...values: any[]) => any;

type Handler<M extends Method, Metadata> = boolean extends M["responseStream"]
  ? Untyped
  : M["responseStream"] extends true
    ? (call: Incoming<M, Metadata> & ServerWritable<ResponseInput<M>, Metadata>) => void
    : (call: Incoming<M, Metadata>, respond: Respond<ResponseInput<M>, Metadata>) => void;

/**
 * The second argument of grpc-js's `server.addService`: a handler for each method of a definition, as in
 * `const handlers: Handlers<typeof Orders> = { … }`. Pass grpc-js's `Metadata` as the second type to have all its methods.
 */
export type Handlers<Service extends Record<keyof Service, Method>, Metadata = MetadataLike> = {
  [Name in keyof Service]: Handler<Service[Name], Metadata>;
};

interface ClientCall<Message, Metadata>
  extends Emitter<Events<Message> & { metadata: [Metadata]; status: [Status<Metadata>]; error: [Failure<Metadata>] }> {
  /** Cancels the call, which then fails with the status `CANCELLED`. */
  cancel(): void;
  /** Returns the address of the server. */
  getPeer(): string;
}

interface CallOptions {
  /** When the call expires: a `Date`, or milliseconds since 1970. */
  deadline?: Date | number;
  /** The `:authority` header, if it is not that of the channel. */
  host?: string;
  /** The server call on whose behalf this one is made. */
  parent?: object;
  /** What is taken over from `parent`, as in grpc-js's `propagate`. */
  propagate_flags?: number;
  /** The `CallCredentials` of this call. */
  credentials?: object;
  /** Interceptors that replace those of the client for this call. */
  interceptors?: unknown[];
  /** Functions that return such interceptors. */
  interceptor_providers?: unknown[];
}

type Outgoing<M extends Method, Metadata> = ClientCall<Response<M>, Metadata> &
  (M["requestStream"] extends true ? Writable<RequestInput<M>> : unknown) &
  (M["responseStream"] extends true ? Readable<Response<M>> : unknown);

type First<M extends Method> = M["requestStream"] extends true ? [] : [request: RequestInput<M>];

type Last<M extends Method, Metadata> = M["responseStream"] extends true
  ? []
  : [callback: (error: Failure<Metadata> | null, response?: Response<M>) => void];

/** The simplest signature is last, since `promisify` takes that one. */
interface Caller<M extends Method, Metadata> {
  (...values: [...First<M>, Metadata, CallOptions, ...Last<M, Metadata>]): Outgoing<M, Metadata>;
  (...values: [...First<M>, Metadata | CallOptions, ...Last<M, Metadata>]): Outgoing<M, Metadata>;
  (...values: [...First<M>, ...Last<M, Metadata>]): Outgoing<M, Metadata>;
}

/**
 * The type of a grpc-js client for a definition, with a function for each method:
 * `new (makeClientConstructor(Orders, "Orders"))(address, credentials) as unknown as Client<typeof Orders>`.
 */
export type Client<Service extends Record<keyof Service, Method>, Metadata = MetadataLike> = {
  [Name in keyof Service]: boolean extends Service[Name]["responseStream"] ? Untyped : Caller<Service[Name], Metadata>;
} & {
  /** Closes the connection. No more calls can be made. */
  close(): void;
  /** Calls `callback` once the client is connected, or with an error at the deadline. */
  waitForReady(deadline: Date | number, callback: (error?: Error) => void): void;
};
