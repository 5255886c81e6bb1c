export { applyMask, clone, diff, enumName, equals, merge, propertyOf } from "@wiretable/formats/message";
