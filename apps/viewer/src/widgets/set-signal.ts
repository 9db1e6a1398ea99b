/** An assignment that fits in an event handler's expression. */
export function set<Value>(signal: { value: Value }, value: Value): void {
  signal.value = value;
}
