// Bundlers such as Vite see this form of URL, and copy the file into the site.

/** Where the car model is: read it with `readFile` in Node, or `fetch` in a browser. */
export const carUrl: URL = /* @__PURE__ */ new URL('../car.vsm', import.meta.url);

/** Where the bicycle model is. */
export const bicycleUrl: URL = /* @__PURE__ */ new URL('../bicycle.vsm', import.meta.url);
