export { withOptions } from "@wiretable/runtime/generated";

// The names that a module of the first release imports. Without them it would fail to link, and not say what to do.
// They have a statement of their own, since all of it is left out of the declarations.

/** @internal */
export {
  refuseModule as bothCodes,
  refuseModule as compiledFile,
  refuseModule as compiledModule,
  refuseModule as compiledService,
  refuseModule as kernelCode,
} from "@wiretable/runtime/generated";
