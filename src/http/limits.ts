export const HTTP_LIMITS = {
  body_bytes: 2 ** 20,
  /** Calls that are using QGIS or waiting for it. */
  queue_depth: 32,
  event_streams: 64,
  /** How long running work may go on after the server is told to stop. */
  shutdown_seconds: 5,
};

export type HttpLimits = typeof HTTP_LIMITS;
