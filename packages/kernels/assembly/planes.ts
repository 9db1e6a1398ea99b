export { colourToChroma } from './planes/chroma';
export { halve, shrink } from './planes/reduce';
export { warp } from './planes/warp';
