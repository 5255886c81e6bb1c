export { applyMask, clone, diff, equals, merge, propertyOf } from "@wiretable/formats/message";
