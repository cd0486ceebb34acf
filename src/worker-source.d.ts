/** The build turns such an import into the text of that module, bundled as a worker script. */
declare module '*?worker-source' {
  const source: string;
  export default source;
}
