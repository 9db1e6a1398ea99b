/** The bundled code of workers/meshes.ts, which bundle.js writes. */
declare const code: string;
export default code;
