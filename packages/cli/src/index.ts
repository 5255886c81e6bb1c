/** All that other packages may import from this one. What users may import is in packages/wiretable. */

export { main } from "./main";
