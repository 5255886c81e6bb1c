export { enableSpecializer } from "@wiretable/runtime/engine/specialize";
