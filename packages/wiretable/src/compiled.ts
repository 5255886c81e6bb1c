// The names that a module of the first release imports. Without them it would fail to link, and not say what to do.
/** @internal */
export {
  refuseModule as bothCodes,
  refuseModule as compiledFile,
  refuseModule as compiledModule,
  refuseModule as compiledService,
  refuseModule as kernelCode,
  withOptions,
} from "@wiretable/runtime/generated";
