export const indent = (line: string): string => `  ${line}`;

export const propertyName = (key: string): string => (/^[a-z_]\w*$/i.test(key) ? key : JSON.stringify(key));
