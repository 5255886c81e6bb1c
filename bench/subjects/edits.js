/** What a proxy might change in each of four payloads, and the path that it picks for that. */
export const EDITS = {
  "otlp-traces": {
    path: "resourceSpans.resource.attributes",
    what: "Add an attribute to each resource",
    edit({ resourceSpans }) {
      for (const { resource } of resourceSpans)
        resource.attributes.push({ key: "region", value: { stringValue: "eu" } });
    },
  },
  "k8s-pod": {
    path: "metadata.namespace",
    what: "Change the namespace",
    edit({ metadata }) {
      metadata.namespace = "staging";
    },
  },
  "vector-tile": {
    path: "layers.name",
    what: "Remove a layer by name",
    edit(tile) {
      tile.layers = tile.layers.filter(({ name }) => name !== "water");
    },
  },
  transaction: {
    path: "accountId",
    what: "Change the account",
    edit(transaction) {
      transaction.accountId = "acct-0000000042";
    },
  },
};
