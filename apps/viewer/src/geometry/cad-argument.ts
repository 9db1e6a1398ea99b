import type { MeshAxes } from '@viewsphere/core';

/** Double quotes mean the same in every shell, unless the text has one of these in it. */
const SPECIAL_IN_DOUBLE_QUOTES = /["$`\\!%]/;

/** The argument of `train` for a mesh, ready to paste into a shell. */
export function cadArgument(path: string, { up, front }: MeshAxes): string {
  const value = `${path.startsWith('-') ? './' : ''}${path},up=${up},front=${front}`;
  if (/^[\w.,=/+-]+$/.test(value)) return `--cad ${value}`;
  return SPECIAL_IN_DOUBLE_QUOTES.test(value) ? `--cad '${value.replaceAll("'", "'\\''")}'` : `--cad "${value}"`;
}
