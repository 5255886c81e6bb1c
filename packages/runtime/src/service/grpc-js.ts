/** The types of handlers and clients for plain `@grpc/grpc-js`. They describe its objects, so that it need not be imported. */

/** What both ends use of its class `Metadata`. To have the class itself, pass it as the second type argument. */
export interface MetadataLike {
  get(key: string): (string | Uint8Array)[];
  getMap(): Record<string, string | Uint8Array>;
  set(key: string, value: string | Uint8Array): void;
  add(key: string, value: string | Uint8Array): void;
  remove(key: string): void;
}

interface Status<Metadata> {
  code: number;
  details: string;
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
  on<Name extends keyof Events & string>(event: Name, listener: (...values: Events[Name]) => void): this;
  once<Name extends keyof Events & string>(event: Name, listener: (...values: Events[Name]) => void): this;
  off<Name extends keyof Events & string>(event: Name, listener: (...values: Events[Name]) => void): this;
}

interface Readable<Message> extends AsyncIterable<Message> {
  pause(): unknown;
  resume(): unknown;
}

interface Writable<Message> {
  /** Returns false when the caller should wait for the event `"drain"`. */
  write(message: Message, written?: (error?: Error | null) => void): boolean;
  end(): unknown;
}

type Events<Message> = { data: [Message]; end: []; drain: []; finish: []; close: [] };

interface ServerCall<Message, Metadata> extends Emitter<Events<Message> & { cancelled: []; error: [Error] }> {
  readonly metadata: Metadata;
  readonly cancelled: boolean;
  getPeer(): string;
  getPath(): string;
  getDeadline(): Date | number;
  sendMetadata(metadata: Metadata): void;
}

/** grpc-js takes trailers only of its own class, which has private members. So no look-alike may stand for it here. */
// biome-ignore lint/suspicious/noExplicitAny: with any other type, `addService` would refuse the handlers
type Trailers<Metadata> = MetadataLike extends Metadata ? any : Metadata;

/** How a handler fails a call. */
type Refusal<Metadata> = Partial<Status<Trailers<Metadata>>> | Error;

interface ServerWritable<Message, Metadata> extends Writable<Message> {
  end(trailers?: Metadata): unknown;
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

/** The second argument of grpc-js's `server.addService`: a handler for each method of the definition. */
export type Handlers<Service extends Record<keyof Service, Method>, Metadata = MetadataLike> = {
  [Name in keyof Service]: Handler<Service[Name], Metadata>;
};

interface ClientCall<Message, Metadata>
  extends Emitter<Events<Message> & { metadata: [Metadata]; status: [Status<Metadata>]; error: [Failure<Metadata>] }> {
  cancel(): void;
  getPeer(): string;
}

interface CallOptions {
  deadline?: Date | number;
  host?: string;
  parent?: object;
  propagate_flags?: number;
  credentials?: object;
  interceptors?: unknown[];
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

/** A client that grpc-js's `makeClientConstructor` makes from the definition. */
export type Client<Service extends Record<keyof Service, Method>, Metadata = MetadataLike> = {
  [Name in keyof Service]: boolean extends Service[Name]["responseStream"] ? Untyped : Caller<Service[Name], Metadata>;
} & {
  close(): void;
  waitForReady(deadline: Date | number, callback: (error?: Error) => void): void;
};
