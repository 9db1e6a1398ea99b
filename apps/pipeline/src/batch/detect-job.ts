import { searchWith } from './search.ts';

export function start(_setup: unknown) {
  return searchWith<never>('rgb', () => {
    throw new Error('the class detector is not built yet');
  });
}
