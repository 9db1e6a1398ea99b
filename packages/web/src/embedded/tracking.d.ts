/** The bundled code of workers/tracking.ts, which bundle.js writes. */
declare const code: string;
export default code;
