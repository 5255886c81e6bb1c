/**
 * Every other host, whose bundles then hold no `eval` and nothing that writes source. A page's policy may forbid `eval`
 * and report each try, workerd refuses it during a request, and Next.js will not build an edge route that holds it.
 */

export const chooseHostEngine = undefined;
export const warmUp = undefined;
