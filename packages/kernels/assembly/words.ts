export { countWords, poolResiduals, sumTable } from './words/pooling';
export { nearest, nearestChild, project } from './words/products';
