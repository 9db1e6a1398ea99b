export { InputError, LimitError, ModelError, toThreeMatrix, ViewsphereError } from '@viewsphere/core';
export type { SessionFrame } from './display.ts';
export type { KnownObject } from './finding/found.ts';
export type { NamedTarget, Target, TargetSource } from './finding/targets.ts';
export { CameraError, type CameraFault } from './media/camera.ts';
export type { Source } from './media/feed.ts';
export { createSession, type Session, type SessionEvents, type SessionOptions } from './session.ts';
export type { Sighting } from './sightings.ts';
