/** The names that a lean module of the first release calls as it loads. They tell its user to generate it again. */

export { refuseModule as leanEnum, refuseModule as leanType } from "@wiretable/runtime/generated";
