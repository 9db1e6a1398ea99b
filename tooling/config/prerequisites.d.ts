export function findProgram(name: string): string | undefined;
export function needing<Block>(program: string, block: Block): Block;
export const realData: string | undefined;
