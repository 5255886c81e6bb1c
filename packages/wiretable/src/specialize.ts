export { enableSpecializer } from "@wiretable/runtime/enable-specializer";
