/**
 * The origin that an owner means by `origin`. An address with no scheme is the parent's own, by
 * HTTP or HTTPS, if the browser shows a parent on that host. Otherwise it is taken for HTTPS.
 */
export function withScheme(address: string, parentOrigin = ''): string {
  if (address.includes('://')) return address;
  const [host] = address.toLowerCase().split('/');
  return parentOrigin === `http://${host}` ? parentOrigin : `https://${host}`;
}
