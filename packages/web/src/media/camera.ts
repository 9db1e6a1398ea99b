import { ViewsphereError } from '@viewsphere/core';

export type Facing = 'rear' | 'front';
export type CameraFault = 'refused' | 'missing' | 'busy' | 'insecure' | 'disconnected';

const MESSAGES: Readonly<Record<CameraFault, string>> = {
  refused: "The camera was refused. Allow it in the browser's settings for this site.",
  missing: 'No camera was found.',
  busy: 'The camera could not be started. Another program may be using it.',
  insecure: 'The camera works only in a browser, on a page served over HTTPS or from this machine.',
  disconnected: 'The camera was disconnected.',
};

/** The camera cannot be used. The message is fit to show to a user, and `reason` is for a program to act on. */
export class CameraError extends ViewsphereError {
  override name = 'CameraError';
  readonly reason: CameraFault;

  constructor(reason: CameraFault, cause?: unknown) {
    super(MESSAGES[reason], { cause });
    this.reason = reason;
  }
}

/** By the names that getUserMedia rejects with. */
const FAULTS: Readonly<Record<string, CameraFault>> = {
  NotAllowedError: 'refused',
  SecurityError: 'refused',
  NotFoundError: 'missing',
  OverconstrainedError: 'missing',
};

/** Asks for the camera that faces that way, or else for any. `constraints` come before the defaults. */
export async function openCameraStream(facing: Facing, constraints?: MediaTrackConstraints): Promise<MediaStream> {
  if (!globalThis.navigator?.mediaDevices) throw new CameraError('insecure');
  const video = { facingMode: facing === 'front' ? 'user' : 'environment', width: 640, height: 480, ...constraints };
  return navigator.mediaDevices.getUserMedia({ video }).catch((error: Error) => {
    throw new CameraError(FAULTS[error.name] ?? 'busy', error);
  });
}

/** People expect a camera that looks at them to act as a mirror. A webcam does not say which way it faces. */
export function facesUser(stream: MediaStream, asked: Facing): boolean {
  const { facingMode } = stream.getVideoTracks()[0].getSettings();
  return facingMode ? facingMode === 'user' : asked === 'front';
}
