// Boards are worked on as character codes, since a file may have sixteen million cells.
import { strFromU8 } from 'fflate';

export const codeOf = (symbol: string): number => symbol.charCodeAt(0);

export const asciiText = (codes: Uint8Array): string => strFromU8(codes);
