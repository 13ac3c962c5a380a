/** Whether a text begins like a JSON object. Lists, and C arrays in braces, are boards. */
export function isJsonObject(text: string): boolean {
  return /^\{\s*"[^"]*"\s*:/.test(text.trimStart());
}
