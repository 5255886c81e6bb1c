export { initialize, load } from "@wiretable/adaptors";
