// Bundlers such as Vite see this form of URL, and copy the file into the site.

/** Where the car model is: read it with `readFile` in Node, or `fetch` in a browser. */
export const carUrl: URL = /* @__PURE__ */ new URL('../car.vsm', import.meta.url);

/** Where the bicycle model is. */
export const bicycleUrl: URL = /* @__PURE__ */ new URL('../bicycle.vsm', import.meta.url);

/** Where the motorbike model is. */
export const motorbikeUrl: URL = /* @__PURE__ */ new URL('../motorbike.vsm', import.meta.url);

/** Where the bus model is. */
export const busUrl: URL = /* @__PURE__ */ new URL('../bus.vsm', import.meta.url);

/** Where the aeroplane model is. */
export const aeroplaneUrl: URL = /* @__PURE__ */ new URL('../aeroplane.vsm', import.meta.url);

/** Where the chair model is. */
export const chairUrl: URL = /* @__PURE__ */ new URL('../chair.vsm', import.meta.url);
