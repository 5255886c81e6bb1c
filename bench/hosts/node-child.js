import { allocationOf } from "../allocation.js";
import { measure } from "../measure.js";

export const measureWithAllocation = (payloads, settings) =>
  measure(payloads, settings, (call, job) => settings.allocation?.includes(job) && allocationOf(call));
