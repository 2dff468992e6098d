// In the static site, worker-transport.js takes this file's place.
export * from "./server-transport.js";
