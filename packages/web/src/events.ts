export interface Emitter<Events> {
  /** Returns a function that takes the listener off again. */
  on<Name extends keyof Events & string>(name: Name, listener: (event: Events[Name]) => void): () => void;
  /** Returns whether anyone listened. A listener that throws is reported, and does not stop the others. */
  emit<Name extends keyof Events & string>(name: Name, event: Events[Name]): boolean;
}

export function createEmitter<Events>(): Emitter<Events> {
  const listeners = new Set<{ name: string; listener(event: unknown): void }>();
  return {
    on(name, listener) {
      const entry = { name, listener };
      listeners.add(entry);
      return () => void listeners.delete(entry);
    },
    emit(name, event) {
      const called = [...listeners].filter((entry) => entry.name === name);
      for (const { listener } of called) {
        try {
          listener(event);
        } catch (error) {
          reportError(error);
        }
      }
      return called.length > 0;
    },
  };
}
