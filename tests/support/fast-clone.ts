const nativeClone = structuredClone;

/** For fake-indexeddb, which copies every row that it reads or writes. Node's own way is several times slower. */
export function fastClone(value, options?: StructuredSerializeOptions) {
  if (options) return nativeClone(value, options);
  if (Object(value) !== value) return value;
  if (Array.isArray(value)) return value.map((item) => fastClone(item));
  // This also throws for what a browser would refuse to store.
  if (Object.getPrototypeOf(value) !== Object.prototype) return nativeClone(value);
  const copy = { ...value };
  for (const key in copy) copy[key] = fastClone(copy[key]);
  return copy;
}
