// Boards are worked on as character codes, since a file may have sixteen million cells.

// The engines are compiled without the DOM's types.
declare const TextDecoder: new () => { decode(bytes: Uint8Array): string };

let decoder: InstanceType<typeof TextDecoder> | undefined;

export const codeOf = (symbol: string): number => symbol.charCodeAt(0);

/** Jest's jsdom has no decoder. */
export const asciiText = (codes: Uint8Array): string =>
  typeof TextDecoder === 'undefined'
    ? codes.reduce((text, code) => text + String.fromCharCode(code), '')
    : (decoder ??= new TextDecoder()).decode(codes);
