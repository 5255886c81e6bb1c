/** Two leaves that a program might want from each of four large payloads. A pick of one leaf takes the first. */
export const PICKS = {
  feed: ["blogs.posts.title", "blogs.posts.likes"],
  "otlp-traces": ["resourceSpans.scopeSpans.spans.name", "resourceSpans.scopeSpans.spans.startTimeUnixNano"],
  "onnx-resnet50": ["graph.node.opType", "graph.node.name"],
  "vector-tile": ["layers.name", "layers.features.type"],
};

/** The one field that the job `read-one` reads, in each workload that has a FlatBuffers schema. */
export const LEAVES = {
  transaction: "amount.minorUnits",
  "time-series": "values",
  feed: "blogs.posts.title",
};
