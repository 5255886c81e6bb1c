import type { JsonSink } from "./sink";

/** For a value that is checked but not written. It keeps nothing, and its position tells only whether anything came. */
export function nullSink(): JsonSink {
  const take = (): void => {
    sink.position++;
  };
  const sink = {
    position: 0,
    constant: take,
    key: take,
    element: take,
    endArray: take,
    endObject: take,
    endMap: take,
    string: take,
    small: take,
    integer: take,
    double: take,
    long: take,
    base64: take,
    timestamp: take,
    duration: take,
    checkLength(): void {},
  };
  return sink;
}
