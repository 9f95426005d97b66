/** FNV-1a over UTF-16 code units. Generated names and stored fingerprints depend on it, so it must never change. */
export function fnv1a(text: string): number {
  let state = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) state = Math.imul(state ^ text.charCodeAt(i), 0x01000193);
  return state >>> 0;
}
