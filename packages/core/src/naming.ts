import { InputError, ViewsphereError } from './errors.ts';

const SYSTEM_CAUSES: Readonly<Record<string, string>> = {
  EACCES: 'permission denied',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file is larger than the system allows',
  EISDIR: 'this is a folder, not a file',
  ELOOP: 'its symbolic links form a loop',
  ENAMETOOLONG: 'the name is too long',
  ENOENT: 'no such file or folder',
  ENOSPC: 'the disk is full',
  ENOTDIR: 'a part of the path is not a folder',
  EPERM: 'permission denied',
  EROFS: 'the file system is read-only',
};

/** Puts a place (a file, a line) before the message of our own errors and the system's. A bug passes unchanged. */
export function errorAt(place: string, error: unknown): unknown {
  if (error instanceof ViewsphereError) {
    if (!error.message.startsWith(`${place}: `)) error.message = `${place}: ${error.message}`;
    return error;
  }
  const { code, syscall, message } = error as { code: string; syscall?: string; message: string };
  return syscall ? new InputError(`${place}: ${SYSTEM_CAUSES[code] ?? message}`) : error;
}

/** Runs `work`, so that whatever it throws or rejects with names the place. */
export function naming<Result>(place: string, work: () => Result): Result {
  const fail = (error: unknown): never => {
    throw errorAt(place, error);
  };
  try {
    const result = work();
    return result instanceof Promise ? (result.catch(fail) as Result) : result;
  } catch (error) {
    return fail(error);
  }
}
