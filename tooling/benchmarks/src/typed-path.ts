import { resolve } from 'node:path';

/** Package managers move to the root; paths are relative to where the command was typed. */
export const typedPath = (path: string): string => resolve(process.env.INIT_CWD ?? '', path);
