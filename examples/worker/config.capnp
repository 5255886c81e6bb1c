using Workerd = import "/workerd/workerd.capnp";

const config :Workerd.Config = (
  services = [(
    name = "quotes",
    worker = (
      compatibilityDate = "2026-01-01",
      modules = [(name = "worker.js", esModule = embed "dist/worker.js")],
    ),
  )],
  sockets = [(name = "http", http = (), service = "quotes")],
);
