export { enableSpecializer } from "@wiretable/runtime";
