/** Browser storage for a spec. Like the real one, it shows its keys as its own properties. */
export function memoryStorage(): Storage {
  const items: Record<string, string> = Object.create({
    getItem: (key: string) => items[key] ?? null,
    setItem: (key: string, value: string) => void (items[key] = value),
    removeItem: (key: string) => Reflect.deleteProperty(items, key),
  });
  return items as unknown as Storage;
}
