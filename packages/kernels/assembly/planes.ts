export { colourToChroma } from './planes/chroma';
export { halve } from './planes/reduce';
export { warp } from './planes/warp';
