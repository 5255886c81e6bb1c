/** Writes a file's descriptor as an outline. `expandOutline` has the notation, and `builtInFile` that of completions. */

const BRIEF_FILES = /\/(any|descriptor|duration|empty|field_mask|struct|timestamp|wrappers)\.proto$/;

/**
 * What the brief descriptor.proto leaves out, besides all enums, defaults and extension ranges. Nothing reads these in a descriptor set,
 * where they are kept as unknown fields.
 */
const NOT_BRIEF = new Set(
  `UninterpretedOption SourceCodeInfo GeneratedCodeInfo FeatureSetDefaults Declaration EditionDefault FeatureSupport
  VisibilityFeature ProtoLimitsFeature uninterpreted_option declaration verification edition_defaults feature_support
  retention targets visibility enforce_naming_style default_symbol_visibility enforce_proto_limits`.split(/\s+/),
);

const FOR_GENERATORS = /^(java|go|cc|py|objc|csharp|swift|php|ruby)_|^(optimize_for|no_standard_descriptor_accessor)$/;

const BRIEF_PROPERTIES = ["syntax", "oneofDecl", "oneofIndex"];
const [INT32, BYTES, ENUM] = [5, 12, 14];
const [REQUIRED, REPEATED] = [2, 3];

const pick = (object, wanted) => Object.fromEntries(Object.entries(object).filter(([key]) => wanted(key)));
const camelCase = (name) => name.replace(/_([a-z])/g, (_, letter) => letter.toUpperCase());

/** A type's name without the scopes that it shares with the field. */
function relative(typeName, scope) {
  while (!typeName.startsWith(`${scope}.`)) scope = scope.slice(0, scope.lastIndexOf("."));
  return typeName.slice(scope.length + 1);
}

/** Each item of the complete outline, and whether the brief one has it too. */
function itemsOf(file) {
  const isDescriptor = file.name.endsWith("/descriptor.proto");
  const items = [];

  function add(text, isBrief, properties = {}) {
    if (text) items.push({ text, isBrief });
    const brief = isBrief ? pick(properties, (key) => BRIEF_PROPERTIES.includes(key)) : {};
    if (isBrief && properties.options?.mapEntry) brief.options = properties.options;
    const rest = pick(properties, (key) => properties[key] !== brief[key]);
    for (const part of [brief, rest]) {
      const json = JSON.stringify(part).replaceAll(";", "\\u003b");
      if (json !== "{}") items.push({ text: json, isBrief: part === brief });
    }
  }

  function addFields(fields, scope, inBrief) {
    let [previous, previousBrief] = [0, 0];
    for (const { name, number, label, type, typeName, jsonName: _, ...rest } of fields) {
      const isBrief = inBrief && !(isDescriptor && (NOT_BRIEF.has(name) || FOR_GENERATORS.test(name)));
      let typeText = typeName ? relative(typeName, scope) : type;
      // A field whose type is left out gets a scalar type of the same wire form.
      if (isBrief && isDescriptor && (type === ENUM || NOT_BRIEF.has(typeText))) {
        Object.assign(rest, { type, typeName: typeText });
        typeText = type === ENUM ? INT32 : BYTES;
      }
      const isNext = number === previous + 1 && (!isBrief || previous === previousBrief);
      const mark = rest.extendee ? "+" : label === REPEATED ? "*" : "";
      if (label === REQUIRED) rest.label = label;
      add(`${mark}${camelCase(name)}:${typeText}${isNext ? "" : `=${number}`}`, isBrief, rest);
      previous = number;
      if (isBrief) previousBrief = number;
    }
  }

  function addMembers(messages, enums, extensions, scope, inBrief) {
    for (const { name, field = [], nestedType = [], enumType = [], extension = [], ...rest } of messages) {
      const isBrief = inBrief && !NOT_BRIEF.has(name);
      add(`(${name}`, isBrief, rest);
      addFields(field, `${scope}.${name}`, isBrief);
      addMembers(nestedType, enumType, extension, `${scope}.${name}`, isBrief);
      add(")", isBrief);
    }
    for (const { name, value, ...rest } of enums) {
      const isBrief = inBrief && !isDescriptor;
      add(`[${name}`, isBrief, rest);
      for (const [index, { name, number, ...more }] of value.entries()) {
        const isNext = number === (value[index - 1]?.number ?? -1) + 1;
        add(camelCase(name.toLowerCase()) + (isNext ? "" : `=${number}`), isBrief, more);
      }
      add(")", isBrief);
    }
    addFields(extensions, scope, inBrief);
  }

  const { name, messageType = [], enumType = [], extension = [], ...rest } = file;
  const isBrief = BRIEF_FILES.test(name);
  if (rest.package === "google.protobuf") delete rest.package;
  add("", isBrief, rest);
  addMembers(messageType, enumType, extension, `.${file.package}`, isBrief);
  return items;
}

export function outlineOf(file) {
  const brief = [];
  const completion = [];
  for (const { text, isBrief } of itemsOf(file)) {
    if (!isBrief) completion.push(text);
    else {
      brief.push(text);
      completion.push(typeof completion.at(-1) === "number" ? completion.pop() + 1 : 1);
    }
  }
  return { brief: brief.join(";"), completion: completion.join(";") };
}
