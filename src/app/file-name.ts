/** "Brann's Tale" becomes `brann-s-tale.json`. */
export function fileNameFor(name: string, extension: string): string {
  const unaccented = name.normalize('NFKD').replace(/\p{M}/gu, '');
  const words = unaccented.toLowerCase().match(/[a-z0-9]+/g) ?? ['sawbones'];
  return `${words.join('-')}.${extension}`;
}
