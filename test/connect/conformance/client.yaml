# All that the client has. The version of HTTP and TLS are up to the host's fetch.
features:
  versions: [HTTP_VERSION_1]
  protocols: [PROTOCOL_CONNECT, PROTOCOL_GRPC_WEB]
  codecs: [CODEC_PROTO, CODEC_JSON]
  compressions: [COMPRESSION_IDENTITY, COMPRESSION_GZIP]
  streamTypes: [STREAM_TYPE_UNARY, STREAM_TYPE_SERVER_STREAM]
  supportsTls: false
  supportsH2c: false
  supportsTrailers: false
  supportsConnectGet: true
  supportsMessageReceiveLimit: true
