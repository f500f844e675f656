/** Works a value out once for each key. The memory starts afresh when it is full, so it cannot grow without end. */
export function remembered<Value>(
  memory: Map<string, Value>,
  capacity: number,
  key: string,
  workOut: (key: string) => Value,
): Value {
  let value = memory.get(key);
  if (value === undefined) {
    if (memory.size >= capacity) memory.clear();
    value = workOut(key);
    memory.set(key, value);
  }
  return value;
}
