export { fromText, type TextOptions, toText } from "@wiretable/formats/text";
