/** One request, from its head to its response. */

import { readTimeout } from "../protocol/timeout";
import { Call } from "./call";
import { readRequest } from "./request";
import { failure, success } from "./response";
import { dialectOf, type Route } from "./route";
import { streamResponse } from "./stream";

/** Never rejects. */
export async function serve(route: Route, request: Request, args: unknown[]): Promise<Response> {
  const dialect = dialectOf(route, request);
  if (Array.isArray(dialect)) return new Response(null, { status: dialect[0], headers: dialect[1] });
  let call: Call | undefined;
  try {
    call = new Call(route, dialect, request, args, readTimeout(dialect.protocol, request.headers));
    return await answer(call);
  } catch (error) {
    call ??= new Call(route, dialect, request, args, undefined);
    call.finish();
    return failure(call, call.errorFor(error));
  }
}

async function answer(call: Call): Promise<Response> {
  const request = await call.within(() => readRequest(call));
  const result = await call.within(() => call.route.run(request, call));
  if (call.method.responseStream) return streamResponse(call, result as AsyncIterable<unknown>);
  call.finish();
  return success(call, result);
}
