// RxDB's client imports the `ws` package, which has no socket to give in a browser.
export const { WebSocket } = globalThis;
export const WebSocketServer = undefined;
