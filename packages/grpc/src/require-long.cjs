/**
 * This file stays CommonJS in every build. Loading is synchronous, the class must be the one that proto-loader's objects
 * have, and a bundler sees a plain `require`. Inside `try`, it lets the package be absent.
 */
exports.requireLong = () => {
  try {
    return require("long");
  } catch {
    return undefined;
  }
};
