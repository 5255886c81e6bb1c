import { isIdentifier } from "../module/text";

export const indent = (line: string): string => `  ${line}`;

export const propertyName = (key: string): string => (isIdentifier(key) ? key : JSON.stringify(key));
