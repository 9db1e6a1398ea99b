// What training a class detector needs besides `stages`. Apart, so that detecting loads none of it.
export * from './learning/linear-solver.ts';
export * from './learning/log-linear.ts';
export { quantiseModels } from './learning/quantised.ts';
export * from './windows/codebooks.ts';
