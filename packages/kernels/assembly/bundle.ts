export { solveDense } from './bundle/cholesky';
export { eliminatePoints, substitutePoints, sumCosts } from './bundle/schur';
