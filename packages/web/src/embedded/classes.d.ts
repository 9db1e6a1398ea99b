/** The bundled code of workers/classes.ts, which bundle.js writes. */
declare const code: string;
export default code;
