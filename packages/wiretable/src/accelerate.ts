/** `node --import wiretable/accelerate` gives an unchanged program the stand-ins for protobuf-es and proto-loader. */

import { accelerate } from "@wiretable/accelerate";

accelerate(new URL(".", import.meta.url));
